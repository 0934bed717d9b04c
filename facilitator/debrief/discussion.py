"""What to ask and teach in the time there is.

The plan alone gives the questions their numbers, so these hold in every language, and whatever time is left.

A plan's own and pinned questions are always in the packets, and may take the place of others. Pinning one
role's prompt brings the other two, since they share a number. A step with no time keeps one question in the
packets, without a number, to think about later.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count
from typing import NamedTuple

from facilitator.messages import Message
from facilitator.messages.questions import NoTimeToAsk
from facilitator.session.history.state import State
from facilitator.session.planning.agenda import Item, debrief_phases
from facilitator.session.planning.pacing import (
    CONCEPT_MINUTES,
    QUESTION_MINUTES,
    SLOTS,
    Share,
    Slot,
    set_minutes,
    share_out,
    slot_of,
)
from facilitator.session.planning.questions import STEPS, Bank, Concept, Question, Role, Step
from facilitator.session.planning.setup import Setup
from facilitator.wording.catalogue import ENGLISH, N_, Translator
from facilitator.wording.spacing import run_on

STEP_TITLES: dict[Step, str] = {
    "feelings": N_("How did it feel?"),
    "happened": N_("What happened?"),
    "learned": N_("What did we learn?"),
    "life": N_("Where does this happen in real life?"),
    "what-if": N_("What if…?"),
    "next": N_("What next?"),
}
ROLE_TITLES: dict[Role, str] = {
    # Translators: these three head a question that only some players answer. Here: if you changed tables.
    "visitors": N_("If you moved:"),
    "hosts": N_("If you stayed:"),
    "observers": N_("If you watched:"),
}

_Group = tuple[Question, ...]
"""What gets one number: a question for everyone, or a step's questions for each role."""


@dataclass(frozen=True)
class Line:
    id: str
    question: str
    role: str = ""
    """Such as “If you moved:”. Empty where the question is for everyone."""
    story: str = ""

    @property
    def text(self) -> str:
        return run_on([self.story, self.question])


@dataclass(frozen=True)
class Numbered:
    number: int
    lines: tuple[Line, ...]
    spoken: bool = True
    """False where it is in the packets, but there is no time to ask it aloud."""


@dataclass(frozen=True)
class Part:
    step: Step
    title: str
    start: int
    """Minutes since the session began."""
    minutes: int
    questions: tuple[Numbered, ...]
    later: tuple[Line, ...] = ()
    """Where the step has no numbered question, one that players can answer on their own."""

    @property
    def spoken(self) -> tuple[Numbered, ...]:
        return tuple(question for question in self.questions if question.spoken)


class Span(NamedTuple):
    start: int
    share: Share


@dataclass(frozen=True)
class Discussion:
    phases: tuple[Item, ...]
    """The agenda's items for the debrief."""
    spans: dict[Slot, Span]
    parts: tuple[Part, ...]
    concepts: tuple[Concept, ...]
    """Those that there is time for."""

    # For users' copies of the notes' template. No question is ever hurried.
    brisk = rushed = False

    @property
    def minutes(self) -> int:
        return sum(phase.minutes for phase in self.phases)

    @property
    def questions(self) -> list[Numbered]:
        return [question for part in self.parts for question in part.questions]

    @property
    def spoken(self) -> list[Numbered]:
        return [question for part in self.parts for question in part.spoken]

    @property
    def exercises(self) -> bool:
        """Whether there is time for the concepts' exercises."""
        return self.spans["concepts"].share.minutes >= CONCEPT_MINUTES * len(self.concepts)

    @property
    def hears_explanations(self) -> bool:
        """If not, the tables only write them down."""
        return self.spans["explanations"].share.minutes >= QUESTION_MINUTES


def discussion(setup: Setup, bank: Bank, t: Translator = ENGLISH) -> Discussion:
    groups = {step: _groups(bank, step) for step in STEPS}
    pinned = [step for step in STEPS for group in groups[step] if _is_pinned(group)]
    most: dict[Slot, int] = {"concepts": len(bank.concepts)} | {step: len(groups[step]) for step in STEPS}  # type: ignore[assignment]
    planned = shares = _shares(as_planned(setup), pinned, most)
    if setup.debrief_minutes:
        shares = _shares(setup, pinned, {slot: share.spoken for slot, share in planned.items()})

    phases = debrief_phases(setup)
    starts = accumulate((shares[slot].minutes for slot in SLOTS), initial=phases[0].start)
    spans = {slot: Span(start, shares[slot]) for slot, start in zip(SLOTS, starts, strict=False)}
    parts, numbers = [], count(1)
    for step in STEPS:
        listed = groups[step][: max(planned[step].spoken, pinned.count(step))]
        questions = tuple(
            Numbered(next(numbers), _lines(group, t), at < shares[step].spoken)
            for at, group in enumerate(listed)
        )
        later = () if listed else _lines(groups[step][0], t)
        title = t.gettext(STEP_TITLES[step])
        parts.append(Part(step, title, spans[step].start, shares[step].minutes, questions, later))
    concepts = tuple(_translated(concept, t) for concept in bank.concepts[: shares["concepts"].spoken])
    return Discussion(phases, spans, tuple(parts), concepts)


def as_planned(setup: Setup) -> Setup:
    return replace(setup, debrief_minutes=None) if setup.debrief_minutes else setup


def with_time_left(state: State, minutes: int | None) -> State:
    """The session with a debrief of this length, or with None of the planned one."""
    return replace(state, setup=replace(state.setup, debrief_minutes=minutes))


def question_warnings(setup: Setup, bank: Bank) -> list[Message]:
    talk = discussion(as_planned(setup), bank)
    unasked = tuple(question.number for question in talk.questions if not question.spoken)
    return [NoTimeToAsk(unasked, talk.minutes)] if unasked else []


def _shares(setup: Setup, pinned: Sequence[Step], most: dict[Slot, int]) -> dict[Slot, Share]:
    """Within the agenda's phases, but that a pinned question about next steps borrows from the discussion."""
    phases = debrief_phases(setup)
    fixed = set_minutes(setup.plan, setup.debrief_minutes)
    for phase in phases:
        if phase.phase != "discussion" and not (phase.phase == "next-steps" and "next" in pinned):
            fixed[slot_of(phase.phase)] = phase.minutes
    return share_out(sum(phase.minutes for phase in phases), setup.plan, fixed, pinned, most)


def _groups(bank: Bank, step: Step) -> list[_Group]:
    """The most valuable first. What happened is best told by visitors, hosts and observers in turn."""
    questions = [question for question in bank.questions if question.step == step]
    roles = tuple(question for question in questions if question.role)
    groups = dict.fromkeys(roles if question.role else (question,) for question in questions)
    return sorted(groups, key=lambda group: (not _is_pinned(group), step == "happened" and group != roles))


def _is_pinned(group: _Group) -> bool:
    return any(question.pinned for question in group)


def _lines(group: _Group, t: Translator) -> tuple[Line, ...]:
    return tuple(
        Line(
            question.id,
            t.catalogue.gettext(question.text),  # Not t.gettext: a plan's own may hold a percent sign.
            t.gettext(ROLE_TITLES[question.role]) if question.role else "",
            question.story and t.gettext(question.story),
        )
        for question in group
    )


def _translated(concept: Concept, t: Translator) -> Concept:
    texts = {
        key: t.gettext(getattr(concept, key)) for key in ("title", "picture", "say", "exercise", "credit")
    }
    return Concept(concept.id, points=tuple(map(t.gettext, concept.points)), **texts)
