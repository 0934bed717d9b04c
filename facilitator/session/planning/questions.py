"""What a debrief can ask and teach, for one audience and theme. Its English texts are message ids."""

from dataclasses import dataclass
from typing import Literal, get_args

Step = Literal["feelings", "happened", "learned", "life", "what-if", "next"]
Topic = Literal["word", "expected", "noticed", "response", "silence"]
Role = Literal["visitors", "hosts", "observers"]
Answer = Literal["word", "lines", "faces", "drawing"]
ConceptId = Literal["iceberg", "describe", "blame", "shock", "majority"]

STEPS: tuple[Step, ...] = get_args(Step)
TOPICS: tuple[Topic, ...] = get_args(Topic)


@dataclass(frozen=True)
class Question:
    id: str
    step: Step
    text: str
    topics: tuple[Topic, ...] = ()
    role: Role | None = None
    pinned: bool = False
    """In the packets however short the time is, and asked before the others."""
    story: str = ""
    """A case, which is read aloud before the question."""


@dataclass(frozen=True)
class Prompt:
    """One item of the private reflection page."""

    text: str
    answer: Answer
    topics: tuple[Topic, ...] = ()


@dataclass(frozen=True)
class Advice:
    listen_for: str
    """For the facilitator alone, as is `activity`."""
    follow_up: str
    activity: str
    """How to spend a step that is too long for talk alone."""


@dataclass(frozen=True)
class Concept:
    id: ConceptId
    title: str
    picture: str
    """Its text alternative."""
    points: tuple[str, ...]
    """One for each number in the picture."""
    say: str
    exercise: str
    credit: str


@dataclass(frozen=True)
class Bank:
    aims: tuple[str, ...]
    """Each completes “Players will be able to”."""
    link: str
    """The theme's link to real life, as a heading."""
    reflection: tuple[Prompt, ...]
    explanations: str
    """What the facilitator listens for while players explain the game, before the reveal."""
    questions: tuple[Question, ...]
    """By step, and within a step the most valuable first."""
    advice: dict[Step, Advice]
    concepts: tuple[Concept, ...]
    """The more valuable first."""
    underneath: str
    """For the facilitator: what is going on in the case."""
    commitment: tuple[str, ...]
