"""Whoever played in a round can be scored in it, and a correction changes only what was corrected."""

import pytest

from facilitator.errors import FacilitatorError
from facilitator.session.actions import disputes, people, rotation, scoring
from facilitator.session.actions.doubts import concerns
from facilitator.wording.terminal import as_notes
from tests.support import do, judge_trick, started, typed


def scored(text="1=4 2=3 3=2 4=1", **plan):
    state = started(12, **plan)
    do(state, scoring.score, 1, typed(text))
    return state


def open_concerns(state):
    return " ".join(as_notes(concerns(state, state.sittings())))


def guessed():
    """In round 2, with players 1 and 2 guessed at table 2, and 3 and 4 at table 1."""
    state = started(12)
    do(state, scoring.score, 2, typed("5=4 6=3 7=2 8=1"))
    do(state, scoring.score, 3, typed("9=4 10=3 11=2 12=1"))
    do(state, rotation.rotate, force=True)
    return state


GOING = pytest.mark.parametrize(
    "going", [(people.leave, "1"), (people.observe, "1"), (people.move, "1", 2)], ids=lambda g: g[0].__name__
)


@GOING
def test_a_correction_keeps_the_score_of_someone_who_has_gone_and_says_so(going):
    state = scored()
    do(state, *going)
    (note,) = as_notes(do(state, scoring.score, 1, typed("2=5 3=2 4=1")).warnings)
    assert state.sitting(1).scores == {1: 4, 2: 5, 3: 2, 4: 1}
    assert "Player 1 keeps the score of 4" in note and "facilitator score 1 --remove 1" in note
    assert "taken off Player 1" in as_notes(do(state, scoring.score, 1, (), remove=["1"]).warnings)[0]
    assert state.sitting(1).scores == {2: 5, 3: 2, 4: 1}


@GOING
def test_a_phones_correction_holds_the_score_of_someone_who_has_gone(going):
    state = scored()
    do(state, *going)
    assert do(state, scoring.submit, 1, 1, {2: 3, 3: 2, 4: 1}, by_table=True).event is None
    do(state, scoring.submit, 1, 1, {2: 5, 3: 2, 4: 1}, cleared=[1], by_table=True)
    assert state.sitting(1).rivals == ({1: 4, 2: 5, 3: 2, 4: 1},)


def test_a_correction_keeps_a_latecomers_score():
    state = started(12)
    do(state, people.join, None, 1)
    do(state, scoring.score, 1, typed("1=4 2=3 3=2 4=1 13=6"))
    do(state, scoring.score, 1, typed("1=5 2=3 3=2 4=1"))
    assert state.totals()[13] == 6


@pytest.mark.parametrize(("who", "refusal"), [("2", "leaves out Player 2"), ("5", "no score at table 1")])
def test_only_a_score_that_a_result_can_do_without_is_removed(who, refusal):
    with pytest.raises(FacilitatorError, match=refusal):
        scoring.score(scored(), 1, (), remove=[who])


def test_someone_who_left_before_the_result_can_be_scored_and_need_not_be():
    state = started(12)
    do(state, people.leave, "2")
    do(state, scoring.score, 1, typed("1=4 3=2 4=1"))
    assert not state.sitting(1).missing
    do(state, scoring.score, 1, typed("1=4 2=3 3=2 4=1"))
    assert (state.totals()[2], 2 in state.seats(), open_concerns(state)) == (3, False, "")


def test_someone_who_never_sat_there_cannot_be_scored():
    state = started(12)
    do(state, people.move, "2", 3)
    with pytest.raises(FacilitatorError, match="Player 2 is at table 3"):
        scoring.score(state, 1, typed("1=4 2=3 3=2 4=1"))


def test_a_result_that_does_not_fit_says_why_until_it_is_confirmed():
    state = scored()
    do(state, people.move, "1", 2)
    assert "Scored, but not seated there: Player 1." in open_concerns(state)
    do(state, scoring.submit, 1, 1, state.sitting(1).scores, state.sitting(1).scores)
    assert (open_concerns(state), state.totals()[1]) == ("", 4)


