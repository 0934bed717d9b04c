"""From a plan to the room: tables, seats, arrows, routes and spare tickets."""

from dataclasses import replace

from facilitator.session.alphabets import share_an_alphabet
from facilitator.session.planning.links import planned_links
from facilitator.session.planning.mix import draw_routes, route_links
from facilitator.session.planning.plan import Plan
from facilitator.session.planning.seating import Seats, circuits_of, seat_people
from facilitator.session.planning.setup import Link, Setup, Table
from facilitator.session.planning.variants import assign_variants

SPARES = 4
"""Spare tickets in each circuit."""


def needs_numbers_for_ties(plan: Plan) -> bool:
    """Whether ties are to go by the alphabet among names that have no one alphabet."""
    return plan.ties == "alphabetical" and not share_an_alphabet(person.name for person in plan.people)


def lay_out(plan: Plan, seats: Seats | None = None) -> Setup:
    """The same plan gives the same room on every machine. Raises PlanError where it has none."""
    if seats is None and needs_numbers_for_ties(plan):
        plan = replace(plan, ties_by_number=True)
    seats = seats or seat_people(plan)
    circuits = dict(enumerate(circuits_of(plan, len(seats)), 1))
    sizes = {table: len(players) for table, players in seats.items()}
    links: list[Link] = []
    routes: dict[int, tuple[int, ...]] = {}
    for tables in circuits.values():
        if plan.movement == "mix":
            drawn = draw_routes(plan, {table: seats[table] for table in tables})
            routes |= drawn
            links += route_links(drawn)
        else:
            links += planned_links(plan, tables, sizes)
    variants = assign_variants(plan, seats, links)
    seated = {player for players in seats.values() for player in players}
    unseated = [person.number for person in plan.people if person.number not in seated]
    first_spare = max(person.number for person in plan.people) + 1
    return Setup(
        plan=plan,
        tables=tuple(
            Table(table, circuit, variants[table - 1], seats[table])
            for circuit, tables in circuits.items()
            for table in tables
        ),
        links=tuple(links),
        routes=routes,
        observers={number: at % len(circuits) + 1 for at, number in enumerate(unseated)},
        spares={
            circuit: tuple(first_spare + (circuit - 1) * SPARES + at for at in range(SPARES))
            for circuit in circuits
        },
        debrief_first=True,
    )
