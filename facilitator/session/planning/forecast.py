"""Whether the players who move will really run into a clash."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from facilitator.session.planning.contrast import rounded_rate
from facilitator.session.planning.setup import Setup
from facilitator.session.planning.variants import assign_variants
from facilitator.wording.phrases import first_few, plural

WEAK = 0.3
"""Below this rate, a whole hand often passes without a clash."""
_NAMED = 4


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
        Clash(a.number, b.number, rounded_rate(edition, a.variant, b.variant, len(b.players)))
        for a, b in ((setup.table(source), setup.table(target)) for source, target in routes)
    ]


def forecast_warnings(setup: Setup, clashes: Sequence[Clash]) -> list[str]:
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
    warnings = []
    if not clashes:
        warnings.append(
            "Nobody can change tables, so nobody meets other rules. Mark fewer people as “stays”."
        )
    if equal:
        warnings.append(
            f"Neighbours have the same rules on {_routes(equal)}, so those players meet no clash."
        )
    if timing:
        warnings.append(
            f"Neighbours differ only in when a trump may be played on {_routes(timing)}. "
            "They may doubt a card, but will always agree on the winner."
        )
    if weak:
        weak.sort(key=lambda clash: clash.rate)
        warnings.append(
            f"There is a weak link on {_routes(weak)}: as few as {weak[0].rate:.0%} of tricks clash, "
            "so a whole hand can pass without one."
        )
    if clashes and warnings:
        warnings[-1] += " " + _remedy(setup, min(clash.rate for clash in clashes))
    return warnings


def _routes(clashes: Sequence[Clash]) -> str:
    named = [f"{clash.source} → {clash.target}" for clash in clashes]
    return f"{plural(len(named), 'route')} {first_few(named, _NAMED)}"


def _remedy(setup: Setup, weakest: float) -> str:
    if setup.plan.order == "listed":
        seats = {table.number: table.players for table in setup.tables}
        variants = assign_variants(replace(setup.plan, order="contrast"), seats, setup.links)
        tables = tuple(replace(table, variant=variants[table.number - 1]) for table in setup.tables)
        better = min(clash.rate for clash in forecast(replace(setup, tables=tables)))
        if better >= WEAK or better > weakest + 0.05:
            return f"Write “order: contrast” in the plan, and the weakest link rises to {better:.0%}."
    return "Under “variants”, list rules that differ in both the ace and the trump."
