import re
from typing import get_args

import pytest

from facilitator.errors import FacilitatorError
from facilitator.files.banks import load_bank
from facilitator.files.questions import bank_for
from facilitator.session.planning.plan import Audience, QuestionChoice, Theme
from facilitator.session.planning.questions import STEPS, TOPICS, Role
from facilitator.wording.secret import spoiler
from scripts.bank_texts import bank_texts
from tests.support import make_plan

AUDIENCES = get_args(Audience)


def changed(**wishes):
    return bank_for(make_plan(questions=QuestionChoice(**wishes)))


@pytest.mark.parametrize("audience", AUDIENCES)
def test_a_bank_covers_every_step_topic_and_role(audience):
    questions = load_bank(audience).questions
    assert len({q.id for q in questions}) == len({q.text for q in questions}) == len(questions) >= 20
    assert {q.step for q in questions} == set(STEPS)
    assert {topic for q in questions for topic in q.topics} == set(TOPICS)
    assert {q.role for q in questions} == {None, *get_args(Role)}


@pytest.mark.parametrize("audience", AUDIENCES)
def test_a_bank_is_mostly_its_own(audience):
    others = {q.text for other in AUDIENCES if other != audience for q in load_bank(other).questions}
    assert sum(q.text not in others for q in load_bank(audience).questions) >= 20


@pytest.mark.parametrize("audience", AUDIENCES)
def test_reflection_prompts_cover_every_topic_and_hint_at_nothing(audience):
    assert {topic for prompt in load_bank(audience).reflection for topic in prompt.topics} == set(TOPICS)
    for prompt in load_bank(audience).reflection:
        assert spoiler(prompt.text) is None
        assert not any(word in prompt.text.lower() for word in ("rule", "differ", "wrong", "cheat"))


@pytest.mark.parametrize("theme", get_args(Theme))
@pytest.mark.parametrize("audience", AUDIENCES)
def test_every_theme_teaches_culture_with_a_case_of_its_own(audience, theme):
    bank = load_bank(audience, theme)
    [story] = [q.story for q in bank.questions if q.story]
    others = (load_bank(a, t) for a in AUDIENCES for t in get_args(Theme) if (a, t) != (audience, theme))
    assert story not in {q.story for other in others for q in other.questions}
    assert len({q.id for q in bank.questions}) == len(bank.questions)
    assert (len(bank.aims), len(set(bank.concepts))) == (3, 2)
    for concept in bank.concepts:
        assert "culture" in concept.say.lower()
        assert len(concept.points) == 3
        assert not re.search(r"\bD\W?I\W?E\b", str(concept))


def test_children_get_short_sentences_and_can_draw_or_circle():
    bank = load_bank("children")
    sentences = [s for q in bank.questions for s in q.text.replace("?", ".").split(".")]
    assert max(len(sentence.split()) for sentence in sentences) <= 15
    assert {"faces", "drawing"} <= {prompt.answer for prompt in bank.reflection}


def test_the_extractor_gets_what_players_see_once_and_not_the_facilitators_notes():
    texts = [text for text, _ in bank_texts()]
    assert len(texts) == len(set(texts))
    assert not any("%" in text for text in texts)
    for bank in map(load_bank, AUDIENCES):
        assert {q.text for q in (*bank.questions, *bank.reflection)} | set(bank.commitment) <= set(texts)
        assert all(a.follow_up in texts and a.listen_for not in texts for a in bank.advice.values())


def test_a_plan_adds_drops_and_pins():
    bank = changed(add=("Are you 100% sure?",), drop=("Could Talk",), pin=("stakes",))
    assert "could-talk" not in {q.id for q in bank.questions}
    assert "Are you 100% sure?" in {q.text for q in bank.questions}
    assert [q.id for q in bank.questions if q.pinned] == ["own-1", "stakes"]


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        ({"pin": ("stake",)}, "Did you mean “stakes”?"),
        ({"drop": ("zzz",)}, "facilitator debrief --list"),
        ({"drop": ("stakes",), "pin": ("stakes",)}, "both dropped and pinned"),
        ({"drop": ("could-talk", "stakes", "play-again")}, "the step “what-if”"),
    ],
)
def test_wishes_that_cannot_be_met_are_refused(wishes, said):
    with pytest.raises(FacilitatorError) as refusal:
        changed(**wishes)
    assert said in str(refusal.value)
