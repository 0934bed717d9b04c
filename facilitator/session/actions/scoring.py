"""Taking a table's result."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.engine.hands import tricks_in_hand
from facilitator.errors import InputError, SessionError
from facilitator.messages import Message
from facilitator.messages.scoring import (
    CardOfAnotherRound,
    CorrectionLeavesOut,
    CountedTwice,
    Doubt,
    GivenTwice,
    NoScores,
    NotAScore,
    NotAtClosedTable,
    NotAtTable,
    NotInTie,
    OrCardIsRight,
    OrTheyHadGone,
    RoundIsOver,
    ScoreLacking,
    ScoreUnknown,
    Unlikely,
)
from facilitator.session.actions.partners import parties
from facilitator.session.actions.ranking import party_score
from facilitator.session.actions.rotation import outlook_of
from facilitator.session.history.events import (
    Contested,
    Decision,
    Place,
    Player,
    Scored,
    Scores,
    SeatChange,
    Sitting,
)
from facilitator.session.history.state import Round, State
from facilitator.session.limits import MAX_SCORE

Typed = Sequence[tuple[str, int | None]]
"""Scores as they were given: who, and how many."""

_FASTEST_TRICK_SECONDS = 5


def parse_score(text: str) -> int | None:
    """A whole number from 0 up, or None for `?`."""
    digits = text.strip()
    if digits == "?":
        return None
    if digits.isdecimal() and len(digits) < 10 and int(digits) <= MAX_SCORE:
        return int(digits)
    raise InputError(NotAScore(text, MAX_SCORE))


def score(
    state: State, table: int, typed: Typed, round_number: int | None = None, tiebreak: Sequence[str] = ()
) -> Decision:
    """Record a result, whole. With only a tiebreak, the scores that are there stay."""
    round_ = state.round_at(table, round_number)
    sitting = state.sitting(table, round_number)
    if typed:
        scores = _by_player(state, sitting, typed)
        if round_number is None:
            _check_round(state, round_, sitting, scores)
        settled = _settle_seats(state, round_, sitting, scores)
    elif tiebreak and sitting.scores is not None:
        scores, settled = sitting.scores, []
    else:
        raise InputError(NoScores(table, state.past(round_), sitting.players))
    scored = replace(sitting, scores=scores, tiebreak=() if typed else sitting.tiebreak)
    event = Scored(
        round_.number, table, scores, _tie_winners(state, round_, scored, tiebreak), tuple(settled)
    )
    warnings = _doubts(state, scores) + _counted_twice(state, round_, table, scores)
    if round_.number < len(state.rounds[round_.circuit]):
        warnings.append(RoundIsOver(round_.number))
    return Decision(event, tuple(warnings))


def submit(
    state: State, table: int, round_number: int, scores: Scores, seen: Scores | None = None
) -> Decision:
    """Take a result from a form that showed `seen`. One that came meanwhile is not overwritten."""
    sitting = state.sitting(table, round_number)
    decision = score(state, table, [(str(player), points) for player, points in scores.items()], round_number)
    informed = sitting.scores == seen
    if sitting.scores == scores and not (informed and sitting.rivals):
        return Decision(None)
    if sitting.scores is None or informed:
        return decision
    return Decision(None if scores in sitting.rivals else Contested(round_number, table, scores))


def _by_player(state: State, sitting: Sitting, typed: Typed) -> Scores:
    scores: Scores = {}
    for who, points in typed:
        player = state.find(who, near={*sitting.players, *sitting.former})
        if player in scores:
            raise InputError(GivenTwice(state.players[player]))
        scores[player] = None if points is None else parse_score(str(points))
    return dict(sorted(scores.items()))


def _check_round(state: State, round_: Round, sitting: Sitting, scores: Scores) -> None:
    """A card that is handed in late has the very players who sat there in another round."""
    if scores.keys() == set(sitting.players) or sitting.closed:
        return
    for other in (*state.rounds[round_.circuit], state.dropped.get(round_.circuit, round_)):
        if (there := other.sittings.get(sitting.table)) and scores.keys() == set(there.players):
            given = tuple(scores.items())
            raise SessionError(
                CardOfAnotherRound(sitting.table, other.number, round_.number, given),
                OrCardIsRight(sitting.table, round_.number, given),
            )


def _settle_seats(state: State, round_: Round, sitting: Sitting, scores: Scores) -> list[SeatChange]:
    """Refuse a result that is not for this table's players, unless their seats were only guessed."""
    seats, table = round_.seats(), sitting.table
    # Someone who has gone since the result came in keeps their place in a correction of it.
    gone = sitting.former | {player for player in sitting.scores or () if player not in seats}
    incoming = [player for player in scores if seats.get(player) != table and player not in gone]
    for player in incoming:
        if player not in seats or player not in round_.sittings[seats[player]].assumed:
            raise SessionError(_not_here(state, round_, table, state.players[player]))
    left_out = [player for player in sitting.players if player not in scores]
    displaced = [player for player in left_out if player in sitting.assumed]
    excused = sitting.late | {player for player, other in sitting.stand_ins.items() if other in scores}
    unscored = [player for player in left_out if player not in sitting.assumed | excused]
    lacking = unscored + displaced[len(incoming) :]
    past, given = state.past(round_), tuple(scores.items())
    if lacking and sitting.scores and sitting.scores.keys() >= set(lacking):
        whole = tuple((sitting.scores | scores).items())
        raise SessionError(CorrectionLeavesOut(table, past, state.those(lacking), whole))
    if lacking:
        raise SessionError(
            ScoreLacking(table, past, state.those(lacking), given),
            OrTheyHadGone(state.players[lacking[0]], past),
        )

    def place(number: int) -> Place:
        return Place(round_.circuit, round_.number, number)

    changes = [SeatChange(player, place(seats[player]), place(table)) for player in incoming]
    earlier = state.rounds[round_.circuit][round_.number - 2].seats() if round_.number > 1 else {}
    for player in displaced:
        # The likeliest mistake is between two who came from the same table: swap those.
        other = min(incoming, key=lambda other: earlier.get(other) != earlier.get(player))
        incoming.remove(other)
        changes.append(SeatChange(player, place(table), place(seats[other]), assumed=True))
    return changes


