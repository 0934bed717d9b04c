"""The two slips and their items. Ids and the order of choices are in users' files, so they stay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

SlipName = Literal["first", "second"]
SLIPS: tuple[SlipName, ...] = ("first", "second")
"""The first is filled in before the reveal, and the second at the end."""

COMMENT = "comment"
MAX_COMMENT = 500
HABITS = ("notice", "ask", "explain")
"""Each is rated twice on the second slip, as `notice_then` and `notice_now`."""


@dataclass(frozen=True)
class Item:
    id: str
    slip: SlipName
    choices: tuple[str, ...] = ()
    """In the order of their numbers, from 1. A rating from 1 to 5 has none."""

    @property
    def numbers(self) -> range:
        return range(1, (len(self.choices) or 5) + 1)


ITEMS = {
    item.id: item
    for item in (
        Item("feeling", "first", ("excited", "calm", "confused", "worried", "left-out", "annoyed")),
        Item("explanation", "first", ("cheating", "their-mistake", "my-mistake", "other", "nothing")),
        Item("noticed", "first", ("practice", "round-1", "round-2", "later", "nothing")),
        Item("response", "first", ("insisted", "showed", "watched", "followed", "gave-up", "nothing")),
        *(Item(f"{habit}_{when}", "second") for habit in HABITS for when in ("then", "now")),
        Item("useful", "second"),
    )
}


def items_on(slip: SlipName) -> tuple[Item, ...]:
    return tuple(item for item in ITEMS.values() if item.slip == slip)


@dataclass(frozen=True)
class Slip:
    """One filled-in slip, on its way into the box. It is never stored as such."""

    name: SlipName
    choices: Mapping[str, int] = field(default_factory=dict)
    comment: str = ""
    """The slip asks for it only from those who agree to be quoted."""

    @property
    def blank(self) -> bool:
        return not (self.choices or self.comment)
