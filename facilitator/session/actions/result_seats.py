"""Whether a result is for the people who sat at its table, and what it says about guessed seats."""

from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.scoring import (
    CardOfAnotherRound,
    CorrectionLeavesOut,
    NotAtClosedTable,
    NotAtTable,
    OrCardIsRight,
    OrTheyHadGone,
    ScoreLacking,
)
from facilitator.session.history.events import Place, Player, Scores, SeatChange, Sitting
from facilitator.session.history.state import Round, State


def check_round(state: State, round_: Round, sitting: Sitting, scores: Scores) -> None:
    """A card that is handed in late has the very players who sat there in another round."""
    if sitting.closed or set(sitting.players) <= scores.keys() <= set(sitting.entrants):
        return
    for other in (*state.rounds[round_.circuit], state.dropped.get(round_.circuit, round_)):
        if (there := other.sittings.get(sitting.table)) and scores.keys() == set(there.players):
            given = tuple(scores.items())
            raise SessionError(
                CardOfAnotherRound(sitting.table, other.number, round_.number, given),
                OrCardIsRight(sitting.table, round_.number, given),
            )


def unsure_in(round_: Round) -> set[int]:
    """The players who could turn out to sit at any table."""
    return {player for sitting in round_.open for player in sitting.unsure}


def candidates(state: State, sitting: Sitting) -> list[int]:
    """Who could be in a guessed seat of this table, the likeliest first."""
    round_ = state.round_at(sitting.table, sitting.round)
    earlier = _earlier_seats(state, round_)
    sources = {earlier.get(player) for player in sitting.unsure}
    others = unsure_in(round_) - (set(sitting.entrants) - sitting.unsure)
    return sorted(others, key=lambda player: (earlier.get(player) not in sources, player))


def settle_seats(
    state: State, round_: Round, sitting: Sitting, scores: Scores, *, by_table: bool = False
) -> list[SeatChange]:
    """Refuse a result that is not for this table's players, unless their seats were only guessed.

    A table's own scorer cannot say where a guessed player is instead, so may leave them out.
    """
    seats, table = round_.seats(), sitting.table
    incoming = [player for player in scores if player not in sitting.entrants]
    for player in incoming:
        if player not in unsure_in(round_):
            raise SessionError(_not_here(state, round_, table, state.players[player]))
    left_out = [player for player in sitting.players if player not in scores]
    doubted = sorted(sitting.unsure.intersection(left_out), key=lambda p: (not sitting.needs_score(p), p))
    displaced = doubted[: len(incoming)]
    excused = {*displaced, *(sitting.assumed if by_table else ())}
    if lacking := [player for player in left_out if sitting.needs_score(player) and player not in excused]:
        raise _incomplete(state, round_, sitting, scores, lacking)

    def place(number: int) -> Place:
        return Place(round_.circuit, round_.number, number)

    changes = [SeatChange(player, place(seats[player]), place(table)) for player in incoming]
    earlier = _earlier_seats(state, round_)
    for player in displaced:
        # The likeliest mistake is between two who came from the same table: swap those.
        other = min(incoming, key=lambda other: earlier.get(other) != earlier.get(player))
        incoming.remove(other)
        changes.append(SeatChange(player, place(table), place(seats[other]), assumed=True))
    return changes


def _earlier_seats(state: State, round_: Round) -> dict[int, int]:
    return state.rounds[round_.circuit][round_.number - 2].seats() if round_.number > 1 else {}


def _incomplete(
    state: State, round_: Round, sitting: Sitting, scores: Scores, lacking: list[int]
) -> SessionError:
    table, past = sitting.table, state.past(round_)
    if sitting.scores and sitting.scores.keys() >= set(lacking):
        whole = tuple((sitting.scores | scores).items())
        return SessionError(CorrectionLeavesOut(table, past, state.those(lacking), whole))
    return SessionError(
        ScoreLacking(table, past, state.those(lacking), tuple(scores.items())),
        OrTheyHadGone(state.players[lacking[0]], past),
    )


def _not_here(state: State, round_: Round, table: int, player: Player) -> Message:
    if (sitting := round_.sittings[table]).closed:
        return NotAtClosedTable(table, player, state.those(sorted(sitting.former)))
    in_play = state.is_in_play(round_)
    seat = (state.seats() if in_play else round_.seats()).get(player.number)
    return NotAtTable(table, round_.number, player, seat, state.those(sitting.players), in_play)
