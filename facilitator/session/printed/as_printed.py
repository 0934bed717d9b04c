"""What is on paper wins: fitting a changed plan to the room that was printed.

A Country column gives groups, and groups make `mixed` the default seating. Paper from a release that did
not read that column keeps its seats, unless the plan states `seating`.
"""

from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count

from facilitator.session.limits import MAX_SEATS, MIN_SEATS
from facilitator.session.names import fold
from facilitator.session.planning.layout import SPARES, lay_out, needs_numbers_for_ties
from facilitator.session.planning.plan import PRESENTATION, Person, Plan
from facilitator.session.planning.seating import table_count
from facilitator.session.planning.setup import Setup

_RULE_FIELDS = ("edition", "variants", "order", "movement", "movers")


def presented(setup: Setup, plan: Plan) -> Setup:
    """The same room, with the plan's title, paper, languages and other matters of presentation."""
    old = setup.plan
    changes = {name: getattr(plan, name) for name in PRESENTATION}
    if old.ties_by_name and plan.languages[0] != old.languages[0]:
        changes["alphabet"] = old.alphabet or old.languages[0]
    return replace(setup, plan=replace(old, **changes))


def follow_paper(plan: Plan, paper: Setup) -> Setup:
    """The room that the plan asks for, as close to the printed one as it allows. Nobody is renumbered."""
    known, newcomers = _match(plan, paper)
    if not known:
        return lay_out(plan)
    if plan.seating_stated is False and paper.plan.seating_stated is None and paper.plan.seating == "listed":
        # Earlier releases read fewer columns as groups, such as Country. Those must not reseat their paper.
        plan = replace(plan, seating="listed", seating_stated=None)
    if not _same_room(plan, paper, known, newcomers):
        numbers = count(max(paper.people) + 1)
        people = [*known, *(replace(person, number=next(numbers)) for person in newcomers)]
        return lay_out(replace(plan, people=tuple(people)))
    kept = _fit_in(paper, known, newcomers)
    plan = replace(plan, people=kept.plan.people)
    # The signs stay on the tables unless the tie rule has changed.
    by_number = paper.plan.ties_by_number if plan.ties == paper.plan.ties else needs_numbers_for_ties(plan)
    plan = replace(plan, ties_by_number=by_number)
    redrawn = plan.movement == "mix" and (
        plan.seed != paper.plan.seed
        or any(person.stays != paper.people[person.number].stays for person in known)
    )
    if redrawn or any(getattr(plan, name) != getattr(paper.plan, name) for name in _RULE_FIELDS):
        return replace(lay_out(plan, {t.number: t.players for t in kept.tables}), spares=kept.spares)
    return replace(kept, plan=plan)


def fitted_to_paper(plan: Plan, paper: Setup) -> Setup:
    """The printed room and rules, whatever the plan now says, with the plan's people."""
    return presented(_fit_in(paper, *_match(plan, paper)), plan)


def _match(plan: Plan, paper: Setup) -> tuple[list[Person], list[Person]]:
    """The plan's people who have a ticket, under its number, and those who have none."""
    printed, listed = (
        [fold(person.name or "") for person in version.people] for version in (paper.plan, plan)
    )
    numbers: list[int | None] = [None] * len(listed)
    # Namesakes are told apart by their neighbours on the list.
    for old, new, size in SequenceMatcher(None, printed, listed).get_matching_blocks():
        numbers[new : new + size] = [person.number for person in paper.plan.people[old : old + size]]
    tickets: dict[str, list[int]] = {}
    taken = set(numbers)
    for name, person in zip(printed, paper.plan.people, strict=True):
        if person.number not in taken:
            tickets.setdefault(name, []).append(person.number)
    for at, name in enumerate(listed):
        if numbers[at] is None and tickets.get(name):
            numbers[at] = tickets[name].pop(0)
    # Another name in the same place on the list is a corrected spelling, or takes over that ticket.
    unclaimed = {number for waiting in tickets.values() for number in waiting}
    for at, person in enumerate(paper.plan.people[: len(numbers)]):
        if numbers[at] is None and person.number in unclaimed:
            numbers[at] = person.number
    pairs = list(zip(plan.people, numbers, strict=True))
    known = [replace(person, number=number) for person, number in pairs if number]
    return sorted(known, key=lambda person: person.number), [person for person, number in pairs if not number]


def _same_room(plan: Plan, paper: Setup, known: list[Person], newcomers: list[Person]) -> bool:
    """Whether the printed tables and seats still serve: a few names more or fewer change nothing."""
    old = paper.plan
    if (plan.seating, plan.circuits, plan.partners) != (old.seating, old.circuits, old.partners):
        return False
    if plan.seating == "mixed" and plan.seed != old.seed:
        return False
    resized = plan.tables is not None or (plan.tables, plan.table_size) != (old.tables, old.table_size)
    if resized and table_count(plan) != len(paper.tables):
        return False
    seats = paper.seats()
    if any(person.table not in (None, seats.get(person.number)) for person in known):
        return False
    few = SPARES * plan.circuits
    staying = {person.number for person in known}
    return (
        len(newcomers) <= few
        and len(old.people) - len(known) <= few
        and len(plan.people) <= MAX_SEATS * len(paper.tables)
        and all(len(staying.intersection(table.players)) >= MIN_SEATS for table in paper.tables)
    )


def _fit_in(paper: Setup, known: list[Person], newcomers: list[Person]) -> Setup:
    """The printed room without those who are off the list, and with newcomers on spare tickets."""
    people = {person.number: person for person in known}
    seats = {table.number: [player for player in table.players if player in people] for table in paper.tables}
    observers = {player: circuit for player, circuit in paper.observers.items() if player in people}
    spares = {circuit: list(tickets) for circuit, tickets in paper.spares.items()}
    beyond = count(max(*paper.people, *paper.routes, *(n for ns in spares.values() for n in ns), 0) + 1)
    for person in newcomers:
        table = min(seats, key=lambda t: (len(seats[t]) >= MAX_SEATS, t != person.table, len(seats[t])))
        circuit = paper.table(table).circuit
        number = spares[circuit].pop(0) if spares[circuit] else next(beyond)
        people[number] = replace(person, number=number)
        if person.observer or paper.plan.partners or len(seats[table]) >= MAX_SEATS:
            observers[number] = circuit
        else:
            seats[table].append(number)
    return replace(
        paper,
        plan=replace(paper.plan, people=tuple(people[number] for number in sorted(people))),
        tables=tuple(replace(table, players=tuple(seats[table.number])) for table in paper.tables),
        observers=observers,
        spares={circuit: tuple(tickets) for circuit, tickets in spares.items()},
    )
