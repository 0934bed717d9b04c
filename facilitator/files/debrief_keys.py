"""The plan's keys that shape the debrief and what is written after it."""

import re
from functools import partial
from typing import get_args

from facilitator.errors import InputError
from facilitator.files.keys import (
    TEXT,
    Key,
    choice_key,
    keys_schema,
    list_key,
    list_schema,
    minutes_key,
    read_list,
    read_nested,
    text_key,
    text_of,
    yes_no_key,
)
from facilitator.files.yaml_nodes import Node
from facilitator.messages import plans as m
from facilitator.session.planning.agenda import DEBRIEF
from facilitator.session.planning.plan import About, OwnSlide, QuestionChoice, Theme
from facilitator.session.planning.questions import STEPS
from facilitator.wording.secret import hint

MAX_PROMPTS = 4
MAX_SLIDES = 20
MAX_SLIDE_LINES = 6
_STEP_IDS: tuple[str, ...] = (*DEBRIEF, *STEPS)
_BEFORE_THE_REVEAL = DEBRIEF[: DEBRIEF.index("reveal")]


def _sentence(node: Node, longest: int) -> str:
    # A colon in a sentence makes YAML see a key and its value.
    if node.kind == "keys" and len(node.items) == 2 and node.items[1].kind == "text":
        node = Node("text", node.place, ": ".join(text_of(part, longest) for part in node.items))
    return text_of(node, longest)


def _question(node: Node) -> str:
    # One word before a colon is more likely a key, such as “text”, than the start of a question.
    return _sentence(node, 300) if node.items and " " in node.items[0].text else text_of(node, 300)


def _lines(node: Node, longest: int) -> tuple[str, ...]:
    """A list; or text with an item on each line, where a line that starts in lower case runs on."""
    if node.kind == "text":
        text = re.sub(r"(?<![.!?\n])\n(?=\w)", _line_break, node.text)
        lines = [line.strip().removeprefix("- ") for line in text.split("\n")]
        node = Node("list", node.place, items=[Node("text", node.place, line) for line in lines])
    return read_list(node, partial(_sentence, longest=longest))


def _line_break(end: re.Match[str]) -> str:
    return " " if end.string[end.end()].islower() else "\n"


def _lines_key(about: str, longest: int) -> Key:
    return Key(about, partial(_lines, longest=longest), list_schema(TEXT | {"maxLength": longest}))


def _without_hint(text: str) -> str:
    if words := hint(text):
        raise InputError(m.HintBeforeReveal(text, words))
    return text


def _prompts(node: Node) -> tuple[str, ...]:
    prompts = tuple(dict.fromkeys(read_list(node, lambda item: _without_hint(_question(item)))))
    if len(prompts) > MAX_PROMPTS:
        raise InputError(m.TooManyPrompts(len(prompts), MAX_PROMPTS))
    return prompts


_QUESTION_KEYS = {
    "add": list_key("Your own questions, as text.", _question),
    "drop": list_key("The ids of questions never to ask.", text_of, ","),
    "pin": list_key("The ids of questions always to ask.", text_of, ","),
    "reflection": Key(
        f"Up to {MAX_PROMPTS} prompts of your own for the page before the reveal.",
        _prompts,
        list_schema(TEXT),
    ),
}

_STEP_KEYS = dict.fromkeys(_STEP_IDS, minutes_key("Whole minutes.", 1, 240))


def _step_minutes(node: Node) -> tuple[tuple[str, int], ...]:
    minutes = read_nested(node, _STEP_KEYS)
    return tuple((step, minutes[step]) for step in _STEP_IDS if step in minutes)


_SLIDE_KEYS = {
    "title": text_key("The slide's heading.", 80),
    "lines": _lines_key(f"Up to {MAX_SLIDE_LINES} lines of text.", 160),
    "picture": text_key("A PNG, JPEG, GIF or WebP file of up to 10 MB. Relative to the plan."),
    "after": choice_key("The phase or step of the debrief that it follows. Default: life.", _STEP_IDS),
}


def _slide(node: Node) -> OwnSlide:
    slide = OwnSlide(**read_nested(node, _SLIDE_KEYS))
    if not (slide.title or slide.lines or slide.picture):
        raise InputError(m.EmptySlide())
    if len(slide.lines) > MAX_SLIDE_LINES:
        raise InputError(m.TooManySlideLines(len(slide.lines), MAX_SLIDE_LINES))
    if slide.after in _BEFORE_THE_REVEAL:
        for text in (slide.title, *slide.lines):
            _without_hint(text)
    return slide


def _slides(node: Node) -> tuple[OwnSlide, ...]:
    slides = read_list(node, _slide)
    if len(slides) > MAX_SLIDES:
        raise InputError(m.TooManySlides(len(slides), MAX_SLIDES))
    return slides


def _date(text: str) -> str:
    try:
        day = About(date=text).day
    except ValueError:
        raise InputError(m.NoSuchDay(text)) from None
    return day.isoformat() if day else text


_ABOUT_KEYS = {
    "date": text_key("Such as 2026-07-14. Any other form is shown as it is written.", 100, _date),
    "place": text_key("Where the session is held.", 200),
    "organisation": text_key("Who holds it.", 200),
    "facilitator": text_key("Who leads it.", 200),
    "reference": text_key("A project's or a course's number.", 200)._replace(
        schema={"type": ["string", "number"]}
    ),
    "aims": _lines_key("What the session is for.", 2000),
    "outcomes": _lines_key("What came of it, in your own words.", 2000),
}

DEBRIEF_KEYS = {
    "theme": choice_key(
        "The debrief's link to real life.",
        get_args(Theme),
        {"migration": "newcomers", "abroad": "exchange", "onboarding": "teams", "health care": "care"},
    ),
    "step_minutes": Key("Your own times for steps of the debrief.", _step_minutes, keys_schema(_STEP_KEYS)),
    "questions": Key(
        "Changes to the debrief's questions.",
        lambda node: QuestionChoice(**read_nested(node, _QUESTION_KEYS)),
        keys_schema(_QUESTION_KEYS),
    ),
    "slides": Key(f"Up to {MAX_SLIDES} slides of your own.", _slides, list_schema(keys_schema(_SLIDE_KEYS))),
    "answers": yes_no_key("Whether players are asked, on two short anonymous slips."),
    "about": Key(
        "The occasion, for the report and the summary. Players never see it.",
        lambda node: About(**read_nested(node, _ABOUT_KEYS)),
        keys_schema(_ABOUT_KEYS),
    ),
}
