"""The agenda's items with their titles, for the facilitator."""

from dataclasses import dataclass, replace

from facilitator.session.planning.agenda import Agenda, Item


@dataclass(frozen=True)
class TitledItem(Item):
    """Users' templates read `title`."""

    @property
    def title(self) -> str:
        return title_of(self)


def title_of(item: Item) -> str:
    return f"Round {item.round}" if item.phase == "round" else item.phase.replace("-", " ").capitalize()


def titled(course: Agenda) -> Agenda:
    return replace(course, items=tuple(TitledItem(**vars(item)) for item in course.items))
