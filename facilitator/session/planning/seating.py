"""How many tables a plan has, and who sits at which."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from facilitator.errors import PlanError
from facilitator.messages.seating import (
    PartnersCannotMove,
    PartnerTablesDoNotFit,
    PinnedBeyondTables,
    TablesDoNotFit,
    TooFewForPartners,
    TooFewPlayers,
    TooManyCircuits,
    TooManyPinned,
)
from facilitator.session.limits import MAX_SEATS, MIN_PLAYERS, MIN_SEATS, PARTNER_SEATS
from facilitator.session.planning.plan import Person, Plan

Seats = dict[int, tuple[int, ...]]
"""The players at each table."""


def even_split(total: int, parts: int) -> list[int]:
    """Sizes that differ by at most one, larger first."""
    size, extra = divmod(total, parts)
    return [size + (part < extra) for part in range(parts)]


def table_count(plan: Plan) -> int:
    players = sum(not person.observer for person in plan.people)
    if players < MIN_PLAYERS:
        raise PlanError(
            TooFewPlayers(players, MIN_PLAYERS),
            key="players",
        )
    if plan.partners:
        return _partner_tables(plan, players)
    fewest, most = max(2, ceil(players / MAX_SEATS)), players // MIN_SEATS
    if plan.tables is None:
        return max(fewest, players // plan.table_size)
    if not fewest <= plan.tables <= most:
        raise PlanError(
            TablesDoNotFit(players, plan.tables, fewest, most),
            key="tables",
        )
    return plan.tables


def _partner_tables(plan: Plan, players: int) -> int:
    most = players // PARTNER_SEATS
    if most < 2:
        raise PlanError(
            TooFewForPartners(players),
            key="partners",
        )
    if plan.movement not in ("clockwise", "mix"):
        raise PlanError(
            PartnersCannotMove(plan.movement),
            key="partners",
        )
    if plan.tables is not None and not 2 <= plan.tables <= most:
        raise PlanError(
            PartnerTablesDoNotFit(players, plan.tables, most),
            key="tables",
        )
    return plan.tables or most


def circuits_of(plan: Plan, tables: int) -> list[range]:
    """The table numbers of each circuit."""
    if plan.circuits > tables // 2:
        raise PlanError(
            TooManyCircuits(tables, plan.circuits),
            key="circuits",
        )
    circuits, first = [], 1
    for size in even_split(tables, plan.circuits):
        circuits.append(range(first, first + size))
        first += size
    return circuits


def seat_people(plan: Plan) -> Seats:
    """Pinned people first, then the rest. Observers, and those left over with partners, get no seat."""
    players = [person for person in plan.people if not person.observer]
    sizes = _table_sizes(plan, players)
    seated: dict[int, list[Person]] = {table: [] for table in sizes}
    for person in players:
        if person.table is not None:
            seated[person.table].append(person)
    room = sum(sizes[table] - len(people) for table, people in seated.items())
    free = [person for person in players if person.table is None][:room]
    if plan.seating == "mixed":
        _spread(free, seated, sizes, Random(f"seating/{plan.seed}"))
    else:
        waiting = iter(free)
        for table, people in seated.items():
            people += [next(waiting) for _ in range(sizes[table] - len(people))]
    return {table: tuple(sorted(person.number for person in people)) for table, people in seated.items()}


def _table_sizes(plan: Plan, players: Sequence[Person]) -> dict[int, int]:
    count = table_count(plan)
    pins = Counter(person.table for person in players if person.table is not None)
    for person in players:
        if person.table is not None and not 1 <= person.table <= count:
            raise PlanError(
                PinnedBeyondTables(person, person.table, count),
                key="players",
            )
    split = even_split(count * PARTNER_SEATS if plan.partners else len(players), count)
    # The larger tables come first, unless pins need the extra seats elsewhere.
    by_need = sorted(range(1, count + 1), key=lambda table: pins[table] <= split[-1])
    sizes = dict(sorted(zip(by_need, split, strict=True)))
    for table, size in sizes.items():
        if pins[table] > size:
            raise PlanError(
                TooManyPinned(table, pins[table], size),
                key="players",
            )
    return sizes


def _spread(free: list[Person], seated: dict[int, list[Person]], sizes: dict[int, int], rng: Random) -> None:
    """Deal each group out over the tables, the largest group first."""
    rng.shuffle(free)
    groups: dict[str | None, list[Person]] = {}
    for person in free:
        groups.setdefault(person.group, []).append(person)
    room = {table: sizes[table] - len(people) for table, people in seated.items()}
    for group, waiting in sorted(groups.items(), key=lambda item: (item[0] is None, -len(item[1]))):
        there = {table: sum(other.group == group for other in seated[table]) for table in seated}
        while waiting:
            fewest = min(there[table] for table in room if room[table])
            tables = [table for table in room if room[table] and there[table] == fewest]
            for table in sorted(tables, key=lambda table: -room[table])[: len(waiting)]:
                seated[table].append(waiting.pop())
                there[table] += 1
                room[table] -= 1
