"""From events to state. Nothing is decided here: an event already holds its outcome."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from facilitator.session.history.events import (
    Contested,
    Disputed,
    Entry,
    Event,
    Finished,
    Imported,
    Noted,
    Place,
    Player,
    Printed,
    Reseated,
    Rotated,
    Scored,
    SeatChange,
    Seating,
    Sitting,
    Started,
    Undone,
)
from facilitator.session.history.state import Correction, Round, State
from facilitator.session.planning.setup import Setup


def taken_back(entries: Sequence[Entry]) -> set[int]:
    """The numbers of the entries that were undone."""
    return {entry.event.entry for entry in entries if isinstance(entry.event, Undone)}


def standing(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that have not been taken back."""
    undone = taken_back(entries)
    return [entry for entry in entries if entry.number not in undone and not isinstance(entry.event, Undone)]


def frozen_setup(entries: Sequence[Entry]) -> Setup | None:
    """The setup with which play began, if it has."""
    events = (entry.event for entry in standing(entries))
    return next((e.setup for e in events if isinstance(e, Started | Imported) and e.setup), None)


def last_printed(entries: Sequence[Entry]) -> Printed | None:
    return next((entry.event for entry in reversed(entries) if isinstance(entry.event, Printed)), None)


def replay(setup: Setup, entries: Sequence[Entry]) -> State:
    state = State.planned(setup)
    for entry in standing(entries):
        apply(state, entry.event)
    state.logged_names = frozenset(_names_in(entries)) - {player.name for player in state.players.values()}
    return state


def _names_in(entries: Sequence[Entry]) -> Iterator[str]:
    for event in (entry.event for entry in entries):
        if isinstance(event, Reseated | Imported):
            yield from (player.name for player in event.players if player.name)
        elif isinstance(event, Printed):
            yield from (person.name for person in event.setup.plan.people if person.name)


def apply(state: State, event: Event) -> None:
    """Change the state in place. An `Undone` has no effect here: it needs a new replay."""
    match event:
        case Scored():
            _score(state, event)
        case Started() | Imported():
            if state.phase == "planned":
                state.phase = "playing"
            _update_players(state, event.players)
            for seating in event.seatings:
                _set_round(state, seating)
        case Contested():
            sitting = state.sitting(event.table, event.round)
            _put(state, replace(sitting, rivals=(*sitting.rivals, event.scores)))
        case Rotated():
            for circuit in event.opens:
                state.rounds[circuit].append(next_round(state.rounds[circuit][-1], event))
        case Reseated():
            _reseat(state, event)
        case Disputed():
            _revive(state, event.table, event.round)
            state.disputes.append(event)
        case Noted():
            state.notes.append(event)
        case Finished():
            state.phase = "finished"
            for circuit in event.dropped:
                state.dropped[circuit] = state.rounds[circuit].pop()
        case Printed() | Undone():
            pass
        case _:
            assert_never(event)


def next_round(closing: Round, event: Rotated) -> Round:
    targets = {move.player: move.target for move in event.moves}
    seated: dict[int, list[int]] = {sitting.table: [] for sitting in closing.open}
    for player, table in sorted(closing.seats().items()):
        seated[targets.get(player, table)].append(player)
    assumed, number = frozenset(event.assumed), closing.number + 1
    sittings = {
        table: Sitting(number, table, tuple(players), assumed=assumed.intersection(players))
        for table, players in seated.items()
    }
    return Round(closing.circuit, number, sittings, closing.observers)


def _set_round(state: State, seating: Seating) -> None:
    rounds = state.rounds.setdefault(seating.circuit, [])
    if seating.round > len(rounds):
        state.dropped.pop(seating.circuit, None)
    sittings = {sitting.table: sitting for sitting in seating.sittings}
    rounds[seating.round - 1 : seating.round] = [
        Round(seating.circuit, seating.round, sittings, seating.observers)
    ]


def _update_players(state: State, players: Iterable[Player]) -> None:
    state.players.update((player.number, player) for player in players)


def _put(state: State, sitting: Sitting) -> None:
    state.round_at(sitting.table, sitting.round).sittings[sitting.table] = sitting


def _revive(state: State, table: int, round_number: int) -> None:
    circuit = state.setup.table(table).circuit
    if round_number > len(state.rounds[circuit]):
        state.rounds[circuit].append(state.dropped.pop(circuit))


def _score(state: State, event: Scored) -> None:
    _revive(state, event.table, event.round)
    for change in event.settled:
        change_seat(state, change)
    sitting = state.sitting(event.table, event.round)
    if event.kind == "tie":
        _put(state, replace(sitting, tiebreak=event.tiebreak))
        return
    if sitting.scores is not None and sitting.scores != event.scores:
        state.corrections.append(Correction(event.round, event.table, sitting.scores, event.scores))
    scored = replace(
        sitting,
        scores=event.scores,
        tiebreak=event.tiebreak,
        assumed=sitting.assumed.difference(event.scores),
        claimed=frozenset(event.claimed),
        confirmed=event.kind == "confirmation",
    )
    _put(state, replace(scored, rivals=(), sources={}, reseated=False))


def _reseat(state: State, event: Reseated) -> None:
    _update_players(state, event.players)
    arriving = event.kind != "move"
    for change in event.changes:
        # A move, and any change to a past round, says that they never sat there.
        if arriving and change.source and change.source.table:
            _remember(state, change.player, change.source.table, change.source.round)
        # A pair's score needs both its halves, so a partner is never excused from one.
        change_seat(state, change, late=arriving and not state.setup.plan.partners)
        if arriving and state.setup.plan.partners and change.target and change.target.table:
            _step_in(state, change.player, state.sitting(change.target.table, change.target.round))
    if event.kind == "close":
        _put(state, replace(state.sitting(event.who), closed=True))


def _remember(state: State, player: int, table: int, round_number: int) -> None:
    if state.is_in_play(state.round_at(table, round_number)):
        sitting = state.sitting(table, round_number)
        _put(state, replace(sitting, former=sitting.former | {player}))


def _step_in(state: State, player: int, sitting: Sitting) -> None:
    replaced = {gone for other, gone in sitting.stand_ins.items() if other in sitting.players}
    if vacant := sorted(set(sitting.scores or ()) - set(sitting.players) - replaced):
        _put(state, replace(sitting, stand_ins=sitting.stand_ins | {player: vacant[0]}))


def change_seat(state: State, change: SeatChange, *, late: bool = False) -> None:
    who = frozenset([change.player])
    if change.source:
        round_ = _round_of(state, change.source)
        round_.observers -= who
        if change.source.table:
            old = round_.sittings[change.source.table]
            round_.sittings[old.table] = replace(
                old,
                players=tuple(player for player in old.players if player != change.player),
                assumed=old.assumed - who,
                claimed=old.claimed - who,
                late=old.late - who,
                reseated=old.scores is not None,
            )
    if change.target:
        round_ = _round_of(state, change.target)
        if change.target.table is None:
            round_.observers |= who
            return
        new = round_.sittings[change.target.table]
        round_.sittings[new.table] = replace(
            new,
            players=tuple(sorted((*new.players, change.player))),
            assumed=new.assumed | who if change.assumed else new.assumed,
            late=new.late | who if late else new.late,
            reseated=new.scores is not None,
        )


def _round_of(state: State, place: Place) -> Round:
    return state.round_at(state.setup.circuit(place.circuit)[0].number, place.round)
