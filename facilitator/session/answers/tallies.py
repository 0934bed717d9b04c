"""What may be shown of the answers. Every page, export and result comes from this, never from the box."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from facilitator.session.answers.box import Box
from facilitator.session.answers.items import HABITS, ITEMS, SLIPS, SlipName

FEWEST_SHOWN = 5


@dataclass(frozen=True)
class Tally:
    n: int
    counts: Mapping[int, int] | None
    """By the number of the choice, with every choice. None where they are too few, or the slip is open."""

    @property
    def mean(self) -> float | None:
        """Of a rating."""
        return sum(rating * count for rating, count in self.counts.items()) / self.n if self.counts else None


def rounded(total: int, count: int, places: int = 0) -> float:
    """A half goes up, as it does on paper and in a spreadsheet, and does not with `round`."""
    unit: int = 10**places
    return (2 * total * unit + count) // (2 * count) / unit


def mean_of(tally: Tally, places: int = 1) -> float:
    return rounded(sum(rating * count for rating, count in (tally.counts or {}).items()), tally.n, places)


@dataclass(frozen=True)
class Tallies:
    items: Mapping[str, Tally] = field(default_factory=dict)
    """Those that anyone answered, in the slips' order."""
    slips: Mapping[SlipName, int] = field(default_factory=lambda: dict.fromkeys(SLIPS, 0))
    """How many of each were handed in."""
    open: tuple[SlipName, ...] = ()
    comments: int = 0
    quotes: tuple[str, ...] = ()
    """The comments that the facilitator picked."""

    @property
    def shown(self) -> dict[str, Tally]:
        return {item: tally for item, tally in self.items.items() if tally.counts}

    @property
    def then_and_now(self) -> dict[str, tuple[Tally, Tally]]:
        """The habits of which both ratings may be shown."""
        shown = self.shown
        return {
            habit: (shown[f"{habit}_then"], shown[f"{habit}_now"])
            for habit in HABITS
            if {f"{habit}_then", f"{habit}_now"} <= shown.keys()
        }

    def as_json(self) -> dict[str, object]:
        items = {
            item: {"n": tally.n, "counts": {str(c): n for c, n in (tally.counts or {}).items() if n} or None}
            for item, tally in self.items.items()
        }
        return {
            "items": items,
            "slips": dict(self.slips),
            "open": list(self.open),
            "comments": self.comments,
            "quotes": list(self.quotes),
        }


def tallies_of(box: Box) -> Tallies:
    items = {}
    for item in ITEMS.values():
        counts = box.counts.get(item.id, {})
        if n := sum(counts.values()):
            hidden = n < FEWEST_SHOWN or box.pile(item.slip).open
            items[item.id] = Tally(n, None if hidden else {c: counts.get(c, 0) for c in item.numbers})
    return Tallies(
        items,
        slips={name: box.pile(name).slips for name in SLIPS},
        open=tuple(name for name in SLIPS if box.pile(name).open),
        comments=len(box.comments),
        quotes=tuple(text for text in comments_to_pick(box) if text in box.picked),
    )


def comments_to_pick(box: Box) -> tuple[str, ...]:
    """For the facilitator alone. As with any item, nothing is shown of fewer than five."""
    hidden = len(box.comments) < FEWEST_SHOWN or box.pile("second").open
    return () if hidden else tuple(dict.fromkeys(box.comments))
