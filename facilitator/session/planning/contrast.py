"""Arranging the tables' variants so that the weakest clash is as strong as it can be.

The search follows the plan's movement, circuits and table sizes. In a hall it may stop a little short of
the best order. Under `mix` with tables of unequal size, players also visit the table after next, and a weak
link may be unavoidable.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from facilitator.engine.clash import clash_rate
from facilitator.engine.rules import Variant
from facilitator.session.planning.plan import Edition
from facilitator.session.planning.setup import Link

_STEPS = 30_000
"""Where one search gives up. Counted, not timed, so that every machine finds the same order."""
_LEAD = 2
"""How many tables more than another a variant may have had so far: it keeps each part of a hall varied."""


def rounded_rate(edition: Edition, visitor: Variant, host: Variant, players: int) -> float:
    """The clash rate to two places, as it is shown."""
    return round(clash_rate(visitor, edition.rules(host), edition.deal, players), 2)


def in_contrast(
    edition: Edition, variants: Sequence[Variant], sizes: Mapping[int, int], links: Sequence[Link]
) -> list[Variant]:
    """The same variants, each as often as before, and never with a weaker weakest link."""
    kinds = list(dict.fromkeys(variants))
    arrows = sorted({(link.source - 1, link.target - 1) for link in links})

    @cache
    def rate(visitor: int, host: int, players: int) -> float:
        return rounded_rate(edition, kinds[visitor], kinds[host], players)

    def rate_at(visitor: int, host: int, table: int) -> float:
        return rate(visitor, host, sizes[table + 1])

    def weakest(order: Sequence[int]) -> float:
        return min((rate_at(order[a], order[b], b) for a, b in arrows), default=1)

    best = [kinds.index(variant) for variant in variants]
    floors = sorted({rate(a, b, size) for a in set(best) for b in set(best) for size in set(sizes.values())})
    # Bisect for the highest rate that some order reaches on every link.
    while floors := [floor for floor in floors if floor > weakest(best)]:
        floor = floors[len(floors) // 2]
        if better := _search(best, arrows, rate_at, floor):
            best = better
        else:
            del floors[len(floors) // 2 :]
    return [kinds[kind] for kind in best]


def _search(
    pool: Sequence[int],
    arrows: Sequence[tuple[int, int]],
    rate: Callable[[int, int, int], float],
    floor: float,
) -> list[int] | None:
    """An order of `pool` in which `rate(visitor, host, table)` reaches `floor` along every arrow."""
    kinds = range(max(pool) + 1)
    total = Counter(pool)
    left = [total[kind] for kind in kinds]
    settled_at: list[list[tuple[int, int]]] = [[] for _ in pool]
    reach = list(range(len(pool)))
    for arrow in arrows:
        settled_at[max(arrow)].append(arrow)
        reach[min(arrow)] = max(reach[min(arrow)], max(arrow))
    # Before each table, the earlier ones that still have an arrow to settle.
    pending: list[list[int]] = [[]]
    for table in range(len(pool)):
        pending.append([other for other in (*pending[-1], table) if reach[other] > table])
    order: list[int] = []
    tried = set()

    def fitting() -> Iterator[int]:
        table = len(order)
        position = (*left, *(order[other] for other in pending[table]))
        if position in tried:
            return
        tried.add(position)
        fewest = max(max(left) - _LEAD, 1)
        for kind in sorted(kinds, key=lambda kind: -left[kind]):
            if left[kind] >= fewest and all(
                rate(kind if a == table else order[a], kind if b == table else order[b], b) >= floor
                for a, b in settled_at[table]
            ):
                yield kind

    choices = [fitting()]
    for _ in range(_STEPS):
        if (kind := next(choices[-1], None)) is not None:
            order.append(kind)
            left[kind] -= 1
            if len(order) == len(pool):
                return order
            choices.append(fitting())
        elif order:
            choices.pop()
            left[order.pop()] += 1
        else:
            break
    return None
