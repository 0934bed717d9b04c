"""A bank of debrief questions for one audience. Its English texts are the catalogues' message ids."""

from dataclasses import dataclass
from typing import Literal, get_args

Step = Literal["feelings", "happened", "learned", "life", "what-if", "next"]
Topic = Literal["word", "expected", "noticed", "response", "silence"]
Role = Literal["visitors", "hosts", "observers"]
Answer = Literal["word", "lines", "faces", "drawing"]

STEPS: tuple[Step, ...] = get_args(Step)
TOPICS: dict[Topic, str] = {
    "word": "the game in one word",
    "expected": "what players expected",
    "noticed": "when they noticed that something was off",
    "response": "what they did about it",
    "silence": "what silence did to their feelings",
}


@dataclass(frozen=True)
class Question:
    id: str
    step: Step
    text: str
    topics: tuple[Topic, ...] = ()
    role: Role | None = None
    pinned: bool = False
    """Asked however short the time is."""


@dataclass(frozen=True)
class Prompt:
    """One item of the private reflection page."""

    text: str
    answer: Answer


@dataclass(frozen=True)
class Advice:
    listen_for: str
    """For the facilitator alone, and so never translated."""
    follow_up: str


@dataclass(frozen=True)
class Bank:
    reflection: tuple[Prompt, ...]
    explanations: str
    """What the facilitator listens for while players explain the game, before the reveal."""
    questions: tuple[Question, ...]
    """By step, and within a step the most valuable first."""
    advice: dict[Step, Advice]
    commitment: tuple[str, ...]
