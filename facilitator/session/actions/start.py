"""Starting: mending the headcount at the door with the fewest changes of seat.

Rule sheets stay on their tables, so where it can, it picks someone whose language has a sheet at the new
one. With too few people for three at each table, the highest tables close, as the paper says.
With `close_empty` the emptiest close instead, and so does any other at which at most one person sits.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.room import AlreadyStarted, ForAnotherGroup, PlayIsOver
from facilitator.messages.start import (
    AmendArrow,
    NoSheetInLanguage,
    NotInCircuit,
    OneTableOpen,
    TablesLeftEmpty,
    TicketsToClosedTables,
    TooFewToStart,
)
from facilitator.session.actions.partners import paired_anew
from facilitator.session.actions.routes import vacant_route
from facilitator.session.history.events import Decision, Entry, Player, Seating, Sitting, Started
from facilitator.session.history.replay import standing
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_SEATS, PARTNER_SEATS
from facilitator.session.planning.links import live_links
from facilitator.session.planning.seating import even_split
from facilitator.session.planning.setup import Setup


def start(
    state: State,
    absent: Sequence[str] = (),
    circuit: int | None = None,
    observers: Sequence[str] = (),
    *,
    close_empty: bool = False,
) -> Decision:
    setup = state.setup
    circuits = _circuits_to_start(state, circuit)
    expected = {number: _expected(state, number) for number in circuits}
    everyone = {player for players in expected.values() for player in players}
    away = _named(state, absent, everyone)
    players = dict(state.players)
    for number in _named(state, observers, everyone):
        players[number] = replace(players[number], observer=True)

    seatings: list[Seating] = []
    warnings: list[Message] = []
    for number in circuits:
        present = [player for player in expected[number] if player not in away]
        playing = [players[player] for player in present if not players[player].observer]
        seats = _mend(setup, _open_tables(setup, number, playing, close_empty=close_empty), playing)
        _settle_in(setup, players, expected[number], seats)
        sittings = tuple(Sitting(1, table, tuple(sorted(seated))) for table, seated in seats.items())
        seatings.append(Seating(number, 1, sittings, frozenset(present).difference(*seats.values())))
        warnings += _instructions(setup, players, seatings[-1])
    changed = tuple(player for number, player in players.items() if player != state.players[number])
    frozen = setup if state.phase == "planned" else None
    return Decision(Started(frozen, tuple(seatings), changed, tuple(sorted(away))), tuple(warnings))


def _instructions(setup: Setup, players: Mapping[int, Player], seating: Seating) -> list[Message]:
    seats = {sitting.table: sitting.players for sitting in seating.sittings}
    instructions: list[Message] = [
        NoSheetInLanguage(table, players[player])
        for table, seated in seats.items()
        for player in seated
        if not _has_sheet(setup, table, player)
    ]
    if closed := [table.number for table in setup.circuit(seating.circuit) if table.number not in seats]:
        instructions += [TablesLeftEmpty(tuple(closed)), *amended_signs(setup, seats, closed)]
    return instructions


def door_instructions(state: State, entries: Sequence[Entry], circuits: Collection[int]) -> list[Message]:
    """What the start of these circuits asked the facilitator to change in the room."""
    starts = (entry.event for entry in standing(entries) if isinstance(entry.event, Started))
    seatings = (seating for event in starts for seating in event.seatings if seating.circuit in circuits)
    return [line for seating in seatings for line in _instructions(state.setup, state.players, seating)]


def amended_signs(setup: Setup, open_tables: Collection[int], closed: Collection[int]) -> list[Message]:
    """What to change on the paper when tables are closed."""
    if len(open_tables) < 2:
        return [OneTableOpen(min(open_tables))]
    if setup.plan.movement == "mix":
        return [TicketsToClosedTables(tuple(closed))]
    roomy = dict.fromkeys(open_tables, 2 * PARTNER_SEATS)
    arrows = {(link.source, link.who): link.target for link in live_links(setup.plan, setup.links, roomy)}
    return [
        AmendArrow(link.source, link.target, arrows.get((link.source, link.who)))
        for link in setup.links
        if link.source in open_tables and link.target in closed
    ]


def _circuits_to_start(state: State, circuit: int | None) -> list[int]:
    if circuit is not None:
        state.setup.circuit(circuit)
    waiting = [n for n in state.setup.circuits if n not in state.rounds and circuit in (None, n)]
    if state.phase == "finished":
        raise SessionError(PlayIsOver(), ForAnotherGroup())
    if not waiting:
        raise SessionError(
            AlreadyStarted(circuit if len(state.setup.circuits) > 1 else None), ForAnotherGroup()
        )
    return waiting


def _expected(state: State, circuit: int) -> list[int]:
    """A circuit's people, less those who have meanwhile joined another."""
    people = [player for table in state.setup.circuit(circuit) for player in table.players]
    people += state.setup.observers_in(circuit)
    elsewhere = state.seats().keys() | state.observers().keys()
    return [player for player in people if player not in elsewhere]


