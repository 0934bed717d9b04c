"""Where the results stand, and the page on which one is entered."""

from flask import Response

from facilitator.messages import Message
from facilitator.messages.rotation import StillPlaying
from facilitator.session.actions import rotation
from facilitator.session.actions.doubts import concern_about, concerns
from facilitator.session.history.events import Sitting
from facilitator.session.history.replay import apply
from facilitator.session.history.state import State
from facilitator.web.console.fingerprints import result_mark
from facilitator.web.console.gate import blueprint, console_page
from facilitator.web.score_form import score_form
from facilitator.web.snapshot import Snapshot
from facilitator.web.stages import Stage
from facilitator.wording.changes import Narrator
from facilitator.wording.messages import said

_CONCERNS_SHOWN = 4


def status_of(state: State, sitting: Sitting) -> str:
    if sitting.rivals:
        return "conflict"
    if sitting.missing:
        return "missing"
    if sitting.scores is None and sitting.closed:
        return "closed"
    return "check" if concern_about(state, sitting) else "in"


def tiles(state: State, stage: Stage) -> list[tuple[Sitting, str]]:
    """A table that closed during the round is among them, since it may have played first."""
    rounds = [round_ for round_ in state.current() if round_.circuit in stage.circuits]
    sittings = (sitting for round_ in rounds for sitting in round_.sittings.values())
    return [
        (sitting, status_of(state, sitting)) for sitting in sittings if sitting.entrants or not sitting.closed
    ]


def to_check(state: State, stage: Stage) -> list[Message]:
    """The latest first. An earlier round's stay, since no tile shows them any more."""
    rounds = [round_ for round_ in state.all_rounds() if round_.circuit in stage.circuits]
    rounds.sort(key=lambda round_: -round_.number)
    return concerns(state, (s for round_ in rounds for s in round_.sittings.values()))[:_CONCERNS_SHOWN]


def still_playing(now: Snapshot, moment: float) -> list[Message]:
    """The circuits that owe a result and have time left. On screens, a last trick outlasts the bell."""
    state, setup = now.state, now.state.setup
    return [
        StillPlaying(stage.round, circuit if len(setup.circuits) > 1 else None)
        for circuit in setup.circuits
        for stage in now.stages(circuit)
        if stage.step == "round" and stage.timer and stage.timer.begun
        if setup.plan.on_screens or stage.timer.left_at(moment) > 0
        if any(sitting.missing for sitting in stage.sittings(state))
    ]


def loose_ends(state: State) -> list[Message]:
    """What is open once play is over; during play, what would be."""
    if state.phase == "playing" and (ending := rotation.finish(state).event):
        state = state.copy()
        apply(state, ending)
    return [*concerns(state, state.sittings())[:_CONCERNS_SHOWN], *rotation.gaps(state)]


@blueprint.get("/score/<int:table>/<int:round_number>")
def result(table: int, round_number: int) -> Response:
    def model(now: Snapshot) -> dict[str, object]:
        state = now.state
        sitting = state.sitting(table, round_number)
        standing, concern = sitting.scores or {}, concern_about(state, sitting)
        return {
            "sitting": sitting,
            "form": score_form(state, sitting, now.voice),
            "over": round_number < state.round_at(table).number,
            "concern": concern and said(concern, now.voice).text,
            "differing": {
                player for rival in sitting.rivals for player, _ in rival.items() ^ standing.items()
            },
            "shown": result_mark(sitting),
            "narrator": Narrator(state, t=now.voice),
        }

    return console_page("score", model)
