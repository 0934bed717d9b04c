from facilitator.report.figures import Figures
from facilitator.report.telling import telling_disputes, telling_notes
from facilitator.session.actions import disputes
from tests.debrief.small_session import STEPS, dispute, played
from tests.printing.paper import pieces
from tests.support import do


def busy():
    """Round 2, with 501 disputes and notes. All but two disputes are ones on which the rules agree."""
    state = played(STEPS[:8])
    for number in range(499):
        do(state, dispute(1 + number % 3, f"{2 + number % 3}S 5S 6S 7S"))
        do(state, disputes.note, f"Remark {number} on a table that was rather lively.", 1)
    do(state, dispute(2, "7H AH 2D 5H", taken=3))
    do(state, disputes.note, "Quiet.", 3)
    return state


def test_of_many_the_telling_ones_are_shown_and_the_rest_counted():
    state = busy()
    figures = Figures(state)
    cases, notes = telling_disputes(figures.cases), telling_notes(figures)
    assert len(cases) == 8
    assert {case.prevailed for case in cases if len(case.winners) > 1} == {"table", "visitors"}
    assert {case.dispute.table for case in cases} == {1, 2, 3}
    assert len(notes) == 30
    assert {note.table for note in notes} == {1, 2, 3}
    body = pieces(state, "report")[0].layout.body
    assert f"Of {len(state.disputes)} disputes, here are 8" in body
    assert "Of 501 notes, here are 30" in body
    assert body.count("rather lively") == 28


def test_of_a_few_all_are_shown():
    state = played()
    assert telling_notes(Figures(state)) == state.notes
    assert "The export has them all" not in pieces(state, "report")[0].layout.body
