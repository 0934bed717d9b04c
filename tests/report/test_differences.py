from fractions import Fraction
from random import Random

import pytest

from facilitator.debrief.answer_charts import habit_bars
from facilitator.debrief.answer_notes import answer_notes
from facilitator.report.answer_charts import mean_bar
from facilitator.report.differences import chance, differences
from facilitator.session.answers.box import Box
from facilitator.session.answers.items import ITEMS, Slip
from facilitator.session.answers.tallies import rounded, tallies_of
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.voice import ENGLISH_VOICE
from tests.support import planned


def answered(item, choices):
    return tallies_of(Box().adding([Slip(ITEMS[item].slip, {item: choice}) for choice in choices], []))


def test_fishers_lady_tasting_tea():
    assert chance(4, 4, 0, 4) == Fraction(2, 70)
    assert chance(3, 4, 1, 4) == Fraction(34, 70)
    assert chance(2, 4, 2, 4) == 1


def test_unequal_sides_count_only_what_is_as_unlikely():
    # Of C(7, 2) = 21 ways, the smaller side has both in 1, one in 10 and none in 10.
    assert chance(2, 2, 0, 5) == Fraction(1, 21)


def test_a_gap_that_looks_large_in_small_groups_is_not_claimed():
    few = [answered("useful", [5] * 5 + [1]), answered("useful", [5] + [1] * 5)]
    assert differences(few) == (True, [])
    many = [answered("useful", [4] * 25 + [3] * 5), answered("useful", [5] * 5 + [3] * 25)]
    assert differences(many).clear == [(0, "useful", None, 25, 30, 5, 30)]


def test_hidden_answers_are_in_no_test():
    assert differences([answered("feeling", [1] * 40), answered("feeling", [2] * 4)]) == (False, [])


def test_groups_that_are_alike_are_seldom_called_different():
    rng = Random(1)

    def group():
        slips = [Slip(i.slip, {i.id: rng.choice(i.numbers)}) for i in ITEMS.values() for _ in range(24)]
        return tallies_of(Box().adding(slips, []))

    assert sum(bool(differences([group() for _ in range(3)]).clear) for _ in range(100)) <= 2


@pytest.mark.parametrize(
    ("total", "count", "places", "value"), [(13, 4, 1, 3.3), (100, 8, 0, 13), (1, 3, 2, 0.33)]
)
def test_a_half_goes_up(total, count, places, value):
    assert rounded(total, count, places) == value


@pytest.mark.parametrize(("fours", "people", "shown"), [(2, 8, "3.3"), (3, 20, "3.2"), (9, 20, "3.5")])
def test_slide_notes_and_report_round_a_mean_alike(fours, people, shown):
    ratings = [4] * fours + [3] * (people - fours)
    slips = [Slip("second", {"ask_then": rating, "ask_now": rating}) for rating in ratings]
    tallies = tallies_of(Box().adding(slips, []))
    [chart] = habit_bars(tallies, ENGLISH, children=False)
    assert [bar.figure for bar in chart.bars] == [shown, shown]
    assert f"{shown} before today and {shown} now" in str(answer_notes(tallies, planned(12).setup.plan))
    assert shown in mean_bar(tallies.items["ask_now"], ENGLISH_VOICE)
