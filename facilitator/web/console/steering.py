"""The console's hold on the projector: timers, the reveal and the tables' QR code."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from flask import Response, abort, request

from facilitator.errors import SessionError
from facilitator.messages.live import TimerMovedOn
from facilitator.web import forms
from facilitator.web.console.gate import blueprint, console_page
from facilitator.web.console.slides import slides_model
from facilitator.web.controls import Controls, TimerAction
from facilitator.web.projector.reveal import deck
from facilitator.web.projector.showing import turning
from facilitator.web.site import site
from facilitator.workshop.answers import close_slips

_ACTIONS: dict[str, TimerAction] = {action: action for action in get_args(TimerAction)}


def _steer(adjust: Callable[[Controls], Controls]) -> Response:
    site().room.steer(adjust, forms.request_id())
    return forms.done()


@blueprint.post("/timer")
def timer() -> Response:
    room = site().room
    action = _ACTIONS.get(request.form.get("do", "")) or abort(400)
    now = room.latest()
    stage = now.stages(forms.optional_number("only"))[0]
    if not stage.keys or request.form.get("shown") != " ".join(stage.keys):
        raise SessionError(TimerMovedOn())
    if action == "back" and not stage.may_go_back:
        raise SessionError(TimerMovedOn())
    keys, seconds = stage.keys, stage.seconds
    if action == "ready" and stage.next_keys:
        keys, seconds = stage.next_keys, now.state.setup.plan.round_minutes * 60
    in_play = stage.step != "reflection" and action in ("ready", "start")

    def adjust(controls: Controls) -> Controls:
        return (controls.concealed() if in_play else controls).timed(keys, action, seconds, room.clock())

    return _steer(adjust)


@blueprint.post("/reveal")
def reveal() -> Response:
    close_slips(site().room.workshop, "first")  # Its questions are for those who do not know yet.
    entries = len(site().room.latest().entries)
    return _steer(lambda controls: controls.revealed(entries))


@blueprint.get("/preview/<int:place>")
def preview_slide(place: int) -> Response:
    """Changes nothing, so no projector can come to show it."""
    return console_page("preview", lambda now: slides_model(now, place))


@blueprint.post("/conceal")
def conceal() -> Response:
    return _steer(Controls.concealed)


@blueprint.post("/slide")
def turn_slide() -> Response:
    now = site().room.latest()
    return _steer(turning(now, [slide for slide, _ in deck(now, now.translator)[0]], forms.number("slide")))


@blueprint.post("/phones")
def phones() -> Response:
    return _steer(lambda controls: replace(controls, phones="show" in request.form))


@blueprint.post("/lists")
def late_lists() -> Response:
    return _steer(lambda controls: replace(controls, late_lists="show" in request.form))
