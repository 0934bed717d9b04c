"""Reading rulesets/questions: a bank for each audience, a file for each theme, and the concepts.

An audience's file has `aims` (the two that every theme has), `reflection` (prompts, each with its `text`,
`topics` and the room for an `answer`: word, lines, faces or drawing), `explanations` (what to listen for
before the reveal), `commitment` (the prompts of the card to take home) and `steps` (each with `listen_for`,
`follow_up`, an `activity`, and `questions` with the most valuable first).

A theme's file has the `link` to real life, and for each audience an `aim`, two `concepts`, `listen_for`,
`questions`, and a `case` with its `story`, its question as `text`, and what lies `underneath`.

A concept has a `title`, the `picture` in words, three `points`, `say`, `exercise` and `credit`. `children`
replaces any of these.

A question has an `id`, which plans rely on and which therefore never changes, and a `text`. It may have
`topics` (word, expected, noticed, response, silence) and a `role` (visitors, hosts, observers). The English
texts are the catalogues' message ids, so a reworded question needs translating again.
"""

from functools import cache
from typing import Any, get_args

from facilitator.files.findings import Findings
from facilitator.files.keys import Key, choice_key, read_keys, read_list, read_nested, text_key, text_of
from facilitator.files.values import choice
from facilitator.files.yaml_nodes import load_yaml
from facilitator.resources import RULESETS
from facilitator.session.planning.plan import Audience, Theme
from facilitator.session.planning.questions import (
    STEPS,
    TOPICS,
    Advice,
    Answer,
    Bank,
    Concept,
    ConceptId,
    Prompt,
    Question,
    Role,
)

_LONGEST = 500


def _text(about: str) -> Key:
    return text_key(about, _LONGEST)


def _texts(about: str) -> Key:
    return Key(about, lambda node: read_list(node, text_of), {})


def _choices(about: str, allowed: tuple[str, ...]) -> Key:
    return Key(about, lambda node: read_list(node, lambda item: choice(text_of(item), list(allowed))), {})


def _nested(about: str, keys: dict[str, Key]) -> Key:
    return Key(about, lambda node: read_nested(node, keys), {})


def _list_of(about: str, keys: dict[str, Key]) -> Key:
    return Key(about, lambda node: read_list(node, lambda item: read_nested(item, keys)), {})


_TOPICS = _choices("Which of the five topics it covers.", TOPICS)
_QUESTIONS = _list_of(
    "The most valuable first.",
    {
        "id": _text("What a plan drops or pins it by. Never changed."),
        "text": _text("The question."),
        "topics": _TOPICS,
        "role": choice_key("Who it is for. Default: everyone.", get_args(Role)),
    },
)
_STEP = _nested(
    "A step.",
    {
        "listen_for": _text("For the facilitator's notes. For real life, it is the theme's."),
        "follow_up": _text("A question for the facilitator to ask aloud."),
        "activity": _text("For a long step."),
        "questions": _QUESTIONS,
    },
)
_BANK_KEYS = {
    "aims": _texts("Those that every theme has."),
    "reflection": _list_of(
        "The private page, which must hint at nothing.",
        {
            "text": _text("The prompt."),
            "answer": choice_key("The room for an answer.", get_args(Answer)),
            "topics": _TOPICS,
        },
    ),
    "explanations": _text("What to listen for before the reveal."),
    "commitment": _texts("The prompts of the card to take home."),
    "steps": _nested("The six steps.", dict.fromkeys(STEPS, _STEP)),
}
_THEME_KEYS = {"link": _text("The link to real life.")} | dict.fromkeys(
    get_args(Audience),
    _nested(
        "The theme for one audience.",
        {
            "aim": _text("The last of the aims."),
            "concepts": _choices("The more valuable first.", get_args(ConceptId)),
            "listen_for": _text("In the real-life step."),
            "questions": _QUESTIONS,
            "case": _nested("A short case.", {key: _text(key) for key in ("story", "text", "underneath")}),
        },
    ),
)
_CONCEPT = {key: _text(key) for key in ("title", "picture", "say", "exercise", "credit")} | {
    "points": _texts("One for each number in the picture.")
}
_CONCEPT_KEYS = dict.fromkeys(
    get_args(ConceptId), _nested("A concept.", _CONCEPT | {"children": _nested("In their words.", _CONCEPT)})
)


@cache
def _read(name: str) -> dict[str, Any]:
    keys = _CONCEPT_KEYS if name == "concepts" else _THEME_KEYS if name.startswith("themes/") else _BANK_KEYS
    findings = Findings()
    values = read_keys(load_yaml(RULESETS / "questions" / f"{name}.yaml", findings), keys, findings).values
    findings.refuse_if_any()
    return values


@cache
def load_bank(audience: Audience, theme: Theme = "culture") -> Bank:
    """The bank as it comes with the install. For a session, use `questions.bank_for`."""
    general, themed = _read(audience), _read(f"themes/{theme}")[audience]
    steps = {step: dict(general["steps"][step]) for step in STEPS}
    case = {"id": "case", "story": themed["case"]["story"], "text": themed["case"]["text"]}
    first, *others = themed["questions"]
    # Children find their own stories more easily once they have heard one.
    opening = [case, first] if audience == "children" else [first, case]
    steps["life"] |= {
        "listen_for": themed["listen_for"],
        "questions": [*opening, *others, *steps["life"]["questions"]],
    }
    return Bank(
        aims=(*general["aims"], themed["aim"]),
        link=_read(f"themes/{theme}")["link"],
        reflection=tuple(Prompt(**prompt) for prompt in general["reflection"]),
        explanations=general["explanations"],
        questions=tuple(
            Question(step=step, **keys) for step in STEPS for keys in steps[step].pop("questions")
        ),
        advice={step: Advice(**steps[step]) for step in STEPS},
        concepts=tuple(_concept(name, audience) for name in themed["concepts"]),
        underneath=themed["case"]["underneath"],
        commitment=general["commitment"],
    )


def _concept(name: ConceptId, audience: Audience) -> Concept:
    keys = dict(_read("concepts")[name])
    for_children = keys.pop("children")
    return Concept(name, **(keys | for_children if audience == "children" else keys))
