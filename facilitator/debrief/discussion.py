"""Which questions to ask in the time there is. They and their numbers are the same in every language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count, pairwise

from facilitator.session.history.state import State
from facilitator.session.planning.agenda import Item, agenda
from facilitator.session.planning.questions import STEPS, TOPICS, Bank, Question, Role, Step
from facilitator.session.planning.setup import Setup
from facilitator.wording.catalogue import ENGLISH, N_, Translator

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

_PREPARED_MINUTES = 1
"""For a question on one of the five topics, which everyone has just answered on their reflection page."""
_OPEN_MINUTES = 2
_COMMITMENT_MINUTES = 1
_SPARE_TIME: tuple[Step, ...] = ("life", "learned", "what-if", "learned", "life", "happened", "feelings")
"""The steps in the turns in which they get another question."""
_SECOND_MINUTES: tuple[Step, ...] = ("happened", "life", "learned", "what-if", "feelings")
"""The steps in the order in which they get more than the least. The first has a prompt for each role."""

_Group = tuple[Question, ...]
"""What gets one number: a question for everyone, or a step's questions for each role."""


@dataclass(frozen=True)
class Line:
    id: str
    text: str
    role: str = ""
    """Such as “If you moved:”. Empty where the question is for everyone."""


@dataclass(frozen=True)
class Numbered:
    number: int
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Part:
    step: Step
    title: str
    start: int
    """Minutes since the session began."""
    minutes: int
    """0 where the step gets less than a minute."""
    questions: tuple[Numbered, ...]


@dataclass(frozen=True)
class Discussion:
    phases: tuple[Item, ...]
    """The agenda's items for the debrief."""
    parts: tuple[Part, ...]
    brisk: bool
    """There is time to put each question to the room, but not for the tables to talk first."""
    rushed: bool
    """There is not even a minute for each question that must be asked."""

    @property
    def minutes(self) -> int:
        return sum(phase.minutes for phase in self.phases)

    @property
    def questions(self) -> list[Numbered]:
        return [question for part in self.parts for question in part.questions]


def discussion(setup: Setup, bank: Bank, t: Translator = ENGLISH) -> Discussion:
    phases = tuple(item for item in agenda(setup).items if item.debrief)
    talk, closing = phases[-2:]
    groups = {step: _groups(bank, step) for step in STEPS}
    chosen = _essential(groups, brief=False)
    if sum(_minutes_for(chosen[step]) for step in STEPS[:-1]) > talk.minutes + _OPEN_MINUTES:
        chosen = _essential(groups, brief=True)
    _fill(chosen, groups, _SPARE_TIME, talk.minutes)
    _fill(chosen, groups, ("next",), closing.minutes - _COMMITMENT_MINUTES)

    needs = [_minutes_for(chosen[step]) for step in STEPS[:-1]]
    least = [len(chosen[step]) for step in STEPS[:-1]]
    parts: list[Part] = []
    start, number = talk.start, 1
    for step, length in zip(STEPS, [*_lengths(least, needs, talk.minutes), closing.minutes], strict=True):
        asked = [group for group in groups[step] if group in chosen[step]]
        questions = tuple(Numbered(at, _lines(group, t)) for at, group in enumerate(asked, number))
        parts.append(Part(step, t.gettext(STEP_TITLES[step]), start, length, questions))
        start, number = start + length, number + len(asked)
    return Discussion(phases, tuple(parts), brisk=sum(needs) > talk.minutes, rushed=sum(least) > talk.minutes)


def with_time_left(state: State, minutes: int) -> State:
    """The session with an agenda whose debrief has these minutes, at least one for each of its phases."""
    setup = state.setup
    # With the rounds fixed, a session that is a minute longer has a debrief that is at most a minute longer.
    setups = (
        replace(setup, plan=replace(setup.plan, minutes=total, rounds=1)) for total in count(minutes + 5)
    )
    return replace(state, setup=next(one for one in setups if agenda(one).debrief_minutes >= minutes))


def _lengths(least: Sequence[int], needs: Sequence[int], total: int) -> list[int]:
    """Each step's minutes. When they are short, every question has one before any has a second."""
    if total >= sum(needs):
        return _scaled(needs, total)
    if total <= sum(least):
        return _scaled(least, total)
    lengths = list(least)
    for at in [STEPS.index(step) for step in _SECOND_MINUTES] * total:
        if lengths[at] < needs[at] and sum(lengths) < total:
            lengths[at] += 1
    return lengths


def _scaled(lengths: Sequence[int], total: int) -> list[int]:
    """Whole minutes in the same proportions, which add up to `total`."""
    ends = [round(total * end / sum(lengths)) for end in accumulate(lengths, initial=0)]
    return [end - start for start, end in pairwise(ends)]


def _groups(bank: Bank, step: Step) -> list[_Group]:
    questions = [question for question in bank.questions if question.step == step]
    roles = tuple(question for question in questions if question.role)
    return list(dict.fromkeys(roles if question.role else (question,) for question in questions))


def _essential(groups: dict[Step, list[_Group]], *, brief: bool) -> dict[Step, list[_Group]]:
    """What is pinned, and a question for each role, topic and step. `brief` takes two topics in one."""
    everything = [group for step in STEPS for group in groups[step]]
    if brief:
        everything.sort(key=lambda group: -len(group[0].topics))
    chosen = [group for group in everything if any(question.pinned for question in group)]
    needs = [[group for group in everything if group[0].role][:1]]
    needs += [[group for group in everything if any(topic in q.topics for q in group)] for topic in TOPICS]
    for candidates in (*needs, *groups.values()):
        if not any(group in chosen for group in candidates):
            chosen += candidates[:1]
    return {step: [group for group in chosen if group[0].step == step] for step in STEPS}


def _fill(
    chosen: dict[Step, list[_Group]], groups: dict[Step, list[_Group]], turns: Sequence[Step], minutes: int
) -> None:
    left = minutes - sum(_minutes_for(chosen[step]) for step in set(turns))
    for step in [*turns] * max(map(len, groups.values())):
        # Every topic is covered by now, and a second question on one would repeat the first.
        waiting = [group for group in groups[step] if group not in chosen[step] and not group[0].topics]
        if waiting and left >= _OPEN_MINUTES:
            chosen[step].append(waiting[0])
            left -= _OPEN_MINUTES


def _minutes_for(groups: Sequence[_Group]) -> int:
    return sum(_PREPARED_MINUTES if len(one) == 1 and one[0].topics else _OPEN_MINUTES for one in groups)


def _lines(group: _Group, t: Translator) -> tuple[Line, ...]:
    # Not t.gettext, since a plan's own question may hold a percent sign.
    return tuple(
        Line(one.id, t.catalogue.gettext(one.text), t.gettext(ROLE_TITLES[one.role]) if one.role else "")
        for one in group
    )
