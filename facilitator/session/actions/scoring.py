"""Taking a table's result. A score that is on record goes only when someone takes it off.

Someone who came late, left or stepped out during a round may have a score for it, and needs none. Someone
who was moved to a table does need one. A correction changes only what it gives: a score that it leaves out
stays if that player has gone or came late, and for anyone else it is refused. A tie's winner stays while
they are tied with the same people.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from facilitator.errors import InputError
from facilitator.messages import Message
from facilitator.messages.scoring import (
    CountedTwice,
    GivenTwice,
    LatecomersUnscored,
    NoScores,
    NoScoreToRemove,
    NotAScore,
    RoundIsOver,
    ScoreKept,
    ScoreTakenOff,
    ScoreUnknown,
    Unlikely,
)
from facilitator.session.actions.doubts import concern_about, doubt_about
from facilitator.session.actions.result_seats import check_round, settle_seats, unsure_in
from facilitator.session.actions.rotation import outlook_of
from facilitator.session.actions.ties import still_winners, with_winners
from facilitator.session.history.events import Contested, Decision, Scored, Scores, Sitting
from facilitator.session.history.state import Round, State
from facilitator.session.limits import MAX_SCORE

Typed = Sequence[tuple[str, int | None]]
"""Scores as they were given: who, and how many."""


def parse_score(text: str) -> int | None:
    """A whole number from 0 up, or None for `?`."""
    digits = text.strip()
    if digits == "?":
        return None
    if digits.isdecimal() and len(digits) < 10 and int(digits) <= MAX_SCORE:
        return int(digits)
    raise InputError(NotAScore(text, MAX_SCORE))


def score(
    state: State,
    table: int,
    typed: Typed,
    round_number: int | None = None,
    tiebreak: Sequence[str] = (),
    remove: Sequence[str] = (),
) -> Decision:
    """Record a result, whole. With only a tiebreak or scores to remove, the others stay."""
    round_ = state.round_at(table, round_number)
    sitting = state.sitting(table, round_number)
    removed = _to_remove(state, sitting, remove)
    if tiebreak and sitting.scores is not None and not (typed or removed):
        return _settle_tie(state, round_, sitting, tiebreak)
    given = _by_player(state, sitting, typed) if typed else sitting.scores if removed else None
    given = {player: points for player, points in (given or {}).items() if player not in removed}
    if not given:
        raise InputError(NoScores(table, state.past(round_), sitting.players or sitting.entrants))
    if typed and round_number is None:
        check_round(state, round_, sitting, given)
    event = _result(state, round_, sitting, given, removed)
    scored = replace(sitting, scores=event.scores, tiebreak=event.tiebreak)
    event = replace(event, tiebreak=with_winners(state, scored, tiebreak))
    return Decision(event, tuple(_warnings(state, round_, sitting, event, given)))


def submit(
    state: State,
    table: int,
    round_number: int,
    scores: Scores,
    seen: Scores | None = None,
    *,
    cleared: Collection[int] = (),
    by_table: bool = False,
) -> Decision:
    """Take a result from a form that showed `seen`. One that came meanwhile is not overwritten.

    `cleared` are the players whose fields were empty, and `by_table` says that no facilitator sent it.
    """
    round_, sitting = state.round_at(table, round_number), state.sitting(table, round_number)
    informed = sitting.scores == seen
    given = _by_player(state, sitting, [(str(player), points) for player, points in scores.items()])
    event = _result(state, round_, sitting, given, cleared if informed else (), by_table=by_table)
    confirms = informed and not by_table and concern_about(state, sitting)
    if sitting.scores == event.scores and not confirms:
        return Decision(None)
    if sitting.scores is None or informed:
        warnings = list(_warnings(state, round_, sitting, event, given))
        # They may have been seated while the form was open.
        late = [player for player in sitting.players if player in sitting.late and player not in event.scores]
        if late and sitting.scores is None and not by_table:
            warnings.append(LatecomersUnscored(table, round_number, state.those(late)))
        return Decision(event, tuple(warnings))
    return Decision(None if event.scores in sitting.rivals else Contested(round_number, table, event.scores))


def _by_player(state: State, sitting: Sitting, typed: Typed) -> Scores:
    scores: Scores = {}
    for who, points in typed:
        player = state.find(who, near=sitting.entrants)
        if player in scores:
            raise InputError(GivenTwice(state.players[player]))
        scores[player] = None if points is None else parse_score(str(points))
    return dict(sorted(scores.items()))


def _to_remove(state: State, sitting: Sitting, names: Sequence[str]) -> list[int]:
    players = [state.find(who, near=sitting.entrants) for who in names]
    for player in players:
        if player not in (sitting.scores or ()):
            raise InputError(NoScoreToRemove(sitting.table, state.players[player]))
    return players


def _result(
    state: State,
    round_: Round,
    sitting: Sitting,
    given: Scores,
    removed: Collection[int],
    *,
    by_table: bool = False,
) -> Scored:
    settled = settle_seats(state, round_, sitting, given, by_table=by_table)
    dropped = {*removed, *(change.player for change in settled)}
    kept = {
        p: points for p, points in (sitting.scores or {}).items() if points is not None and p not in dropped
    }
    scores = dict(sorted((kept | given).items()))
    return Scored(
        round_.number,
        sitting.table,
        scores,
        still_winners(state, sitting, replace(sitting, scores=scores)),
        tuple(settled),
        "confirmation" if scores == sitting.scores else "result",
        tuple(sorted(unsure_in(round_).intersection(given))) if by_table else (),
    )


def _settle_tie(state: State, round_: Round, sitting: Sitting, names: Sequence[str]) -> Decision:
    still_open = frozenset(player for tie in outlook_of(state, [round_]).ties for player in tie.players)
    winners = with_winners(state, sitting, names, still_open)
    event = Scored(round_.number, sitting.table, sitting.scores or {}, winners, kind="tie")
    return Decision(event, tuple(_if_over(state, round_)))


def _warnings(
    state: State, round_: Round, before: Sitting, event: Scored, given: Scores
) -> Iterator[Message]:
    past = state.past(round_)
    if None in event.scores.values():
        yield ScoreUnknown()
    elif event.kind == "result" and (doubt := doubt_about(state, event.scores)):
        yield Unlikely(doubt)
    for player, points in (before.scores or {}).items():
        if points is not None and player not in event.scores:
            yield ScoreTakenOff(state.players[player], points)
        elif points is not None and player not in given:
            yield ScoreKept(event.table, past, state.players[player], points)
    arrived = {change.player for change in event.settled}
    for other in round_.sittings.values():
        for player, points in (other.scores or {}).items():
            if other.table != event.table and points and event.scores.get(player):
                removable = player in arrived or not other.needs_score(player)
                yield CountedTwice(state.players[player], other.table, past, removable)
    yield from _if_over(state, round_)


def _if_over(state: State, round_: Round) -> Iterator[Message]:
    if round_.number < len(state.rounds[round_.circuit]):
        yield RoundIsOver(round_.number)
