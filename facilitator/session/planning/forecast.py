"""Whether the players who move will really run into a clash.

There is a rate for each arrow on the signs; under `mix`, for each pair of a home table and a table that its
players visit. Under 30%, a whole hand often passes without a clash. Variants that differ only by `-anytime`
have a rate of 0, since that changes what is legal and never who wins.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from facilitator.messages import Message
from facilitator.messages.cautions import (
    ListOtherVariants,
    NobodyCanMove,
    OnlyTimingDiffers,
    SameRules,
    UseContrast,
    WeakLink,
)
from facilitator.session.planning.contrast import rounded_rate
from facilitator.session.planning.setup import Setup
from facilitator.session.planning.variants import assign_variants

WEAK = 0.3
"""Below this rate, a whole hand often passes without a clash."""


@dataclass(frozen=True)
class Clash:
    source: int
    target: int
    rate: float
    """The share of tricks at the target for which the source's rules name another winner."""

    @property
    def weak(self) -> bool:
        return self.rate < WEAK


def forecast(setup: Setup) -> list[Clash]:
    """One clash for each route that players take, in table order."""
    edition = setup.plan.edition
    routes = sorted({(link.source, link.target) for link in setup.links})
    return [
        Clash(
            a.number, b.number, rounded_rate(edition, a.variant, b.variant, setup.players_to_expect(b.number))
        )
        for a, b in ((setup.table(source), setup.table(target)) for source, target in routes)
    ]


def forecast_warnings(setup: Setup, clashes: Sequence[Clash]) -> list[Message]:
    """One warning for each kind of weakness, however many routes have it."""
    equal, timing, weak = [], [], []
    for clash in clashes:
        ours, theirs = setup.table(clash.source).variant, setup.table(clash.target).variant
        if ours == theirs:
            equal.append(clash)
        elif (ours.ace, ours.trump) == (theirs.ace, theirs.trump):
            timing.append(clash)
        elif clash.weak:
            weak.append(clash)
    if not clashes:
        return [NobodyCanMove()]
    warnings: list[Message] = []
    if equal:
        warnings.append(SameRules(_routes(equal)))
    if timing:
        warnings.append(OnlyTimingDiffers(_routes(timing)))
    if weak:
        weak.sort(key=lambda clash: clash.rate)
        warnings.append(WeakLink(_routes(weak), weak[0].rate))
    return [*warnings, _remedy(setup, min(clash.rate for clash in clashes))] if warnings else []


def _routes(clashes: Sequence[Clash]) -> tuple[tuple[int, int], ...]:
    return tuple((clash.source, clash.target) for clash in clashes)


def _remedy(setup: Setup, weakest: float) -> Message:
    if setup.plan.order == "listed":
        seats = {table.number: table.players for table in setup.tables}
        variants = assign_variants(replace(setup.plan, order="contrast"), seats, setup.links)
        tables = tuple(replace(table, variant=variants[table.number - 1]) for table in setup.tables)
        better = min(clash.rate for clash in forecast(replace(setup, tables=tables)))
        if better >= WEAK or better > weakest + 0.05:
            return UseContrast(better)
    return ListOtherVariants()
