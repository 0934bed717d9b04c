"""Which group a request is about. A page may stay open while the next group begins."""

from dataclasses import dataclass

from flask import abort, request

from facilitator.web.planner.pages import place, voice
from facilitator.wording.messages.summary import group_name
from facilitator.workshop import Workshop
from facilitator.workshop.groups import name_of, put_away_groups


@dataclass(frozen=True)
class Group:
    shop: Workshop
    number: int
    """From 1, oldest first. It stays the same when the group is put away."""
    earlier: bool

    @property
    def name(self) -> str:
        return group_name(name_of(self.shop) or self.number, voice())

    def form(self, page: str) -> str:
        """Where its form on that page is sent, and the name of that form's draft."""
        return place(page, group=self.number)

    def page(self, page: str) -> str:
        return self.form(page) if self.earlier else place(page)


def numbered_groups(shop: Workshop) -> list[Group]:
    """The last is the present one."""
    shops = [*put_away_groups(shop), shop]
    return [Group(one, number, one is not shop) for number, one in enumerate(shops, 1)]


def group_asked_for(shop: Workshop) -> Group:
    """The present one, unless the address has a group's number."""
    groups = numbered_groups(shop)
    if "group" not in request.args:
        return groups[-1]
    return {str(group.number): group for group in groups}.get(request.args["group"]) or abort(410)
