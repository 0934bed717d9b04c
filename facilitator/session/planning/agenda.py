"""The course of a session, fitted to its length in whole minutes.

The debrief gets all the time that play does not need: at least 40% of a session of an hour or longer, and a
third of a shorter one or of one whose plan sets `rounds`. Without `rounds`, there are as many as fit at the
easy pace, and four at most. The opening shrinks only to reach three rounds, the number that was asked for,
or a debrief of 19 minutes. Where not even two rounds fit, practice and rounds are cut short, with a
warning.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil
from typing import Literal, NamedTuple

from facilitator.messages import Message
from facilitator.messages.agenda import (
    DebriefDoesNotFit,
    Offer,
    OneRound,
    RoundsAsPrinted,
    RoundsDoNotFit,
    TooShort,
)
from facilitator.session.limits import MAX_ROUNDS
from facilitator.session.planning.pacing import (
    BARE_MINUTES,
    SHORT_MINUTES,
    TALK,
    needed,
    set_minutes,
    share_out,
    slot_of,
)
from facilitator.session.planning.plan import Audience, Plan
from facilitator.session.planning.questions import Step
from facilitator.session.planning.setup import Setup

Phase = Literal[
    "welcome",
    "practice",
    "silence",
    "round",
    "move",
    "reflection",
    "explanations",
    "reveal",
    "discussion",
    "next-steps",
]
OPENING: tuple[Phase, ...] = ("welcome", "practice", "silence")
DEBRIEF: tuple[Phase, ...] = ("reflection", "explanations", "reveal", "discussion", "next-steps")

MOVE_MINUTES = 2
"""To count up, walk and sit down."""
_FEWEST_ROUNDS = 2
_GOOD_ROUNDS = 3
_USUAL_ROUNDS = 4
_HOUR = 60
_BREATHING_ROOM = 6
"""The opening is brisk until the debrief has this much more than it needs."""
_LEAST_PLAY = 17
"""A hurried opening and two rounds of four minutes. A short debrief takes no time from these."""


class _Pace(NamedTuple):
    easy: tuple[int, int, int]
    """The opening's minutes where there is time."""
    brisk: tuple[int, int, int]
    """The opening's minutes where that makes room for a round."""
    debrief: tuple[int, int, int, int, int]
    """The shares of the debrief's phases, on paper that was printed without `debrief_first`."""


_PACES: dict[Audience, _Pace] = {
    "children": _Pace((4, 11, 2), (3, 9, 2), (4, 3, 3, 8, 2)),
    "youth": _Pace((4, 9, 2), (3, 7, 1), (3, 3, 3, 9, 2)),
    "adults": _Pace((4, 8, 2), (2, 6, 1), (3, 3, 2, 10, 2)),
    "workplace": _Pace((4, 8, 2), (2, 6, 1), (3, 2, 2, 9, 4)),
}


@dataclass(frozen=True)
class Item:
    phase: Phase
    start: int
    """Minutes since the session began."""
    minutes: int
    round: int | None = None
    """The round's number; for a move, that of the round which it opens."""

    @property
    def debrief(self) -> bool:
        return self.phase in DEBRIEF

    @property
    def clock(self) -> str:
        """The start as `1:05`."""
        return f"{self.start // 60}:{self.start % 60:02}"


@dataclass(frozen=True)
class Agenda:
    items: tuple[Item, ...]
    rounds: int
    warnings: tuple[Message, ...] = ()

    def minutes_of(self, phase: Phase) -> int:
        """Such as `minutes_of("discussion")`. Every phase of the debrief has at least one."""
        return sum(item.minutes for item in self.items if item.phase == phase)

    @property
    def debrief_minutes(self) -> int:
        return sum(item.minutes for item in self.items if item.debrief)


def agenda(setup: Setup) -> Agenda:
    """Adds up to the plan's minutes, whatever time turns out to be left for the debrief."""
    plan = setup.plan
    pace = _PACES[plan.audience]
    available = _before_debrief(plan, setup.debrief_first)
    most = _rounds_that_fit(plan, pace.brisk, available)
    if plan.rounds:
        rounds = min(plan.rounds, max(most, _FEWEST_ROUNDS))
    else:
        tables = max(map(len, setup.circuits.values()))
        usual = _USUAL_ROUNDS if setup.debrief_first else min(max(tables, _USUAL_ROUNDS), MAX_ROUNDS)
        at_ease = min(_rounds_that_fit(plan, pace.easy, available), usual)
        rounds = max(at_ease, min(most, _GOOD_ROUNDS), _FEWEST_ROUNDS)

    steps: list[tuple[Phase, int | None]] = [(phase, None) for phase in OPENING]
    for number in range(1, rounds + 1):
        steps += [("move", number), ("round", number)] if number > 1 else [("round", number)]
    play = [MOVE_MINUTES if phase == "move" else ceil(plan.round_minutes) for phase, _ in steps[3:]]
    if rounds <= most:
        opening = min(sum(pace.easy), available - sum(play))
        if setup.debrief_first:
            spare = plan.minutes - sum(play) - needed(plan) - _BREATHING_ROOM
            opening = min(opening, max(spare, sum(pace.brisk)))
        minutes = _shared(opening, pace.easy) + play
    else:
        if available < len(steps):
            del steps[-2], play[-2]
        minutes = _shared(available, [*pace.brisk, *play])
    steps += [(phase, None) for phase in DEBRIEF]
    left = plan.minutes - sum(minutes)
    if left < BARE_MINUTES or not (setup.debrief_first or _has_debrief_wishes(plan)):
        minutes += _shared(left, pace.debrief)
    else:
        minutes += _debrief_minutes(plan, left)
    items = tuple(Item(phase, sum(minutes[:at]), minutes[at], n) for at, (phase, n) in enumerate(steps))
    return Agenda(items, rounds, tuple(_warnings(setup, rounds, most, left)))