@pytest.mark.parametrize(
    ("correction", "winners"),
    [
        ("1=5 2=2 3=2 4=1", (3,)),
        ("1=4 2=2 3=2 4=1", (3,)),
        ("1=4 2=3 3=3 4=1", (3,)),
        ("1=4 2=3 3=2 4=1", ()),
        ("1=4 2=2 3=2 4=2", ()),
    ],
)
def test_a_correction_keeps_the_winner_of_a_tie_that_still_stands(correction, winners):
    state = scored("1=4 2=2 3=2 4=1")
    do(state, scoring.score, 1, (), tiebreak=["3"])
    do(state, scoring.score, 1, typed(correction))
    assert state.sitting(1).tiebreak == winners


def test_a_tie_and_a_conflict_are_settled_apart():
    state = scored("1=4 2=2 3=2 4=1")
    first = state.sitting(1).scores
    do(state, scoring.submit, 1, 1, {1: 0, 2: 1, 3: 2, 4: 3})
    do(state, scoring.score, 1, (), tiebreak=["3"])
    assert state.sitting(1).rivals
    do(state, scoring.submit, 1, 1, first, first)
    assert (state.sitting(1).rivals, state.sitting(1).tiebreak) == ((), (3,))


def test_the_conflict_of_a_closed_table_stops_the_rotation():
    state = scored()
    do(state, scoring.submit, 1, 1, {1: 0, 2: 1, 3: 2, 4: 3})
    do(state, people.close, 1)
    do(state, scoring.score, 2, typed("5=4 6=3 7=2 8=1"))
    do(state, scoring.score, 3, typed("9=4 10=3 11=2 12=1"))
    with pytest.raises(FacilitatorError, match=r"(?s)sent for table 1.*score 1 1=N 2=N 3=N 4=N"):
        rotation.rotate(state)


@pytest.mark.parametrize("text", ["1=1212 2=2 3=2 4=4", "1=0 2=0 3=0 4=0"])
def test_a_doubt_outlasts_a_tie_and_a_rotation_until_it_is_confirmed(text):
    state = scored(text)
    do(state, scoring.score, 1, (), tiebreak=["2"])
    do(state, scoring.submit, 1, 1, dict(state.sitting(1).scores), by_table=True)
    assert "Check table 1" in " ".join(as_notes(do(state, rotation.rotate, force=True).warnings))
    assert "Check table 1 in round 1" in open_concerns(state)
    do(state, scoring.score, 1, typed(text), 1)
    assert not open_concerns(state)


def test_the_true_card_overrules_the_seats_that_a_phone_named():
    state = guessed()
    do(state, scoring.submit, 2, 2, {1: 6, 2: 4, 7: 3, 8: 1}, by_table=True)
    notes = as_notes(do(state, scoring.score, 2, typed("3=6 2=4 7=3 8=1")).warnings)
    assert (state.sitting(2).scores, state.seats()[1]) == ({2: 4, 3: 6, 7: 3, 8: 1}, 1)
    assert notes == ["The score of 6 is taken off Player 1."]
    with pytest.raises(FacilitatorError, match="Player 3 is at table 2"):
        scoring.score(state, 1, typed("3=1 4=1 9=1 10=1"))


def test_a_phone_may_leave_a_guess_out_and_it_stays_a_guess():
    state = guessed()
    do(state, scoring.submit, 2, 2, {2: 4, 7: 3, 8: 1}, by_table=True)
    assert (state.sitting(2).assumed, state.sitting(2).missing) == ({1}, True)


def test_a_trick_may_name_only_some_of_its_players_and_one_who_has_left():
    state = started(12)
    do(state, people.leave, "2")
    dispute = do(state, judge_trick, 1, "7H AH 2D", by=["?", "2", "?"]).event
    assert (dispute.by, dispute.players_by_position, dispute.seated) == ((), {2: 2}, (1, 2, 3, 4))


def test_a_note_can_be_about_an_earlier_round_but_not_a_later():
    state = guessed()
    assert do(state, disputes.note, "Laughter", 2, 1).event.round == 1
    with pytest.raises(FacilitatorError, match="Round 3"):
        disputes.note(state, "Laughter", None, 3)
