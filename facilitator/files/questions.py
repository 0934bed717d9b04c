"""The question banks in rulesets/questions, and a plan's changes to them."""

from dataclasses import replace
from functools import cache
from typing import Any, get_args

from facilitator.errors import PlanError, Problems
from facilitator.files.findings import Findings
from facilitator.files.keys import Key, choice_key, read_keys, read_list, read_nested, text_key, text_of
from facilitator.files.values import choice, did_you_mean, quoted, squeezed
from facilitator.files.yaml_nodes import Node, load_yaml
from facilitator.resources import RULESETS
from facilitator.session.planning.plan import Audience, Plan
from facilitator.session.planning.questions import STEPS, TOPICS, Advice, Answer, Bank, Prompt, Question, Role
from facilitator.wording.phrases import listed

_LIST_IDS = "Without it in the plan, `facilitator debrief --list` shows every id."


def _list_of(about: str, keys: dict[str, Key]) -> Key:
    return Key(about, lambda node: read_list(node, lambda item: read_nested(item, keys)), {})


def _topics(node: Node) -> tuple[str, ...]:
    return read_list(node, lambda item: choice(text_of(item), list(TOPICS)))


_QUESTION_KEYS = {
    "id": text_key("What a plan drops or pins it by. Never changed."),
    "text": text_key("The question."),
    "topics": Key("Which of the five topics it covers.", _topics, {}),
    "role": choice_key("Who it is for. Default: everyone.", get_args(Role)),
}
_STEP_KEYS = {
    "listen_for": text_key("For the facilitator's notes."),
    "follow_up": text_key("A question for the facilitator to ask aloud."),
    "questions": _list_of("The most valuable first.", _QUESTION_KEYS),
}
_STEPS: dict[str, Key] = dict.fromkeys(STEPS, Key("A step.", lambda node: read_nested(node, _STEP_KEYS), {}))
_BANK_KEYS = {
    "reflection": _list_of(
        "The private page, which must hint at nothing.",
        {"text": text_key("The prompt."), "answer": choice_key("The room for an answer.", get_args(Answer))},
    ),
    "explanations": text_key("What to listen for before the reveal."),
    "commitment": Key("The prompts of the card to take home.", lambda node: read_list(node, text_of), {}),
    "steps": Key("The six steps.", lambda node: read_nested(node, _STEPS), {}),
}


@cache
def load_bank(audience: Audience) -> Bank:
    """The bank as it comes with the install. For a session, use `bank_for`."""
    findings = Findings()
    root = load_yaml(RULESETS / "questions" / f"{audience}.yaml", findings)
    values = read_keys(root, _BANK_KEYS, findings).values
    findings.refuse_if_any()
    steps: dict[str, dict[str, Any]] = values["steps"]
    return Bank(
        reflection=tuple(Prompt(**prompt) for prompt in values["reflection"]),
        explanations=values["explanations"],
        questions=tuple(Question(step=step, **one) for step in STEPS for one in steps[step]["questions"]),
        advice={step: Advice(steps[step]["listen_for"], steps[step]["follow_up"]) for step in STEPS},
        commitment=values["commitment"],
    )


def bank_for(plan: Plan) -> Bank:
    """The audience's bank with the plan's questions added, dropped and pinned. Raises if it cannot be."""
    bank, wishes = load_bank(plan.audience), plan.questions
    ids = {squeezed(question.id): question.id for question in bank.questions}
    problems = [
        _refusal(
            f"There is no question {quoted(text)} for the audience “{plan.audience}”.",
            did_you_mean(text, ids.values()) + _LIST_IDS,
        )
        for text in dict.fromkeys((*wishes.drop, *wishes.pin))
        if squeezed(text) not in ids
    ]
    dropped, pinned = (
        {ids[spelling] for spelling in map(squeezed, texts) if spelling in ids}
        for texts in (wishes.drop, wishes.pin)
    )
    problems += [
        _refusal(f"The question “{both}” is both dropped and pinned.", "Take it out of one of the two.")
        for both in sorted(dropped & pinned)
    ]
    problems += _gaps(bank, dropped)
    if problems:
        raise problems[0] if len(problems) == 1 else Problems(problems)
    kept = [replace(one, pinned=one.id in pinned) for one in bank.questions if one.id not in dropped]
    own = [
        Question(f"own-{number}", "life", text, pinned=True)
        for number, text in enumerate(dict.fromkeys(filter(None, wishes.add)), 1)
    ]
    return replace(bank, questions=tuple(sorted(kept + own, key=lambda one: STEPS.index(one.step))))


def _gaps(bank: Bank, dropped: set[str]) -> list[PlanError]:
    """Every packet has all six steps and all five topics."""
    needs = {f"for the step “{step}”": [q.id for q in bank.questions if q.step == step] for step in STEPS}
    needs |= {
        f"about {about}": [q.id for q in bank.questions if topic in q.topics]
        for topic, about in TOPICS.items()
    }
    return [
        _refusal(
            f"With these dropped, no question is left {need}.", f"Keep {listed(map(quoted, ids), 'or')}."
        )
        for need, ids in needs.items()
        if dropped.issuperset(ids)
    ]


def _refusal(cause: str, remedy: str) -> PlanError:
    return PlanError(cause, remedy, key="questions")


def bank_texts() -> list[tuple[str, str]]:
    """For the catalogue extractor: every bank text that is translated, with a note for translators."""
    notes: dict[str, list[str]] = {}
    for audience in get_args(Audience):
        bank = load_bank(audience)
        kinds = {
            "Private reflection page, which must not hint that rules differ": [
                p.text for p in bank.reflection
            ],
            "Question for a table to discuss": [question.text for question in bank.questions],
            "Question that the facilitator asks aloud": [advice.follow_up for advice in bank.advice.values()],
            "Opening words that a player completes on a card": list(bank.commitment),
        }
        for kind, texts in kinds.items():
            for text in texts:
                notes.setdefault(text, [kind]).append(audience)
    return [(text, f"{kind}. For: {', '.join(audiences)}.") for text, (kind, *audiences) in notes.items()]
