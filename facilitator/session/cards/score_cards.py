"""Paper score cards, checked against each other and against the record."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from facilitator.errors import FacilitatorError, InputError, Problems
from facilitator.messages.cards import (
    AtTwoTables,
    NameContradictsNumber,
    NothingRead,
    OtherHome,
    RoundOutOfRange,
    Source,
    TwoScores,
    UnknownOnCard,
    UnlikeAnnouncedSeat,
)
from facilitator.session.history.events import STATED, Player, Sitting
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_PLAYERS, MAX_ROUNDS
from facilitator.session.names import as_number, find, fold, matches, resembles


@dataclass(frozen=True)
class CardRow:
    """One player in one round, as a score file gives it."""

    place: str
    round: int
    table: int
    who: str
    score: int | None
    home: int | None = None
    """None where the file does not say, and 0 where it says that they have none."""
    name: str | None = None
    label: tuple[int, str | None] | None = None
    """The number and any name in a `who` such as “Ada (1)”. It counts unless someone's name begins so."""
    serial: int | None = None
    """Under a heading such as “No.”: the player's number, or a count of the rows."""


@dataclass(frozen=True)
class News:
    """What the cards add to the record."""

    rows: dict[tuple[int, int], CardRow]
    """By round and player."""
    players: dict[int, Player]
    """Latecomers, and players whose home the cards state."""


def read_news(state: State, rows: Sequence[CardRow], *, trust: bool) -> News:
    """With `trust`, a card overrules a seat or a home that was only announced."""
    problems: list[FacilitatorError] = []
    names = (fold(player.name) for player in state.players.values() if player.name)
    called = {name for name in names if any(map(str.isdigit, name))}
    rows = _by_serial([_by_number(row, called) for row in rows], state.players)
    players = state.players | _latecomers(state, rows)
    merged: dict[tuple[int, int], CardRow] = {}
    for row in rows:
        try:
            number = _player_of(state, row, players)
            key = (row.round, number)
            merged[key] = _merge(merged.get(key, row), row, players[number])
            players[number] = _with_home(state, players[number], row, trust)
        except FacilitatorError as error:
            problems.append(InputError(*error.messages, place=row.place))

    recorded: dict[tuple[int, int], list[Sitting]] = {}
    for round_ in (*state.all_rounds(), *state.dropped.values()):
        for sitting in round_.sittings.values():
            for player in {
                *sitting.players,
                *sitting.former,
                *sitting.sources,
                *(sitting.scores or ()),
            } - sitting.assumed:
                recorded.setdefault((round_.number, player), []).append(sitting)
    news = {}
    for key, row in merged.items():
        try:
            if _is_news(row, players[key[1]], recorded.get(key, []), trust):
                news[key] = row
        except FacilitatorError as error:
            problems.append(InputError(*error.messages, place=row.place))
    if problems:
        raise Problems(problems, NothingRead())
    return News(news, {n: player for n, player in players.items() if player != state.players.get(n)})


def _by_number(row: CardRow, called: Collection[str]) -> CardRow:
    """`called` are the players' names that have a figure in them."""
    if not row.label or (who := fold(row.who)) in called or any(name.startswith(who) for name in called):
        return row
    return replace(row, who=str(row.label[0]), name=row.label[1] or row.name)


def _by_serial(rows: list[CardRow], players: dict[int, Player]) -> list[CardRow]:
    """Serials that mostly agree with the names beside them are players' numbers, so the rest must agree."""
    named = {row for row in rows if row.serial in players and as_number(row.who) is None}
    pairs = {(row.serial, row.who) for row in named}
    if 3 * sum(serial in matches(who, players) for serial, who in pairs) <= 2 * len(pairs):
        return rows
    return [replace(row, who=str(row.serial), name=row.who) if row in named else row for row in rows]


def _latecomers(state: State, rows: Sequence[CardRow]) -> dict[int, Player]:
    """Unknown numbers that are on a spare ticket, or that count on from the last one."""
    names = {as_number(row.who): row.name for row in sorted(rows, key=lambda row: row.name is not None)}
    tickets = {number for spares in state.setup.spares.values() for number in spares}
    last = max(*tickets, *state.players)
    while last + 1 in names and len(state.players) + len(tickets) < MAX_PLAYERS:
        last += 1
        tickets.add(last)
    return {n: Player(n, names[n]) for n in sorted(tickets) if n in names and n not in state.players}


def _player_of(state: State, row: CardRow, players: dict[int, Player]) -> int:
    state.setup.table(row.table)
    if not 1 <= row.round <= MAX_ROUNDS:
        raise InputError(RoundOutOfRange(row.round, MAX_ROUNDS))
    if not matches(row.who, players):
        spares = state.setup.spares[state.setup.table(row.table).circuit]
        raise InputError(UnknownOnCard(row.who, spares))
    player = players[find(row.who, players)]
    if row.name and player.name and row.name != player.name:
        meant = matches(row.name, players)
        # A short form or a slip of the pen is nobody's name, and beside the number it does no harm.
        if player.number not in meant and (meant or not resembles(player.name, row.name)):
            raise InputError(NameContradictsNumber(row.name, player, tuple(players[n] for n in meant)))
    return player.number


def _merge(first: CardRow, second: CardRow, player: Player, source: Source = "") -> CardRow:
    """`source` says where the first comes from, if not from its own place."""
    source = source or first.place
    if first.table != second.table:
        raise InputError(AtTwoTables(first.round, player, second.table, first.table, source))
    if first.score is not None and second.score is not None and first.score != second.score:
        raise InputError(TwoScores(first.round, player, second.score, first.score, source))
    return second if first.score is None and second.score is not None else first


def _with_home(state: State, player: Player, row: CardRow, trust: bool) -> Player:
    if row.home is None:
        return player
    home = state.setup.table(row.home).number if row.home else None
    first_round = None
    if player.home and (rounds := state.rounds.get(state.setup.table(player.home).circuit)):
        first_round = rounds[0].sittings.get(player.home)
    announced = first_round is not None and not first_round.on_paper
    if home == player.home and (announced or player.home_source):
        return player
    if player.home_source or (announced and not trust):
        source = None if player.home_source == STATED else player.home_source
        raise InputError(OtherHome(player, home, player.home, source))
    return replace(player, home=home, home_source=row.place)


def _is_news(row: CardRow, player: Player, recorded: list[Sitting], trust: bool) -> bool:
    if not recorded:
        return True
    number = player.number
    sitting = next((sitting for sitting in recorded if sitting.table == row.table), recorded[0])
    score = (sitting.scores or {}).get(number)
    if sitting.table != row.table and score is None and number not in sitting.sources:
        if trust:
            return True
        raise InputError(UnlikeAnnouncedSeat(row.round, player, row.table, sitting.table))
    _merge(
        replace(row, table=sitting.table, score=score),
        row,
        player,
        sitting.sources.get(number, sitting.table),
    )
    return score is None and (row.score is not None or (trust and number not in sitting.sources))