def _named(state: State, names: Sequence[str], expected: Collection[int]) -> set[int]:
    named = {state.find(who, near=expected) for who in names}
    if strangers := sorted(named.difference(expected)):
        raise SessionError(NotInCircuit(state.those(strangers)))
    return named


def _open_tables(setup: Setup, circuit: int, present: Sequence[Player], *, close_empty: bool) -> list[int]:
    plan = setup.plan
    numbers = [table.number for table in setup.circuit(circuit)]
    smallest = plan.fewest_seats
    needed = smallest if len(setup.circuits) > 1 else 2 * smallest
    if len(present) < needed:
        raise SessionError(TooFewToStart(circuit if len(setup.circuits) > 1 else None, len(present), needed))
    most = len(present) // smallest
    if not close_empty:
        return numbers[:most]
    sitting = Counter(player.home for player in present)
    fewest = most if plan.partners else max(2, -(-len(present) // MAX_SEATS))
    count = min(most, max(fewest, sum(sitting[table] > 1 for table in numbers)))
    return sorted(sorted(numbers, key=lambda table: -sitting[table])[:count])


def _mend(setup: Setup, tables: Sequence[int], present: Sequence[Player]) -> dict[int, list[int]]:
    """The players of each open table. The fullest tables keep the extra seats, so that fewest walk."""
    plan = setup.plan
    seats: dict[int, list[Player]] = {table: [] for table in tables}
    walking: list[Player] = []
    for player in present:
        (seats[player.home] if player.home in seats and player.home else walking).append(player)

    def rooted(player: Player) -> tuple[bool, bool]:
        return player.stays, setup.people[player.number].table is not None

    sizes = even_split(len(seats) * plan.fewest_seats if plan.partners else len(present), len(seats))
    fullest = sorted(
        seats, key=lambda table: (len(seats[table]), min(map(rooted, seats[table]), default=())), reverse=True
    )
    wanted = dict(zip(fullest, sizes, strict=True))
    for table, seated in seats.items():
        while len(seated) < wanted[table]:
            crowded = [other for number, other in seats.items() if len(other) > wanted[number]]
            able = [
                (player, group) for group in ([walking] if walking else crowded) for player in group[::-1]
            ]
            player, group = min(
                able, key=lambda choice: (rooted(choice[0]), not _has_sheet(setup, table, choice[0].number))
            )
            group.remove(player)
            seated.append(player)
    return {table: [player.number for player in seated] for table, seated in seats.items()}


def _has_sheet(setup: Setup, table: int, player: int) -> bool:
    """Whether a rule sheet in this player's language was printed for a table."""

    def language(number: int) -> str:
        return setup.people[number].language or setup.plan.languages[0]

    return language(player) in map(language, setup.table(table).players)


def _settle_in(
    setup: Setup, players: dict[int, Player], expected: Sequence[int], seats: dict[int, list[int]]
) -> None:
    """Give each player the home, route and partner that go with the seat."""
    homes = {player: table for table, seated in seats.items() for player in seated}
    moved = [number for number in expected if players[number].home != homes.get(number)]
    taken = {players[number].route for number in homes if number not in moved}
    for number in moved:
        home = homes.get(number)
        route = vacant_route(setup, taken, home, 1, number) if home else None
        taken.add(route)
        players[number] = replace(players[number], home=home, route=route, partner=None)
    if setup.plan.partners:
        for seated in seats.values():
            players.update((player.number, player) for player in paired_anew(players, seated))
