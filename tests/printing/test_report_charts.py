from collections import Counter
from xml.etree.ElementTree import fromstring

import pytest

from facilitator.printing.documents.report_pages import Pages
from facilitator.printing.drawing.bars import seat_counts
from facilitator.printing.drawing.canvas import windows
from facilitator.printing.drawing.mixes import mix_charts
from facilitator.printing.drawing.paths import path_charts
from facilitator.report.figures import Figures
from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play
from facilitator.wording.voice import ENGLISH_VOICE
from tests.debrief.small_session import played
from tests.support import do, planned


def words(charts):
    return Counter(text.text for chart in charts for text in fromstring(chart).iter("text"))


def hall(rounds, **plan):
    state = planned(180, "five-tricks", movement="mix", **plan)
    do(state, start_play)
    for _ in range(rounds - 1):
        do(state, rotation.rotate)
    return Figures(state)


@pytest.mark.parametrize("circuits", [1, 3])
def test_every_player_of_a_hall_is_drawn_in_every_round_in_type_that_can_be_read(circuits):
    figures = hall(4, circuits=circuits)
    marks = Pages(figures, ENGLISH_VOICE).marks
    paths = [chart for _, chart in path_charts(figures, marks, ENGLISH_VOICE)]
    mixes = list(mix_charts(figures, marks, ENGLISH_VOICE))
    numbers, letters = words(paths), words(mixes)
    assert {numbers[str(player)] for player in range(1, 181)} == {4}
    assert sum(letters[letter] for letter in "ABCDEFGHIJ") == 4 * 180
    for chart in map(fromstring, paths + mixes):
        assert float(chart.get("viewBox").split()[3]) < 700
        assert min(float(text.get("font-size")) for text in chart.iter("text")) >= 6.5


@pytest.mark.parametrize("rounds", range(2, 51))
def test_windows_leave_out_no_round_and_no_move(rounds):
    assert [number for run in windows(rounds, 6) for number in run] == list(range(1, rounds + 1))
    runs = windows(rounds, 7, overlap=1)
    assert [number for run in runs for number in run[1:]] == list(range(2, rounds + 1))
    assert all(2 <= len(run) <= 7 for run in runs)


def test_the_seats_of_the_small_session():
    assert seat_counts(Figures(played()))[3] == {"visitors": 10, "without_home": 1, "assumed": 0, "hosts": 1}


def test_the_standings_show_what_is_unknown_and_who_was_away():
    [rows] = Pages(Figures(played()), ENGLISH_VOICE).standings()
    lines = {line.number: (line.tables, line.scores, line.total) for [line] in rows}
    assert lines[1] == ("1 › 2 › 3", "5 · 6 · ?", "11+")
    assert lines[4] == ("1 › 1 › –", "0 · 3 · –", "3")


def test_two_columns_of_standings_hold_everyone_once():
    tables = Pages(hall(2), ENGLISH_VOICE).standings()
    assert sorted(line.number for rows in tables for row in rows for line in row if line) == [*range(1, 181)]
