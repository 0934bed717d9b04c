"""The big screen. Until the reveal is confirmed, its template is given nothing that holds the secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from flask import Blueprint, Response

from facilitator.session.history.state import State
from facilitator.web import forms
from facilitator.web.pages import page, snapshot
from facilitator.web.pictures import qr_code
from facilitator.web.projector.boards import Board, move_board, seat_board
from facilitator.web.projector.invitation import invitation_page
from facilitator.web.projector.reveal import slide_page
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.web.stages import Stage, Step, together

blueprint = Blueprint("projector", __name__)

_RESULTS_SHOWN = {1: 60, 2: 16}
"""By the panels on the screen: for how many tables each can show whether the result is in."""


@dataclass(frozen=True)
class Panel:
    """Circuits that are doing the same, as the room may see them."""

    step: Step
    round: int | None
    """None on a board for circuits in different rounds."""
    tables: tuple[int, int] | None
    """The first and the last, where the panel is not for the whole room."""
    board: Board | None = None
    silent: bool = True
    clock: str | None = None
    running: bool = False
    received: Sequence[tuple[int, bool]] = ()
    """Each table, and whether its result is in. Empty until one is."""


def _on_screen(now: Snapshot, circuit: int | None) -> list[Stage]:
    """A circuit that has not started keeps its list, until the console says that it plays on paper."""
    stages = now.stages(circuit)
    if now.controls.late_lists or all(stage.step == "door" for stage in stages):
        return stages
    return [stage for stage in stages if stage.step != "door"]


def _span(state: State, stages: Sequence[Stage]) -> tuple[int, int] | None:
    circuits = {circuit for stage in stages for circuit in stage.circuits}
    own = [table.number for table in state.setup.tables if table.circuit in circuits]
    unbroken = len(own) == own[-1] - own[0] + 1
    return (own[0], own[-1]) if unbroken and len(own) < len(state.setup.tables) else None


def _boards(state: State, stages: Sequence[Stage]) -> list[Panel]:
    """One for all who move and one for all who look for a seat, however many circuits that is."""
    panels = []
    if moving := [stage for stage in stages if stage.step == "moving"]:
        number = moving[0].round if all(stage.round == moving[0].round for stage in moving) else None
        panels.append(Panel("moving", number, _span(state, moving), move_board(state, moving)))
    if seating := [stage for stage in stages if stage.seating]:
        step: Step = "practice" if all(stage.step == "practice" for stage in seating) else "door"
        panels.append(Panel(step, None, _span(state, seating), seat_board(state, seating)))
    return panels


def _scenes(state: State, stages: Sequence[Stage]) -> list[Panel]:
    """Neighbours that are in step share one."""
    runs = (together(list(run))[0] for _, run in groupby(stages, lambda stage: stage.pace))
    return [_scene(state, stage) for stage in runs if not (stage.seating or stage.step == "moving")]


def _scene(state: State, stage: Stage) -> Panel:
    received = [(s.table, not s.missing) for s in stage.sittings(state)] if stage.step == "round" else []
    return Panel(
        step=stage.step,
        round=stage.round,
        tables=_span(state, [stage]),
        silent=stage.step != "practice" or state.setup.plan.silent_practice,
        clock=stage.keys[0] if stage.timer else None,
        running=bool(stage.timer and stage.timer.ends),
        received=received if any(is_in for _, is_in in received) else [],
    )


@blueprint.get("/projector")
def show() -> Response:
    now, where = snapshot(), site()
    if invitation := invitation_page(now):
        return invitation
    if now.controls.slide is not None:
        return slide_page(now)

    def model() -> dict[str, object]:
        stages = _on_screen(now, forms.optional_number("circuit"))
        boards, scenes = _boards(now.state, stages), _scenes(now.state, stages)
        steps = {stage.step for stage in stages}
        invites = now.controls.invites_phones(lan=where.lan) and "round" in steps and "moving" not in steps
        joining = now.state.setup.plan.on_screens
        if joining:
            invites = now.controls.invites_phones(lan=where.lan) and not steps.isdisjoint(
                ("door", "practice")
            )
        link = where.links["join" if joining else "tables"]
        # Whoever must find a table gets the screen, and those who sit and play a strip below it.
        in_strip = "moving" in steps or (boards and len(scenes) + invites > 1)
        panels = boards if in_strip else boards + scenes
        return {
            "panels": panels,
            "strip": scenes if in_strip else [],
            "results_shown": _RESULTS_SHOWN.get(len(panels), 0),
            "tables_link": link,
            "qr": invites and qr_code(link),
            "joining": joining,
            "join_by_code": joining and where.join_by_code,
        }

    return page("projector/room.html", now, model)
