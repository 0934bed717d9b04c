"""Sharing out the debrief's minutes: what is spoken, and for how long.

The plan's `step_minutes` are set aside first, and the other steps share the rest. Under three minutes a
step is done in writing, but `life` always gets three. They lapse when the time that is really left is too
short for them. More time makes the steps longer, and never the list of questions.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, cast, get_args

from facilitator.session.planning.plan import Plan
from facilitator.session.planning.questions import Step

Slot = Literal[
    "reflection",
    "explanations",
    "reveal",
    "feelings",
    "happened",
    "learned",
    "concepts",
    "life",
    "what-if",
    "next",
]
SLOTS: tuple[Slot, ...] = get_args(Slot)
TALK = SLOTS[SLOTS.index("feelings") : SLOTS.index("next")]
"""Together these are the agenda's `discussion`."""

QUESTION_MINUTES = 3
"""Two and a half at the least, in whole minutes."""
CONCEPT_MINUTES = 3
"""With its exercise. It is told in one less."""
SLIP_MINUTES = 2


class Share(NamedTuple):
    minutes: int = 0
    spoken: int = 0
    """How many of the slot's questions, or concepts, there is time for."""
    slip: bool = False
    """Whether some of the minutes are for an answer slip."""

    @property
    def own_minutes(self) -> int:
        return self.minutes - SLIP_MINUTES * self.slip


class _Rung(NamedTuple):
    slot: Slot
    minutes: int = 1
    nth: int = 0
    """The question or concept of its slot that these minutes are for, from 1. With 0, for none."""
    slip: bool = False


def _ask(step: Step, nth: int = 1) -> _Rung:
    return _Rung(step, QUESTION_MINUTES, nth)


# A debrief climbs these in order for as long as its minutes last, so a shorter one is part of a longer one.
_BARE = (_Rung("explanations"), _Rung("reveal"), _ask("life"), _Rung("reflection"), _Rung("next"))
_SHORT = (_ask("feelings"), _Rung("reflection"), _Rung("concepts", CONCEPT_MINUTES - 1, 1))
_FULL = (
    _Rung("concepts"),
    _Rung("reveal"),
    _Rung("explanations", QUESTION_MINUTES - 1),
    _Rung("reflection"),
    _Rung("feelings"),
    _Rung("life"),
    _ask("happened"),
    _Rung("life", QUESTION_MINUTES - 1, 2),
    _Rung("next"),
    _Rung("feelings"),
    _ask("learned"),
    _Rung("feelings"),
    _Rung("concepts", CONCEPT_MINUTES, 2),
    _ask("next"),
    _ask("what-if"),
    _ask("life", 3),
    _Rung("concepts", 2),
    _Rung("feelings"),
    _Rung("reveal"),
)
_WEIGHTS: dict[Slot, int] = dict(zip(SLOTS, (3, 3, 2, 8, 4, 4, 6, 12, 3, 4), strict=True))
"""What the slots come to, in proportion, where there is time to spare."""

BARE_MINUTES = sum(rung.minutes for rung in _BARE)
SHORT_MINUTES = BARE_MINUTES + sum(rung.minutes for rung in _SHORT)


def slot_of(name: str) -> Slot:
    """The slot that ends a phase or step of this id."""
    return cast(Slot, {"discussion": TALK[-1], "next-steps": "next"}.get(name, name))


def set_minutes(plan: Plan, time_left: int | None = None) -> dict[Slot, int]:
    """The plan's own times, but for that of the whole discussion. They lapse if too little time is left."""
    if time_left and time_left < needed(plan):
        return {}
    return {slot_of(name): minutes for name, minutes in plan.step_minutes if name != "discussion"}


def needed(plan: Plan) -> int:
    """For a short debrief with the plan's own times, slips and slides."""
    minutes: Counter[Slot] = Counter()
    for rung in (*_BARE, *_SHORT, *_extras(plan)):
        minutes[rung.slot] += rung.minutes
    lengths = dict(minutes) | set_minutes(plan)
    talk = dict(plan.step_minutes).get("discussion") or sum(lengths.get(slot, 0) for slot in TALK)
    return talk + sum(length for slot, length in lengths.items() if slot not in TALK)


def share_out(
    total: int,
    plan: Plan,
    fixed: Mapping[Slot, int],
    pinned: Sequence[Step] = (),
    most: Mapping[Slot, int] | None = None,
) -> dict[Slot, Share]:
    """Shares that add up to `total`. The `fixed` slots keep their minutes as far as there is room.

    `pinned` has a step for each question that comes before the bank's own. No slot speaks more than `most`.
    """
    fixed = _fitted(fixed, total)
    shares = dict.fromkeys(SLOTS, Share())
    pins = [_ask(step, pinned[: at + 1].count(step)) for at, step in enumerate(pinned)]
    left, climbing = total - sum(fixed.values()), True
    for rung in (*_BARE, *_SHORT, *_extras(plan), *pins, *_FULL):
        slot, minutes, share = rung.slot, rung.minutes, shares[rung.slot]
        if rung.nth and (rung.nth != share.spoken + 1 or (most and rung.nth > most[slot])):
            continue
        # Minutes that only lengthen the concepts are no use without one.
        if slot == "concepts" and not (rung.nth or share.spoken):
            continue
        if slot in fixed:
            fits = share.minutes + minutes <= fixed[slot]
        else:
            fits = climbing = climbing and minutes <= left
            left -= minutes * fits
        if fits:
            shares[slot] = Share(
                share.minutes + minutes, share.spoken + bool(rung.nth), share.slip or rung.slip
            )
    for slot, minutes in fixed.items():
        shares[slot] = shares[slot]._replace(minutes=minutes)
    open_slots = [slot for slot in SLOTS if slot not in fixed and shares[slot].minutes]
    return _lengthened(shares, open_slots or ["life"], left)


def _extras(plan: Plan) -> list[_Rung]:
    slips = [_Rung(slot, SLIP_MINUTES, slip=True) for slot in (SLOTS[0], SLOTS[-1]) if plan.answers]
    return [*slips, *(_Rung(slot_of(slide.after)) for slide in plan.slides)]


def _fitted(fixed: Mapping[Slot, int], total: int) -> dict[Slot, int]:
    """The longest give way until the bare debrief has room. Real life never loses its question."""
    if total < BARE_MINUTES:
        return {}
    least = {rung.slot: rung.minutes for rung in _BARE}
    fitted = {
        slot: max(minutes, QUESTION_MINUTES) if slot == "life" else minutes for slot, minutes in fixed.items()
    }
    room = total - sum(minutes for slot, minutes in least.items() if slot not in fixed)
    while sum(fitted.values()) > room:
        fitted[max(fitted, key=lambda slot: fitted[slot] - least.get(slot, 0))] -= 1
    return fitted


def _lengthened(shares: dict[Slot, Share], slots: Sequence[Slot], spare: int) -> dict[Slot, Share]:
    """Time to spare makes the steps longer, and adds no question."""

    def claim(slot: Slot) -> float:
        weight = _WEIGHTS[slot] / (2 if slot == "concepts" and shares[slot].spoken < 2 else 1)
        return weight / (shares[slot].own_minutes + 0.5)

    for _ in range(spare):
        slot = max(slots, key=claim)
        shares[slot] = shares[slot]._replace(minutes=shares[slot].minutes + 1)
    return shares