def _not_here(state: State, round_: Round, table: int, player: Player) -> Message:
    if (sitting := round_.sittings[table]).closed:
        return NotAtClosedTable(table, player, state.those(sorted(sitting.former)))
    in_play = state.is_in_play(round_)
    seat = (state.seats() if in_play else round_.seats()).get(player.number)
    return NotAtTable(table, round_.number, player, seat, state.those(sitting.players), in_play)


def _tie_winners(state: State, round_: Round, sitting: Sitting, names: Sequence[str]) -> tuple[int, ...]:
    """The names follow the earlier winners of a tie that is still open, and replace a settled one's."""
    if not names:
        return ()
    present = [*(sitting.scores or ())] if not sitting.stand_ins else sitting.players
    winners = tuple(dict.fromkeys(state.find(who, near=present) for who in names))
    totals = {party: party_score(sitting, party) for party in parties(state, present)}
    tied = {
        player: total
        for party, total in totals.items()
        if [*totals.values()].count(total) > 1
        for player in party
    }
    for player in winners:
        if player not in tied:
            raise InputError(NotInTie(sitting.table, state.players[player], state.those(sorted(tied))))
    still_open = (
        {p for tie in outlook_of(state, [round_]).ties for p in tie.players} if sitting.tiebreak else set()
    )
    replaced = set() if still_open.issuperset(winners) else {tied[player] for player in winners}
    return (*(player for player in sitting.tiebreak if tied.get(player, -1) not in replaced), *winners)


def _counted_twice(state: State, round_: Round, table: int, scores: Scores) -> list[Message]:
    return [
        CountedTwice(state.players[player], other.table, state.past(round_))
        for other in round_.sittings.values()
        for player, points in (other.scores or {}).items()
        if other.table != table and points and scores.get(player)
    ]


def _doubts(state: State, scores: Scores) -> list[Message]:
    if None in scores.values():
        return [ScoreUnknown()]
    doubt = doubt_about(state, scores)
    return [Unlikely(doubt)] if doubt else []


def doubt_about(state: State, scores: Scores) -> Doubt | None:
    """None for scores that a round could well give. Confused tables do miscount, so none is ever refused."""
    plan, known = state.setup.plan, [points for points in scores.values() if points is not None]
    if not known:
        return None
    edition, total = plan.edition, sum(known)
    each_hand = tricks_in_hand(edition.deck, edition.deal, len(known))
    if edition.scoring == "tricks" and edition.round_hands:
        expected = edition.round_hands * each_hand
        return (
            None
            if total == expected
            else Doubt(total, "tricks", "wrong-count", edition.round_hands, expected)
        )
    hands = edition.round_hands or plan.round_minutes * 60 / _FASTEST_TRICK_SECONDS / each_hand
    if total > hands * each_hand if edition.scoring == "tricks" else max(known) > hands + 1:
        return Doubt(total, edition.scoring, "too-many")
    return None if total else Doubt(total, edition.scoring, "nothing-won")
