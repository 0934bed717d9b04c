"""Taking a table's result."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.engine.hands import tricks_in_hand
from facilitator.errors import InputError, SessionError
from facilitator.session.actions.partners import parties
from facilitator.session.actions.ranking import party_score
from facilitator.session.actions.rotation import outlook_of
from facilitator.session.history.events import Contested, Decision, Place, Scored, Scores, SeatChange, Sitting
from facilitator.session.history.state import Round, State
from facilitator.session.limits import MAX_SCORE
from facilitator.session.planning.plan import Plan
from facilitator.wording.phrases import score_blanks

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
    raise InputError(
        f"“{text}” is not a score.",
        f"A score is a whole number from 0 to {MAX_SCORE}, or ? if nobody knows it.",
    )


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
        raise InputError(
            f"No scores are given for table {table}.",
            f"Type: facilitator score {table} {score_blanks(sitting.players)}",
        )
    scored = replace(sitting, scores=scores, tiebreak=() if typed else sitting.tiebreak)
    event = Scored(
        round_.number, table, scores, _tie_winners(state, round_, scored, tiebreak), tuple(settled)
    )
    warnings = _doubts(state, scores) + _counted_twice(state, round_, table, scores)
    if round_.number < len(state.rounds[round_.circuit]):
        warnings.append(f"Round {round_.number} is over: the totals change, and the announced seats stay.")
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
            raise InputError(f"{state.label(player)} is given twice.", "Give each player one score.")
        scores[player] = None if points is None else parse_score(str(points))
    return dict(sorted(scores.items()))


def _check_round(state: State, round_: Round, sitting: Sitting, scores: Scores) -> None:
    """A card that is handed in late has the very players who sat there in another round."""
    if scores.keys() == set(sitting.players) or sitting.closed:
        return
    for other in (*state.rounds[round_.circuit], state.dropped.get(round_.circuit, round_)):
        if (there := other.sittings.get(sitting.table)) and scores.keys() == set(there.players):
            raise SessionError(
                f"These are table {sitting.table}'s players of round {other.number}, not round {round_.number}.",
                f"Add --round {other.number}, or if it is the card that is right, --round {round_.number}.",
            )


def _settle_seats(state: State, round_: Round, sitting: Sitting, scores: Scores) -> list[SeatChange]:
    """Refuse a result that is not for this table's players, unless their seats were only guessed."""
    seats, table = round_.seats(), sitting.table
    # Someone who has gone since the result came in keeps their place in a correction of it.
    gone = sitting.former | {player for player in sitting.scores or () if player not in seats}
    incoming = [player for player in scores if seats.get(player) != table and player not in gone]
    for player in incoming:
        if player not in seats or player not in round_.sittings[seats[player]].assumed:
            raise _not_here(state, round_, table, player)
    left_out = [player for player in sitting.players if player not in scores]
    displaced = [player for player in left_out if player in sitting.assumed]
    excused = sitting.late | {player for player, other in sitting.stand_ins.items() if other in scores}
    unscored = [player for player in left_out if player not in sitting.assumed | excused]
    lacking = unscored + displaced[len(incoming) :]
    if lacking and sitting.scores and sitting.scores.keys() >= set(lacking):
        whole = " ".join(f"{p}={'?' if n is None else n}" for p, n in (sitting.scores | scores).items())
        raise SessionError(
            f"A correction replaces the whole result, and this one leaves out {state.labels(lacking)}.",
            f"To keep their scores: facilitator score {table} {whole}{state.round_option(round_)}",
        )
    if lacking:
        raise SessionError(
            f"The result of table {table} has no score for {state.labels(lacking)}.",
            f"Add {lacking[0]}=0 if they won nothing, or {lacking[0]}=? if nobody knows. "
            f"If they had gone, first run: facilitator leave {lacking[0]}{state.round_option(round_)}",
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


def _not_here(state: State, round_: Round, table: int, player: int) -> SessionError:
    if (sitting := round_.sittings[table]).closed:
        return SessionError(
            f"Table {table} is closed, and {state.label(player)} was not there when it closed.",
            f"It had {state.labels(sorted(sitting.former)) or 'nobody'}.",
        )
    current = state.is_in_play(round_)
    seat = (state.seats() if current else round_.seats()).get(player)
    mend = f"move {player} {table}{state.round_option(round_)}"
    if current and not seat:
        mend = f"join {player} --table {table}"
    where = f"is at table {seat}, not" if seat else "has no seat"
    return SessionError(
        f"In round {round_.number}, {state.label(player)} {where} at table {table}. "
        f"Table {table} has {state.labels(round_.sittings[table].players) or 'nobody'}.",
        f"If they really sat there, first run: facilitator {mend}",
    )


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
            raise InputError(
                f"{state.label(player)} is not in a tie at table {sitting.table}.",
                f"Tied there: {state.labels(sorted(tied))}." if tied else "Leave out --tiebreak.",
            )
    still_open = (
        {p for tie in outlook_of(state, [round_]).ties for p in tie.players} if sitting.tiebreak else set()
    )
    replaced = set() if still_open.issuperset(winners) else {tied[player] for player in winners}
    return (*(player for player in sitting.tiebreak if tied.get(player, -1) not in replaced), *winners)


def _counted_twice(state: State, round_: Round, table: int, scores: Scores) -> list[str]:
    return [
        f"{state.label(player)} also has a score at table {other.table} in this round, and both count. "
        "If one is wrong, enter that table again."
        for other in round_.sittings.values()
        for player, points in (other.scores or {}).items()
        if other.table != table and points and scores.get(player)
    ]


def _doubts(state: State, scores: Scores) -> list[str]:
    if None in scores.values():
        return ["A score is unknown, so this table's result counts as incomplete."]
    doubt = doubt_about(state, scores)
    return [f"Taken, but check it: {doubt}."] if doubt else []


def doubt_about(state: State, scores: Scores) -> str:
    """Empty for a likely total. Confused tables do miscount, so an unlikely one is never refused."""
    plan, known = state.setup.plan, [points for points in scores.values() if points is not None]
    why = _why_unlikely(plan, known) if known else ""
    return why and f"the scores add up to {sum(known)} {plan.edition.scoring}, and {why}"


def _why_unlikely(plan: Plan, scores: Sequence[int]) -> str:
    """Empty for a table's scores that a round could well have given."""
    edition, total = plan.edition, sum(scores)
    each_hand = tricks_in_hand(edition.deck, edition.deal, len(scores))
    if edition.scoring == "tricks" and edition.round_hands:
        expected = edition.round_hands * each_hand
        return "" if total == expected else f"{edition.round_hands} hands at this table have {expected}"
    hands = edition.round_hands or plan.round_minutes * 60 / _FASTEST_TRICK_SECONDS / each_hand
    too_many = total > hands * each_hand if edition.scoring == "tricks" else max(scores) > hands + 1
    if too_many:
        return "that is more than fits in a round"
    return "" if total else "someone must have won"
