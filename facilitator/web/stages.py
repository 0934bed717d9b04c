"""Where each circuit is in the course of the session, and which timer belongs to that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from facilitator.session.history.events import Entry, Finished, Rotated, Sitting, Started, Undone
from facilitator.session.history.replay import standing
from facilitator.session.history.state import Round, State
from facilitator.session.planning.agenda import agenda, debrief_phases
from facilitator.web.controls import Controls, Timer

Step = Literal["door", "practice", "moving", "round", "reflection"]


@dataclass(frozen=True)
class Stage:
    """One circuit, or all of them while they are in step."""

    circuits: tuple[int, ...]
    step: Step
    round: int = 0
    keys: tuple[str, ...] = ()
    """The name of each circuit's timer for this step."""
    timer: Timer | None = None
    seconds: float = 0
    """How long the step is planned to last."""
    next_keys: tuple[str, ...] = ()
    """During practice, the names of the timers of round 1."""
    begun: bool = False
    """Whether the facilitator has set it going. That stays so, whatever becomes of the timer."""
    may_go_back: bool = False
    """Round 1 has no result and its timer is at its beginning, so practice may have been ended by mistake."""

    @property
    def circuit(self) -> int | None:
        return None if self.circuits[1:] else self.circuits[0]

    @property
    def pace(self) -> tuple[object, ...]:
        """The same for circuits that are in step."""
        return self.step, self.round, self.timer, self.begun

    @property
    def seating(self) -> bool:
        """Whether people are still finding their tables."""
        return self.step == "door" or (self.step == "practice" and not self.begun)

    def sittings(self, state: State) -> list[Sitting]:
        """The open tables; at the door, as they were printed."""
        if self.step == "door":
            rounds = [Round.as_printed(state.setup, circuit, 0) for circuit in self.circuits]
        else:
            rounds = [round_ for round_ in state.current() if round_.circuit in self.circuits]
        return [sitting for round_ in rounds for sitting in round_.open]


def stages_of(state: State, entries: Sequence[Entry], controls: Controls) -> dict[int, Stage]:
    """By circuit."""
    # A timer is named after the change that opened its step. So an undone rotation brings back
    # the timer of the round before, and a rotation that is made again begins with none.
    opened: dict[int, int] = {}
    for entry in standing(entries):
        match entry.event:
            case Started(seatings=seatings):
                opened |= {seating.circuit: entry.number for seating in seatings}
            case Rotated(opens=opens):
                opened |= dict.fromkeys(opens, entry.number)
            case Finished():
                opened = dict.fromkeys(state.setup.circuits, entry.number)
    course = agenda(state.setup)

    def stage(circuit: int) -> Stage:
        def timed(step: Step, number: int, minutes: float) -> Stage:
            key = f"{circuit}/{opened.get(circuit, 0)}/{step}/{number}"
            timer, begun = controls.timers.get(key), key in controls.reached
            return Stage((circuit,), step, number, (key,), timer, minutes * 60, begun=begun)

        if state.phase == "finished":
            return timed("reflection", 0, debrief_phases(state.setup)[0].minutes or 1)
        if not state.rounds.get(circuit):
            return Stage((circuit,), "door")
        current = state.rounds[circuit][-1]
        play = timed("round", current.number, state.setup.plan.round_minutes)
        if any(sitting.scores is not None for sitting in current.open):
            return play
        if current.number > 1:
            return play if play.begun else replace(play, step="moving")
        if play.begun:
            return replace(play, may_go_back=not (play.timer and play.timer.begun))
        return replace(timed("practice", 1, course.minutes_of("practice")), next_keys=play.keys)

    return {circuit: stage(circuit) for circuit in state.setup.circuits}


def last_play(entries: Sequence[Entry]) -> int:
    """The number of the last entry that began a round or went back to one, or 0."""
    for entry in reversed(entries):
        match entry.event:
            case Started() | Rotated():
                return entry.number
            case Undone(entry=undone) if isinstance(entries[undone - 1].event, Started | Rotated | Finished):
                return entry.number
    return 0


def together(stages: Sequence[Stage]) -> list[Stage]:
    """One stage for all where they are in step, or else each on its own."""
    if len({stage.pace for stage in stages}) > 1:
        return list(stages)
    return [
        replace(
            stages[0],
            circuits=tuple(circuit for stage in stages for circuit in stage.circuits),
            keys=tuple(key for stage in stages for key in stage.keys),
            next_keys=tuple(key for stage in stages for key in stage.next_keys),
            may_go_back=all(stage.may_go_back for stage in stages),
        )
    ]
