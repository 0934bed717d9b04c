"""The arrows between the tables of a circuit, where scores decide who moves."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from facilitator.errors import PlanError
from facilitator.messages.seating import TooManyMovers
from facilitator.session.limits import MIN_SEATS
from facilitator.session.planning.plan import Movement, Plan
from facilitator.session.planning.setup import Link


def planned_links(plan: Plan, tables: Sequence[int], sizes: Mapping[int, int]) -> list[Link]:
    """The arrows that go on the signs of one circuit. `sizes` covers the whole room."""
    if plan.partners:
        return ring(plan.movement, tables, 2)
    count = plan.movers or _default_movers(plan, min(sizes.values()))
    if plan.movement == "ladder":
        # An edition's number is "as many as both tables can spare each way"; a plan's is exact.
        counts = [
            plan.movers or min(count, (sizes[low] - 1) // 2, (sizes[high] - 1) // 2)
            for low, high in pairwise(tables)
        ]
        links = ladder(tables, counts)
    else:
        links = ring(plan.movement, tables, count)
    for table in tables:
        arrows = [link.count for link in links if link.source == table]
        if sum(arrows) >= sizes[table]:
            raise PlanError(
                TooManyMovers(table, sizes[table], sum(arrows), (sizes[table] - 1) // len(arrows)),
                key="movers",
            )
    return links


def _default_movers(plan: Plan, smallest: int) -> int:
    if smallest <= MIN_SEATS:
        return 1
    if plan.movement == "two-way":
        return min(plan.edition.movers, (smallest - 1) // 2) if plan.edition.movement == "two-way" else 1
    return min(plan.edition.movers, smallest - 1)


def ring(movement: Movement, tables: Sequence[int], count: int) -> list[Link]:
    links = []
    for at, table in enumerate(tables):
        links.append(Link(table, tables[(at + 1) % len(tables)], count, "top"))
        if movement == "two-way":
            links.append(Link(table, tables[at - 1], count, "bottom"))
    return links


def ladder(tables: Sequence[int], counts: Sequence[int]) -> list[Link]:
    """Equal numbers cross each boundary in both directions, so that no table changes size."""
    links = []
    for (low, high), count in zip(pairwise(tables), counts, strict=True):
        if count:
            links += [Link(low, high, count, "top"), Link(high, low, count, "bottom")]
    return links


def live_links(plan: Plan, signs: Sequence[Link], spare: Mapping[int, int]) -> list[Link]:
    """The arrows as they can be followed now. `spare` is how many players each open table can send.

    The number on the signs holds for as long as enough players may move. A table that is closed, or can
    send nobody, is skipped.
    """
    printed = {(link.source, link.who): link.count for link in signs}
    needed = 2 if plan.movement == "two-way" else 1
    tables = [table for table in sorted(spare) if spare[table] >= needed]
    if len(tables) < 2:
        return []
    if plan.movement != "ladder":
        count = min(min(printed[table, "top"], spare[table] // needed) for table in tables)
        return ring(plan.movement, tables, count)
    left = dict(spare)
    boundaries = list(pairwise(tables))
    wanted = [min(printed[low, "top"], printed[high, "bottom"]) for low, high in boundaries]
    counts = [0] * len(boundaries)
    # One crossing for every boundary before a second for any.
    for _ in range(max(wanted)):
        for at, (low, high) in enumerate(boundaries):
            if counts[at] < wanted[at] and left[low] and left[high]:
                counts[at] += 1
                left[low] -= 1
                left[high] -= 1
    return ladder(tables, counts)
