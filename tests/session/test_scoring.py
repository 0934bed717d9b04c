import pytest

from facilitator.errors import FacilitatorError
from facilitator.session.actions import rotation, scoring
from tests.support import do, started, typed


@pytest.mark.parametrize("text", ["-1", "two", "1.5", "", "1e3", "²", "10000"])
def test_only_a_whole_number_is_a_score(text):
    with pytest.raises(FacilitatorError, match="not a score"):
        scoring.parse_score(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1=1 2=1 3=1 5=1", "facilitator move 5 1"),
        ("1=1 2=1 3=1", "no score for Player 4"),
        ("1=1 1=2 3=1 4=1", "Player 1 is given twice"),
        ("1=1 2=1 3=1 99=1", "no player “99”"),
    ],
)
def test_a_result_must_be_for_the_tables_players(text, message):
    with pytest.raises(FacilitatorError, match=message):
        scoring.score(started(8), 1, typed(text))


def test_a_correction_changes_totals_and_leaves_announced_seats():
    state = started(8)
    do(state, scoring.score, 1, typed("1=4 2=3 3=2 4=1"))
    do(state, scoring.score, 2, typed("5=4 6=3 7=2 8=1"))
    do(state, rotation.rotate)
    seats = state.seats()
    do(state, scoring.score, 1, typed("1=0 2=3 3=2 4=5"), 1)
    assert (state.seats(), state.totals()[1], state.totals()[4]) == (seats, 0, 5)
    assert [(c.round, c.table, c.before[1], c.after[1]) for c in state.corrections] == [(1, 1, 4, 0)]


def test_a_score_settles_assumed_seats():
    state = started(12)
    do(state, rotation.rotate, force=True)
    assert state.sitting(2).players == (1, 2, 7, 8)
    do(state, scoring.score, 2, typed("3=1 2=1 5=1 8=2"))
    assert (state.sitting(2).players, state.sitting(2).assumed) == ((2, 3, 5, 8), frozenset())
    assert (state.seats()[1], state.seats()[7]) == (1, 3)
    assert 1 in state.sitting(1).assumed
    with pytest.raises(FacilitatorError, match="facilitator move 3 1"):
        scoring.score(state, 1, typed("3=1 4=1 9=1 10=1"))


@pytest.mark.parametrize(
    ("edition", "text", "doubted"),
    [
        ("four-groups", "1=9 2=6 3=3 4=3", False),
        ("four-groups", "1=9 2=6 3=3 4=2", True),
        ("play-by-the-rules", "1=9 2=6 3=3 4=0", False),
        ("play-by-the-rules", "1=90 2=6 3=3 4=0", True),
        ("play-by-the-rules", "1=0 2=0 3=0 4=0", True),
        ("five-tricks", "1=2 2=1 3=1 4=0", False),
        ("five-tricks", "1=14 2=1 3=1 4=0", True),
    ],
)
def test_an_unlikely_total_is_taken_with_a_warning(edition, text, doubted):
    decision = scoring.score(started(8, edition), 1, typed(text))
    assert decision.event
    assert bool(decision.warnings) == doubted


def test_a_second_result_from_a_form_is_a_conflict_until_someone_who_saw_it_decides():
    state, first, second = started(6), {1: 3, 2: 2, 3: 1}, {1: 1, 2: 2, 3: 3}
    do(state, scoring.submit, 1, 1, first)
    assert do(state, scoring.submit, 1, 1, first).event is None
    do(state, scoring.submit, 1, 1, second)
    assert (state.sitting(1).scores, state.sitting(1).rivals) == (first, (second,))
    assert rotation.outlook_of(state, state.current()).contested == [1]
    do(state, scoring.submit, 1, 1, second, first)
    assert (state.sitting(1).scores, state.sitting(1).rivals) == (second, ())
