"""The console's hold on the projector: timers, the reveal and the tables' QR code."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from flask import Response, abort, request

from facilitator.errors import SessionError
from facilitator.messages.live import TimerMovedOn
from facilitator.web import forms
from facilitator.web.console.gate import blueprint
from facilitator.web.controls import Controls, TimerAction
from facilitator.web.site import site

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
    keys, seconds = stage.keys, stage.seconds
    if action == "ready" and stage.next_keys:
        keys, seconds = stage.next_keys, now.state.setup.plan.round_minutes * 60
    return _steer(lambda controls: controls.timed(keys, action, seconds, room.clock()))


@blueprint.post("/reveal")
def reveal() -> Response:
    return _steer(lambda controls: replace(controls, slide=controls.slide or 0))


@blueprint.post("/conceal")
def conceal() -> Response:
    return _steer(lambda controls: replace(controls, slide=None))


@blueprint.post("/slide")
def turn_slide() -> Response:
    slide = forms.number("slide")
    return _steer(lambda controls: controls.turned_to(slide))


@blueprint.post("/phones")
def phones() -> Response:
    return _steer(lambda controls: replace(controls, phones="show" in request.form))
