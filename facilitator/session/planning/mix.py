"""The `mix` schedule: routes drawn in advance, which need no scores.

Half of each table visits in round 2 and the other half in round 3, so everyone is a visitor once and a host
once. With two tables and an odd headcount that cannot be, and one player travels twice. A route has five
rounds and then repeats. It belongs to a seat: whoever takes an absent player's seat takes their route.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from facilitator.session.planning.plan import Plan
from facilitator.session.planning.seating import Seats
from facilitator.session.planning.setup import Link, pairs_of

Party = tuple[int, ...]
"""One player, or a pair of partners."""

# After round 1: which half of each table travels, and which way round the circuit.
_TRIPS = ((0, 1), (1, -1), (0, -1), (1, 1))


def draw_routes(plan: Plan, seats: Seats) -> dict[int, tuple[int, ...]]:
    """Routes for one circuit. Half of each table visits while the other half hosts, and then they swap."""
    staying = {person.number for person in plan.people if person.stays}
    rng = Random(f"mix/{plan.seed}/{min(seats)}")
    free: dict[int, list[Party]] = {}
    most: dict[int, int] = {}
    for table, players in seats.items():
        parties = pairs_of(players) if plan.partners else [(player,) for player in players]
        free[table] = [party for party in parties if staying.isdisjoint(party)]
        rng.shuffle(free[table])
        most[table] = min(len(free[table]), len(parties) - 1)
    halves = (
        _balanced({table: len(free[table]) // 2 for table in seats}, most),
        _balanced({table: (len(free[table]) + 1) // 2 for table in seats}, most),
    )
    routes = {player: [table] * (len(_TRIPS) + 1) for table, players in seats.items() for player in players}
    for index, (half, direction) in enumerate(_TRIPS, 1):
        counts = halves[half]
        line = [
            (table, party)
            for table in seats
            for party in (free[table][::-1] if half else free[table])[: counts[table]]
        ]
        # Shifting the line by the largest contingent lands nobody at home, and refills every table.
        shift = direction * max(counts.values())
        for at, (_, party) in enumerate(line):
            for player in party:
                routes[player][index] = line[(at + shift) % len(line)][0]
    return {player: tuple(route) for player, route in routes.items()}


def _balanced(counts: dict[int, int], most: Mapping[int, int]) -> dict[int, int]:
    """No table can send more than all the others together send back."""
    largest = max(counts, key=lambda table: counts[table])
    while 2 * counts[largest] > sum(counts.values()):
        able = [table for table in counts if table != largest and counts[table] < most[table]]
        if able:
            counts[able[0]] += 1
        else:
            counts[largest] -= 1
    return counts


def route_links(routes: Mapping[int, Sequence[int]]) -> list[Link]:
    """An arrow from each home table to each table that its players visit."""
    visits = Counter((route[0], table) for route in routes.values() for table in set(route) - {route[0]})
    return [Link(home, table, count, "route") for (home, table), count in sorted(visits.items())]


def table_on_route(route: Sequence[int], round_number: int) -> int:
    return route[(round_number - 1) % len(route)]
