"""Which table learns which variant."""

from collections.abc import Iterator, Sequence

from facilitator.engine.rules import Variant
from facilitator.session.planning.contrast import in_contrast
from facilitator.session.planning.plan import Plan
from facilitator.session.planning.seating import Seats
from facilitator.session.planning.setup import Link

_STEPS_PER_TABLE = 50


def assign_variants(plan: Plan, seats: Seats, links: Sequence[Link]) -> list[Variant]:
    """The variant of table 1, table 2 and so on."""
    variants = _as_listed(plan.variants, len(seats), links)
    if plan.order == "listed":
        return variants
    sizes = {table: max(len(players), plan.fewest_seats) for table, players in seats.items()}
    return in_contrast(plan.edition, variants, sizes, links)


def _as_listed(variants: Sequence[Variant], tables: int, links: Sequence[Link]) -> list[Variant]:
    """The list in order, and then reused so that no two linked tables share a variant, if that can be."""
    earlier: list[set[int]] = [set() for _ in range(tables)]
    for link in links:
        earlier[max(link.source, link.target) - 1].add(min(link.source, link.target) - 1)

    def fitting(chosen: list[Variant]) -> Iterator[Variant]:
        at = len(chosen)
        taken = {chosen[neighbour] for neighbour in earlier[at]}
        in_turn = dict.fromkeys(variants[(at + step) % len(variants)] for step in range(len(variants)))
        # When a trump may be played never changes who wins, so such a neighbour is the last resort.
        alike = {(variant.ace, variant.trump) for variant in taken}
        free = [variant for variant in in_turn if variant not in taken]
        return iter(sorted(free, key=lambda variant: (variant.ace, variant.trump) in alike))

    chosen = list(variants[:tables])
    choices: list[Iterator[Variant]] = []
    for _ in range(tables * _STEPS_PER_TABLE):
        if len(chosen) == tables:
            return chosen
        if len(choices) == len(chosen) - len(variants):
            choices.append(fitting(chosen))
        if variant := next(choices[-1], None):
            chosen.append(variant)
            continue
        choices.pop()
        chosen.pop()
        if not choices:
            break

    chosen = list(variants)
    while len(chosen) < tables:
        chosen.append(next(fitting(chosen), variants[len(chosen) % len(variants)]))
    return chosen
