"""The big screen. Until the reveal is confirmed, its template is given nothing that holds the secret."""

from dataclasses import dataclass

from flask import Blueprint, Response

from facilitator.session.history.state import State
from facilitator.web import forms
from facilitator.web.pages import page, snapshot
from facilitator.web.pictures import qr_code
from facilitator.web.projector.boards import Board, move_board, seat_board
from facilitator.web.projector.reveal import slide_page
from facilitator.web.site import site
from facilitator.web.stages import Stage, Step, together

blueprint = Blueprint("projector", __name__)

_PAGE_SECONDS = 8
_PANELS_ACROSS = 3


@dataclass(frozen=True)
class Panel:
    """One stage, as the room may see it."""

    step: Step
    round: int
    tables: tuple[int, int] | None
    """The first and the last, where the panel is not for the whole room."""
    board: Board | None
    silent: bool
    clock: str | None
    running: bool
    received: list[tuple[int, bool]]
    """Each table, and whether its result is in. Empty until one is."""


def _on_screen(stages: list[Stage]) -> list[Stage]:
    """Once play is under way, a circuit that has not started is taken to be playing on paper."""
    if all(stage.seating for stage in stages):
        return stages
    return together([stage for stage in stages if stage.step != "door"])


def _span(state: State, stage: Stage) -> tuple[int, int] | None:
    own = [table.number for table in state.setup.tables if table.circuit in stage.circuits]
    unbroken = len(own) == own[-1] - own[0] + 1
    return (own[0], own[-1]) if unbroken and len(own) < len(state.setup.tables) else None


def _panel(state: State, stage: Stage, across: int) -> Panel:
    board = None
    if stage.step == "moving":
        board = move_board(state, stage, across)
    elif stage.seating:
        board = seat_board(state, stage, across)
    received = [(s.table, not s.missing) for s in stage.sittings(state)] if stage.step == "round" else []
    return Panel(
        step=stage.step,
        round=stage.round,
        tables=_span(state, stage),
        board=board,
        silent=stage.step != "practice" or state.setup.plan.edition.practice == "silent",
        clock=stage.keys[0] if stage.timer and not board else None,
        running=bool(stage.timer and stage.timer.ends),
        received=received if any(is_in for _, is_in in received) else [],
    )


@blueprint.get("/projector")
def show() -> Response:
    now, where = snapshot(), site()
    if now.controls.slide is not None:
        return slide_page(now)
    turn = int(where.room.clock() // _PAGE_SECONDS)

    def model() -> dict[str, object]:
        stages = _on_screen(now.stages(forms.optional_number("circuit")))
        invites = now.controls.invites_phones(lan=where.lan) and any(s.step == "round" for s in stages)
        return {
            "panels": [_panel(now.state, stage, min(len(stages), _PANELS_ACROSS)) for stage in stages],
            "turn": turn,
            "tables_link": where.links["tables"],
            "qr": invites and qr_code(where.links["tables"]),
        }

    return page("projector/room.html", now, model, varies=turn)
