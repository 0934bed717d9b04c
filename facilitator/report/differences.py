"""Which differences between groups are more than chance would give.

Each group is set against all the others, choice by choice, by Fisher's exact test. A risk of 1% is shared
among all of those tests (Bonferroni). It is less than the usual 5%, since people in one room sway each other.

Ratings are tested by their share of 4s and 5s. An item with fewer than five answers is in no test, and
neither are scores, moves and the change from then to now.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from facilitator.session.answers.items import ITEMS
from facilitator.session.answers.tallies import Tallies

_RISK = Fraction(1, 100)
_HIGH_RATINGS = (4, 5)


class Gap(NamedTuple):
    group: int
    """Its place among those compared, from 0."""
    item: str
    choice: int | None
    """None for a rating, of which the 4s and 5s are counted."""
    chose: int
    n: int
    others_chose: int
    others_n: int


class Differences(NamedTuple):
    tested: bool
    """False where no question has answers to show from two groups."""
    clear: list[Gap]
    """The clearest of each question, and the clearest of those first."""


def differences(groups: Sequence[Tallies]) -> Differences:
    gaps = [(chance(*gap[3:]), gap) for item in ITEMS for gap in _gaps(groups, item)]
    clear: dict[str, Gap] = {}
    for likelihood, gap in sorted(gaps, key=lambda pair: pair[0]):
        if likelihood * len(gaps) < _RISK:
            clear.setdefault(gap.item, gap)
    return Differences(bool(gaps), list(clear.values()))


def chance(count: int, n: int, others_count: int, others_n: int) -> Fraction:
    """Of a split at least as unlikely as this one, if the group made no difference."""
    chosen = count + others_count
    ways = {
        own: comb(n, own) * comb(others_n, chosen - own)
        for own in range(max(0, chosen - others_n), min(n, chosen) + 1)
    }
    return Fraction(sum(way for way in ways.values() if way <= ways[count]), sum(ways.values()))


def _gaps(groups: Sequence[Tallies], item: str) -> Iterator[Gap]:
    shown = {at: tallies.shown[item] for at, tallies in enumerate(groups) if item in tallies.shown}
    if len(shown) < 2:
        return
    everyone = sum(tally.n for tally in shown.values())
    for choice in ITEMS[item].numbers if ITEMS[item].choices else (None,):
        wanted = (choice,) if choice else _HIGH_RATINGS
        counts = {at: sum((tally.counts or {})[number] for number in wanted) for at, tally in shown.items()}
        # Of two groups, the second against the first is the same test again.
        for at in list(shown)[: 1 if len(shown) == 2 else None]:
            n = shown[at].n
            yield Gap(at, item, choice, counts[at], n, sum(counts.values()) - counts[at], everyone - n)