def debrief_phases(setup: Setup) -> tuple[Item, ...]:
    """The agenda's last items, fitted to the time that is really left where that is known."""
    planned = tuple(item for item in agenda(setup).items if item.debrief)
    total = sum(item.minutes for item in planned)
    if setup.debrief_minutes in (None, total) and total >= BARE_MINUTES:
        return planned
    minutes = _debrief_minutes(setup.plan, setup.debrief_minutes or total, setup.debrief_minutes)
    return tuple(
        Item(phase, planned[0].start + sum(minutes[:at]), minutes[at]) for at, phase in enumerate(DEBRIEF)
    )


def _debrief_minutes(plan: Plan, total: int, time_left: int | None = None) -> list[int]:
    fixed = set_minutes(plan, time_left)
    if (talk := dict(plan.step_minutes).get("discussion")) and total >= needed(plan):
        fixed |= dict.fromkeys(TALK, 0) | {"life": talk}
    # Only the bank knows a pinned question's step. Any step of the discussion sets its minutes aside.
    wished: list[Step] = ["life"] * (max(len(plan.questions.add), 1) + len(plan.questions.pin))
    minutes = {slot: share.minutes for slot, share in share_out(total, plan, fixed, wished).items()}
    return [
        sum(map(minutes.__getitem__, TALK)) if p == "discussion" else minutes[slot_of(p)] for p in DEBRIEF
    ]


def _has_debrief_wishes(plan: Plan) -> bool:
    """Whether the plan has times, slides or slips of its own, for which `needed` makes room."""
    return bool(plan.step_minutes or plan.slides or plan.answers)


def _before_debrief(plan: Plan, debrief_first: bool) -> int:
    minutes = plan.minutes
    debrief = max(ceil(minutes / 3), len(DEBRIEF))
    if debrief_first and not plan.rounds:
        generous = ceil(2 * minutes / 5) if minutes >= _HOUR else 0
        debrief = max(debrief, generous, min(SHORT_MINUTES, minutes - _LEAST_PLAY))
    if _has_debrief_wishes(plan):
        # The plan's own wishes may cost rounds that it did not ask for, but cut none short.
        rounds = plan.rounds or _FEWEST_ROUNDS
        play = rounds * (ceil(plan.round_minutes) + MOVE_MINUTES) - MOVE_MINUTES
        debrief = max(debrief, min(needed(plan), minutes - sum(_PACES[plan.audience].brisk) - play))
    return minutes - debrief


def _rounds_that_fit(plan: Plan, opening: Sequence[int], available: int) -> int:
    return (available - sum(opening) + MOVE_MINUTES) // (ceil(plan.round_minutes) + MOVE_MINUTES)


def _shared(total: int, weights: Sequence[int]) -> list[int]:
    """Whole parts of at least one, in proportion to the weights."""
    parts = [1] * len(weights)
    for _ in range(total - len(parts)):
        parts[max(range(len(parts)), key=lambda at: weights[at] / (parts[at] + 0.5))] += 1
    return parts


def _warnings(setup: Setup, rounds: int, most: int, debrief: int) -> Iterator[Message]:
    plan = setup.plan
    if rounds > most:
        yield TooShort(plan.minutes, _offer(setup, plan.rounds or _GOOD_ROUNDS))
    elif plan.rounds and plan.rounds > rounds:
        yield RoundsDoNotFit(plan.minutes, rounds, _offer(setup, plan.rounds))
    if rounds == 1:
        yield OneRound()
    if _has_debrief_wishes(plan) and (lacking := needed(plan) - debrief) > 0:
        yield DebriefDoesNotFit(debrief, lacking)
    if not setup.debrief_first and (fewer := agenda(replace(setup, debrief_first=True)).rounds) < rounds:
        yield RoundsAsPrinted(rounds, fewer)


def _offer(setup: Setup, rounds: int) -> Offer:
    plan = setup.plan

    def fits(changed: Plan) -> bool:
        available = _before_debrief(changed, setup.debrief_first)
        return _rounds_that_fit(changed, _PACES[plan.audience].brisk, available) >= rounds

    longer = next(minutes for minutes in count(plan.minutes) if fits(replace(plan, minutes=minutes)))
    # A round of under two minutes does not see one hand through.
    shorter = [n for n in range(2, ceil(plan.round_minutes)) if fits(replace(plan, round_minutes=n))]
    return Offer(rounds, longer, shorter[-1] if shorter and not plan.edition.round_hands else None)
