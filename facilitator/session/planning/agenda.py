"""The course of a session, fitted to its length in whole minutes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil
from typing import Literal, NamedTuple

from facilitator.messages import Message
from facilitator.messages.agenda import Offer, OneRound, RoundsDoNotFit, TooShort
from facilitator.session.limits import MAX_ROUNDS
from facilitator.session.planning.plan import Audience, Plan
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


class _Pace(NamedTuple):
    easy: tuple[int, int, int]
    """The opening's minutes where there is time."""
    brisk: tuple[int, int, int]
    """The opening's minutes where that makes room for a round."""
    debrief: tuple[int, int, int, int, int]
    """The shares of the debrief's parts."""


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
    """Adds up to the plan's minutes, of which the debrief gets at least a third."""
    plan = setup.plan
    pace = _PACES[plan.audience]
    most = _rounds_that_fit(plan, pace.brisk)
    if plan.rounds:
        rounds = min(plan.rounds, max(most, _FEWEST_ROUNDS))
    else:
        tables = max(map(len, setup.circuits.values()))
        at_ease = min(_rounds_that_fit(plan, pace.easy), max(tables, _USUAL_ROUNDS), MAX_ROUNDS)
        rounds = max(at_ease, min(most, _GOOD_ROUNDS), _FEWEST_ROUNDS)

    steps: list[tuple[Phase, int | None]] = [(phase, None) for phase in OPENING]
    for number in range(1, rounds + 1):
        steps += [("move", number), ("round", number)] if number > 1 else [("round", number)]
    play = [MOVE_MINUTES if phase == "move" else ceil(plan.round_minutes) for phase, _ in steps[3:]]
    available = _before_debrief(plan.minutes)
    if rounds <= most:
        minutes = _shared(min(sum(pace.easy), available - sum(play)), pace.easy) + play
    else:
        if available < len(steps):
            del steps[-2], play[-2]
        minutes = _shared(available, [*pace.brisk, *play])
    steps += [(phase, None) for phase in DEBRIEF]
    minutes += _shared(plan.minutes - sum(minutes), pace.debrief)
    items = tuple(Item(phase, sum(minutes[:at]), minutes[at], n) for at, (phase, n) in enumerate(steps))
    return Agenda(items, rounds, tuple(_warnings(plan, rounds, most)))


def _before_debrief(minutes: int) -> int:
    return minutes - max(ceil(minutes / 3), len(DEBRIEF))


def _rounds_that_fit(plan: Plan, opening: Sequence[int]) -> int:
    left = _before_debrief(plan.minutes) - sum(opening)
    return (left + MOVE_MINUTES) // (ceil(plan.round_minutes) + MOVE_MINUTES)


def _shared(total: int, weights: Sequence[int]) -> list[int]:
    """Whole parts of at least one, in proportion to the weights."""
    parts = [1] * len(weights)
    for _ in range(total - len(parts)):
        parts[max(range(len(parts)), key=lambda at: weights[at] / (parts[at] + 0.5))] += 1
    return parts


def _warnings(plan: Plan, rounds: int, most: int) -> Iterator[Message]:
    if rounds > most:
        yield TooShort(plan.minutes, _offer(plan, plan.rounds or _GOOD_ROUNDS))
    elif plan.rounds and plan.rounds > rounds:
        yield RoundsDoNotFit(plan.minutes, rounds, _offer(plan, plan.rounds))
    if rounds == 1:
        yield OneRound()


def _offer(plan: Plan, rounds: int) -> Offer:
    def fits(changed: Plan) -> bool:
        return _rounds_that_fit(changed, _PACES[plan.audience].brisk) >= rounds

    longer = next(minutes for minutes in count(plan.minutes) if fits(replace(plan, minutes=minutes)))
    # A round of under two minutes does not see one hand through.
    shorter = [n for n in range(2, ceil(plan.round_minutes)) if fits(replace(plan, round_minutes=n))]
    return Offer(rounds, longer, shorter[-1] if shorter and not plan.edition.round_hands else None)
