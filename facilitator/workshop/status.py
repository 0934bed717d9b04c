"""Where a session stands. The fields here are those of `status --json`."""

from collections.abc import Mapping
from dataclasses import dataclass

from facilitator.errors import SessionError
from facilitator.messages.room import RoundNotPlayed
from facilitator.session.actions.doubts import open_doubt
from facilitator.session.history.state import Phase, Round, State


@dataclass(frozen=True)
class TableStatus:
    number: int
    circuit: int
    round: int
    rules: str
    players: tuple[int, ...]
    scores: Mapping[int, int | None] | None
    assumed: tuple[int, ...]
    fits: bool
    conflicts: tuple[Mapping[int, int | None], ...]
    doubted: bool = False
    """The scores are unlikely, and nobody has confirmed them."""


@dataclass(frozen=True)
class PlayerStatus:
    number: int
    name: str | None
    home: int | None
    table: int | None
    total: int
    scored: bool
    observer: bool
    stays: bool


@dataclass(frozen=True)
class Status:
    phase: Phase
    round: int
    tables: tuple[TableStatus, ...]
    players: tuple[PlayerStatus, ...]


def rounds_to_show(state: State, number: int | None, circuit: int | None) -> list[Round]:
    """A circuit that has not started is shown as it is planned, in round 0."""
    circuits = {circuit: state.setup.circuit(circuit)} if circuit is not None else state.setup.circuits
    if number is None:
        return [
            state.round_at(tables[0].number) if at in state.rounds else Round.as_printed(state.setup, at, 0)
            for at, tables in circuits.items()
        ]
    rounds = [
        round_ for round_ in state.all_rounds() if round_.number == number and round_.circuit in circuits
    ]
    if not rounds:
        raise SessionError(RoundNotPlayed(number))
    return rounds


def status_of(state: State, number: int | None = None, circuit: int | None = None) -> Status:
    rounds = rounds_to_show(state, number, circuit)
    seats = {player: table for round_ in rounds for player, table in round_.seats().items()}
    observers = {player for round_ in rounds for player in round_.observers}
    printed = {player for table in state.setup.tables if table.circuit == circuit for player in table.players}
    shown = seats.keys() | observers | (printed - state.seats().keys()) if circuit else state.players.keys()
    totals = state.totals()
    tables = tuple(
        TableStatus(
            number=sitting.table,
            circuit=round_.circuit,
            round=round_.number,
            rules=state.setup.table(sitting.table).variant.name,
            players=sitting.players,
            scores=None if sitting.scores is None else dict(sitting.scores),
            assumed=tuple(sorted(sitting.assumed)),
            fits=sitting.fits,
            conflicts=tuple(map(dict, sitting.rivals)),
            doubted=open_doubt(state, sitting) is not None,
        )
        for round_ in rounds
        for sitting in round_.open
    )
    players = tuple(
        PlayerStatus(
            number=player.number,
            name=player.name,
            home=player.home,
            table=seats.get(player.number),
            total=totals.get(player.number, 0),
            scored=player.number in totals,
            observer=player.number in observers,
            stays=player.stays,
        )
        for player in state.those(sorted(shown))
    )
    earliest = min((round_.number for round_ in rounds if state.rounds.get(round_.circuit)), default=0)
    return Status(state.phase, earliest, tables, players)
