"""People who come, go, or sit down somewhere else during play."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from facilitator.errors import InputError, SessionError
from facilitator.messages.people import (
    AlreadyObserves,
    AlreadySeated,
    AlreadyThere,
    ClosedWithoutResult,
    EveryTableFull,
    LastOpenTable,
    MayBeOnTheList,
    MendAfterwards,
    Namesake,
    NoSuchTicket,
    OrJoinAnew,
    OrSomeoneNew,
    TableFull,
    TakenToBe,
    TooManyPlayers,
)
from facilitator.messages.room import RoundNotPlayed
from facilitator.session.actions.reseating import Reseating
from facilitator.session.actions.start import amended_signs
from facilitator.session.history.events import STATED, Decision, Place, Player, Reseated
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_ON_SCREENS, MAX_PLAYERS
from facilitator.session.names import as_number, clean_name, find, fold, matches


def join(
    state: State,
    name: str | None = None,
    table: int | None = None,
    home: int | None = None,
    *,
    circuit: int | None = None,
    new: bool = False,
    observer: bool = False,
    stays: bool = False,
) -> Decision:
    """Seat a latecomer, or bring back someone who was absent. With `new`, a name is never looked up."""
    state.require_playing()
    name = clean_name(name or "") or None
    room = Reseating(state)
    number = None if new or name is None else _known(state, name)
    if circuit is None and number is not None:
        circuit = _own_circuit(state, number)
    if table is not None and not observer:
        target = room.seat_at(table)
        if not room.has_room(table):
            raise SessionError(TableFull(table, number, None if number else name))
    else:
        printed = (t.number for t in state.setup.tables if number in t.players)
        target = room.smallest_table(circuit, prefer=next(printed, None), observe=observer)

    if number is None:
        number = next_number(state, target.circuit)
        if name and any(fold(other.name or "") == fold(name) for other in state.players.values()):
            room.warn(Namesake(name, number))
    else:
        listed = state.players[number].name if number in state.players else None
        if name and listed and as_number(name) is None and fold(name) != fold(listed):
            room.warn(TakenToBe(name, listed))
            room.warn(OrJoinAnew(name))
        name = None
    most = MAX_ON_SCREENS if state.setup.plan.on_screens else MAX_PLAYERS
    if number not in state.players and len(state.players) >= most:
        raise SessionError(TooManyPlayers(most))
    player = state.players.get(number) or Player(number, name)
    room.update(_with_home(state, replace(player, stays=player.stays or stays, observer=observer), home))
    room.put(number, target, takes_route=True)
    if target.table is None and not observer:
        room.warn(EveryTableFull())
    return room.decision("join", number)


def join_by_name(
    state: State, name: str, table: int | None = None, home: int | None = None, *, circuit: int | None = None
) -> Decision:
    """As `join`, but asks where the name is only a part of an absent person's."""
    name = clean_name(name)
    seats = state.seats()
    meant = state.those(number for number in matches(name, state.players) if number not in seats)
    if meant and as_number(name) is None and (meant[1:] or fold(meant[0].name or "") != fold(name)):
        others = (MayBeOnTheList(name, player) for player in meant[1:3])
        raise SessionError(MayBeOnTheList(name, meant[0]), *others, OrSomeoneNew())
    return join(state, name, table, home, circuit=circuit)


def next_number(state: State, circuit: int) -> int:
    """The circuit's next spare ticket, or when they run out, the number after all tickets."""
    spares = state.setup.spares
    beyond = count(max(*state.setup.people, *(n for tickets in spares.values() for n in tickets)) + 1)
    free = (number for number in spares[circuit] if number not in state.players)
    return next(free, None) or next(number for number in beyond if number not in state.players)


def _known(state: State, who: str) -> int | None:
    """The absent person, observer or spare ticket that is meant; None for a newcomer's name."""
    seats = state.seats()
    unseated = {number: player for number, player in state.players.items() if number not in seats}
    number = as_number(who)
    if number is None:
        named = [n for n in matches(who, state.players) if n in unseated]
        return find(who, {n: unseated[n] for n in named}) if named else None
    if number in seats:
        raise SessionError(AlreadySeated(state.players[number], seats[number]))
    next_numbers = [next_number(state, circuit) for circuit in state.setup.circuits]
    if number not in unseated and number not in next_numbers and _own_circuit(state, number) is None:
        raise InputError(NoSuchTicket(number))
    return number


