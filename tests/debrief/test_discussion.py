from dataclasses import replace
from gettext import NullTranslations
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.debrief.discussion import discussion, question_warnings, with_time_left
from facilitator.files.questions import bank_for
from facilitator.messages.questions import NoTimeToAsk
from facilitator.session.planning.agenda import DEBRIEF, agenda
from facilitator.session.planning.plan import Audience, OwnSlide, QuestionChoice, Theme
from facilitator.session.planning.questions import STEPS
from facilitator.wording.catalogue import ENGLISH, Translator
from tests.support import planned


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


def talk_of(state, t=ENGLISH):
    return discussion(state.setup, bank_for(state.setup.plan), t)


def ids(talk):
    return [line.id for question in talk.questions for line in question.lines]


def lasting(state, minutes):
    return replace(state, setup=replace(state.setup, plan=replace(state.setup.plan, minutes=minutes)))


def check_the_clock(talk):
    """What holds however short the time is."""
    ends = [span.start + span.share.minutes for span in talk.spans.values()]
    assert [span.start for span in talk.spans.values()] == [talk.phases[0].start, *ends[:-1]]
    assert ends[-1] == talk.phases[0].start + talk.minutes
    assert all(part.minutes >= 2.5 * len(part.spoken) for part in talk.parts)
    assert talk.parts[STEPS.index("life")].spoken
    assert all(part.questions or part.later for part in talk.parts)


@pytest.mark.parametrize("answers", [False, True])
@pytest.mark.parametrize("audience", get_args(Audience))
def test_the_timing_rules_hold_for_every_length(audience, answers):
    state, counts = planned(audience=audience, answers=answers), {}
    for minutes in range(30, 181):
        session = lasting(state, minutes)
        talk, course = talk_of(session), agenda(session.setup)
        check_the_clock(talk)
        assert talk.phases == course.items[-5:]
        assert talk.spans["feelings"].start == talk.phases[3].start
        assert talk.spans["next"].start == talk.phases[4].start
        own = {step: talk.spans[step].share.own_minutes for step in STEPS}
        assert min(own.pop("feelings"), own.pop("life")) >= max(*own.values(), 3), minutes
        assert 1 <= len(talk.concepts) <= 2
        assert talk.exercises or minutes < (60 if answers else 40)
        if answers and minutes >= 45:
            assert (talk.spans["reflection"].share.slip, talk.spans["next"].share.slip) == (True, True)
        counts[minutes] = len(talk.questions)
    assert counts[90] == counts[180] == max(counts.values()) == 8


@pytest.mark.parametrize("planned_minutes", [45, 60, 90])
@pytest.mark.parametrize("audience", ["children", "workplace"])
def test_the_time_left_never_changes_a_number_and_more_of_it_asks_nothing_new(audience, planned_minutes):
    state = planned(audience=audience, minutes=planned_minutes)
    whole, asked = talk_of(state), set()
    for minutes in range(5, 70):
        talk = talk_of(with_time_left(state, minutes))
        check_the_clock(talk)
        assert talk.minutes == minutes
        assert [(q.number, q.lines) for q in talk.questions] == [(q.number, q.lines) for q in whole.questions]
        assert asked <= (asked := {question.number for question in talk.spoken})
        if minutes >= whole.minutes:
            assert (talk.spoken, talk.concepts) == (whole.spoken, whole.concepts)


@given(
    minutes=st.integers(10, 200),
    left=st.none() | st.integers(5, 60),
    times=st.dictionaries(st.sampled_from([*DEBRIEF, *STEPS]), st.integers(1, 30), max_size=11),
    own=st.integers(0, 4),
    pin=st.sampled_from([(), ("welcome",), ("stakes", "host-did")]),
    after=st.lists(st.sampled_from([*DEBRIEF, *STEPS]), max_size=5),
    answers=st.booleans(),
)
def test_any_wishes_keep_to_the_clock(minutes, left, times, own, pin, after, answers):
    state = planned(
        8,
        minutes=minutes,
        step_minutes=tuple(times.items()),
        questions=QuestionChoice(add=tuple(f"Why {n}?" for n in range(own)), pin=pin),
        slides=tuple(OwnSlide("Ours", after=place) for place in after),
        answers=answers,
    )
    assert sum(item.minutes for item in agenda(state.setup).items) == minutes
    talk = talk_of(with_time_left(state, left))
    check_the_clock(talk)
    assert talk.minutes == (left or agenda(state.setup).debrief_minutes)
    assert {*pin, *(f"own-{n + 1}" for n in range(own))} <= set(ids(talk))


def test_steps_get_the_minutes_that_the_plan_gives_them():
    times = {"feelings": 6, "life": 10, "reflection": 5, "what-if": 4}
    talk = talk_of(planned(minutes=75, step_minutes=tuple(times.items())))
    assert {slot: talk.spans[slot].share.minutes for slot in times} == times


def test_own_and_pinned_questions_come_first_and_dropped_ones_never():
    wishes = QuestionChoice(add=("Are you 100% sure?",), drop=("one-word", "case"), pin=("stakes", "welcome"))
    state = planned(questions=wishes)
    assert {"stakes", "welcome", "own-1"} <= {q.lines[0].id for q in talk_of(state).spoken}
    assert talk_of(with_time_left(state, 5)).spoken[0].lines[0].text == "Are you 100% sure?"
    assert not {"one-word", "case"} & set(ids(talk_of(lasting(state, 180))))
    assert question_warnings(state.setup, bank_for(state.setup.plan)) == []


def test_own_questions_without_time_are_printed_and_warned_of():
    state = planned(minutes=45, questions=QuestionChoice(add=tuple(f"Why {n}?" for n in range(5))))
    assert len(talk_of(state).questions) == 6
    assert question_warnings(state.setup, bank_for(state.setup.plan)) == [NoTimeToAsk((4, 5, 6), 17)]


@pytest.mark.parametrize("theme", get_args(Theme))
@pytest.mark.parametrize("audience", get_args(Audience))
def test_reading_aloud_slowly_leaves_most_of_each_step_to_the_players(audience, theme):
    words_a_minute = 120
    for minutes in (45, 60, 90):
        talk = talk_of(planned(8, audience=audience, theme=theme, minutes=minutes))
        read = {part.step: [line.text for q in part.spoken for line in q.lines] for part in talk.parts}
        read["concepts"] = [text for c in talk.concepts for text in (*c.points, c.say, c.exercise)]
        for slot, texts in read.items():
            assert len(" ".join(texts).split()) / words_a_minute <= talk.spans[slot].share.minutes / 3


def test_another_language_has_the_same_questions_under_the_same_numbers():
    state = planned(minutes=90)
    english, other = talk_of(state), talk_of(state, Translator("xx", Shouting()))
    assert [(q.number, [(x.text.upper(), x.role.upper()) for x in q.lines]) for q in english.questions] == [
        (q.number, [(x.text, x.role) for x in q.lines]) for q in other.questions
    ]
