import re
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.messages.agenda import DebriefDoesNotFit
from facilitator.session.planning.agenda import DEBRIEF, agenda
from facilitator.session.planning.layout import lay_out
from facilitator.session.planning.plan import Audience
from facilitator.wording.terminal import as_notes
from tests.support import make_plan

AUDIENCES = get_args(Audience)


def fitted(players=24, **changes):
    return agenda(lay_out(make_plan(players, **changes)))


@given(
    minutes=st.integers(10, 100) | st.integers(10, 1440),
    rounds=st.none() | st.integers(1, 50),
    round_minutes=st.sampled_from([0.5, 2, 3.5, 5, 60]),
    audience=st.sampled_from(AUDIENCES),
)
def test_any_agenda_adds_up_and_keeps_a_third_for_the_debrief(minutes, rounds, round_minutes, audience):
    found = fitted(minutes=minutes, rounds=rounds, round_minutes=round_minutes, audience=audience)
    assert sum(item.minutes for item in found.items) == minutes
    assert 3 * found.debrief_minutes >= minutes
    assert all(item.minutes >= 1 for item in found.items)
    assert all(one.start + one.minutes == then.start for one, then in pairwise(found.items))
    assert [item.round for item in found.items if item.phase == "round"] == list(range(1, found.rounds + 1))
    assert tuple(item.phase for item in found.items if item.debrief) == DEBRIEF
    assert found.warnings or rounds in (None, found.rounds)


@pytest.mark.parametrize("audience", AUDIENCES)
def test_three_or_four_rounds_fit_an_hour(audience):
    found = fitted(audience=audience)
    assert found.rounds in (3, 4)
    assert not found.warnings


def test_children_practise_longer_and_still_play_three_rounds_in_fifty_minutes():
    assert fitted(audience="children").minutes_of("practice") > fitted().minutes_of("practice")
    assert fitted(23, audience="children", minutes=50).rounds == 3


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("round_minutes", [3, 5, 8])
def test_unless_the_plan_sets_rounds_the_debrief_comes_first(audience, round_minutes):
    setup = lay_out(make_plan(40, audience=audience, round_minutes=round_minutes))
    for minutes in range(30, 181):
        course = agenda(replace(setup, plan=replace(setup.plan, minutes=minutes)))
        assert 2 <= course.rounds <= 4
        assert course.debrief_minutes / minutes >= (0.4 if minutes >= 60 else 1 / 3)


def test_rounds_that_the_plan_sets_are_played_with_a_third_for_the_debrief():
    assert (fitted(minutes=90, rounds=6).rounds, fitted(minutes=90, rounds=6).debrief_minutes) == (6, 36)


def test_own_step_times_cost_a_round_that_was_not_asked_for_and_are_warned_of_if_that_is_not_enough():
    roomy = fitted(step_minutes=(("life", 25),))
    assert (fitted().rounds, roomy.rounds, roomy.warnings) == (3, 2, ())
    assert fitted(step_minutes=(("discussion", 30),)).minutes_of("discussion") == 30
    assert fitted(step_minutes=(("life", 40),)).warnings == (DebriefDoesNotFit(39, 11),)


def test_rounds_that_do_not_fit_are_cut_and_each_offer_makes_them_fit():
    found = fitted(rounds=6)
    assert found.rounds == 4
    offers = re.findall(r"“(\w+): (\d+)”", as_notes(found.warnings)[0])
    assert [key for key, _ in offers] == ["minutes", "round_minutes"]
    for key, value in offers:
        mended = fitted(rounds=6, **{key: int(value)})
        assert (mended.rounds, mended.warnings) == (6, ())
    assert fitted(rounds=6, minutes=int(offers[0][1]) - 1).rounds == 5


def test_a_very_short_session_still_has_a_move_and_says_that_it_is_too_short():
    found = fitted(minutes=20)
    assert found.rounds == 2
    assert "too few" in as_notes(found.warnings)[0]


def test_one_round_is_warned_of():
    assert "nobody moves" in as_notes(fitted(rounds=1).warnings)[0]
