from gettext import NullTranslations
from typing import get_args

import pytest

from facilitator.debrief.discussion import discussion, with_time_left
from facilitator.files.questions import bank_for
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.plan import Audience, QuestionChoice
from facilitator.session.planning.questions import STEPS, TOPICS, Role
from facilitator.wording.catalogue import ENGLISH, Translator
from tests.support import planned


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


def talk_of(state, t=ENGLISH):
    return discussion(state.setup, bank_for(state.setup.plan), t)


def ids(talk):
    return [line.id for question in talk.questions for line in question.lines]


@pytest.mark.parametrize("audience", get_args(Audience))
def test_any_time_covers_every_step_topic_and_role_and_more_time_asks_more(audience):
    state = planned(audience=audience)
    bank = {question.id: question for question in bank_for(state.setup.plan).questions}
    counts = []
    for minutes in (*range(5, 46), 60, 120):
        talk = talk_of(with_time_left(state, minutes))
        asked = [bank[one] for one in ids(talk)]
        assert talk.minutes == minutes
        assert {q.step for q in asked} == set(STEPS)
        assert {topic for q in asked for topic in q.topics} == set(TOPICS)
        assert {q.role for q in asked} >= set(get_args(Role))
        assert [q.number for q in talk.questions] == list(range(1, len(talk.questions) + 1))
        counts.append(len(talk.questions))
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (7, 23)


@pytest.mark.parametrize("minutes", [45, 60, 90, 180])
def test_the_steps_fill_the_agendas_discussion_and_next_steps(minutes):
    state = planned(minutes=minutes)
    talk = talk_of(state)
    [begins] = [item.start for item in agenda(state.setup).items if item.phase == "discussion"]
    ends = [part.start + part.minutes for part in talk.parts]
    assert [part.start for part in talk.parts] == [begins, *ends[:-1]]
    assert ends[-1] == minutes


def test_too_little_time_is_flagged():
    assert talk_of(with_time_left(planned(), 6)).rushed
    assert not talk_of(planned()).rushed


def test_pinned_and_own_questions_are_asked_however_short_the_time_and_dropped_ones_never():
    wishes = QuestionChoice(add=("Are you 100% sure?",), drop=("silence", "been-new"), pin=("stakes",))
    state = planned(questions=wishes)
    short, long = (talk_of(with_time_left(state, minutes)) for minutes in (5, 200))
    assert {"stakes", "own-1"} <= set(ids(short))
    assert "Are you 100% sure?" in [line.text for one in short.questions for line in one.lines]
    assert not {"silence", "been-new"} & set(ids(long))
    assert "two-words" in ids(long)


def test_another_language_has_the_same_questions_under_the_same_numbers():
    state = planned(minutes=90)
    english, other = talk_of(state), talk_of(state, Translator("xx", Shouting()))
    assert [(q.number, [(x.text.upper(), x.role.upper()) for x in q.lines]) for q in english.questions] == [
        (q.number, [(x.text, x.role) for x in q.lines]) for q in other.questions
    ]


@pytest.mark.parametrize("audience", get_args(Audience))
def test_every_question_has_a_minute_unless_the_notes_say_otherwise(audience):
    for minutes in range(5, 46):
        talk = talk_of(with_time_left(planned(audience=audience), minutes))
        assert sum(part.minutes for part in talk.parts) == sum(phase.minutes for phase in talk.phases[-2:])
        assert talk.rushed == any(part.minutes < len(part.questions) for part in talk.parts[:-1])


def test_a_short_lesson_has_time_for_the_three_roles():
    talk = talk_of(planned(23, audience="children", minutes=50))
    assert [part.minutes for part in talk.parts] == [1, 3, 1, 1, 1, 2]
    assert (talk.brisk, talk.rushed) == (True, False)