def _own_circuit(state: State, number: int) -> int | None:
    setup = state.setup
    circuits = [table.circuit for table in setup.tables if number in table.players]
    circuits += [circuit for circuit, tickets in setup.spares.items() if number in tickets]
    circuit = state.observers().get(number) or next(iter(circuits), setup.observers.get(number))
    return circuit if circuit in state.rounds else None


def _with_home(state: State, player: Player, home: int | None) -> Player:
    if home is None:
        return player
    return replace(player, home=state.setup.table(home).number, home_source=STATED)


def learning_where_seated(state: State, decision: Decision, practising: Collection[int]) -> Decision:
    """Whoever takes a seat in a circuit whose sheets are out learns there, unless a home was stated."""
    event = decision.event
    if not isinstance(event, Reseated):
        return decision
    changed = {player.number: player for player in event.players}
    for change in event.changes:
        player, target = changed.get(change.player) or state.players[change.player], change.target
        if target and target.table and target.circuit in practising and not player.home_source:
            changed[player.number] = replace(player, home=target.table)
    return replace(decision, event=replace(event, players=tuple(changed.values())))


def leave(state: State, who: str, round_number: int | None = None) -> Decision:
    """With `round_number`, they were not there in that round; later rounds are left alone."""
    number = state.find(who, near=state.seats())
    if round_number is None:
        state.require_playing(MendAfterwards(number, None, state.last_round) if state.last_round else None)
    rounds = [round_ for round_ in state.all_rounds() if round_.number == round_number]
    if round_number is not None and not rounds:
        raise SessionError(RoundNotPlayed(round_number))
    mended = max(rounds, key=lambda round_: round_.place_of(number) is not None, default=None)
    room = Reseating(state, round_number, mended)
    room.vacate(number, None)
    return room.decision("leave", number)


def observe(state: State, who: str) -> Decision:
    """Take a player out of the game and keep them in the room."""
    state.require_playing()
    number = state.find(who, near=state.seats())
    if number in state.observers():
        raise SessionError(AlreadyObserves(state.players[number]))
    room = Reseating(state)
    source = room.present(number)
    room.update(replace(state.players[number], observer=True))
    room.vacate(number, Place(source.circuit, source.round, None))
    return room.decision("observe", number)


def stay(state: State, who: str, *, stays: bool = True) -> Decision:
    """Mark a player as one who is never sent away, or take the mark off."""
    state.require_playing()
    room = Reseating(state)
    number = state.find(who, near=state.seats())
    room.update(replace(state.players[number], stays=stays))
    return room.decision("stays", number)


def move(
    state: State, who: str, table: int, home: int | None = None, round_number: int | None = None
) -> Decision:
    """Record where someone really sits. With `round_number`, mend a past round and leave later ones alone."""
    number = state.find(who)
    if round_number is None:
        state.require_playing(MendAfterwards(number, table, state.last_round) if state.last_round else None)
    room = Reseating(state, round_number, state.round_at(table, round_number))
    target = room.seat_at(table)
    source = room.present(number) if room.is_current else room.place_of(number)
    player = _with_home(state, replace(state.players[number], observer=False), home)
    if source == target and home is None and number not in state.sitting(table, round_number).assumed:
        raise SessionError(AlreadyThere(state.players[number], table))
    room.update(player)
    room.put(number, target)
    return room.decision("move", number)


def close(state: State, table: int) -> Decision:
    state.require_playing()
    room = Reseating(state)
    circuit = room.seat_at(table).circuit
    others = [sitting.table for sitting in state.round_at(table).open if sitting.table != table]
    if not others:
        raise SessionError(LastOpenTable(table))
    sitting = state.sitting(table)
    room.close(table)
    for player in sitting.players:
        room.put(player, room.smallest_table(circuit), assumed=player in sitting.assumed)
    if sitting.scores is None and sitting.players:
        room.warn(ClosedWithoutResult(table, sitting.players))
    closed = [other.number for other in state.setup.circuit(circuit) if other.number not in others]
    for warning in amended_signs(state.setup, others, closed):
        room.warn(warning)
    return room.decision("close", table)
