"""Playing alone. There is no console, so the player's own button does what a facilitator would."""

from collections.abc import Callable
from dataclasses import replace

from flask import Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from facilitator.session.screens.lineup import Phone
from facilitator.web import forms
from facilitator.web.access import same
from facilitator.web.controls import Controls
from facilitator.web.hall import hall
from facilitator.web.player.gate import blueprint, digest, languages
from facilitator.web.player.seat import visit
from facilitator.web.projector.reveal import deck
from facilitator.web.projector.showing import turning
from facilitator.web.site import site
from facilitator.workshop import rounds
from facilitator.workshop.screens import trial


@blueprint.get("/alone/<code>")
def sit_down(code: str) -> AnyResponse:
    now = site().room.latest()
    if not hall().alone or not same(code, now.keys.room_code):
        abort(404)
    secret = now.keys.seat_secret(trial.PLAYER, "alone")
    phone = Phone(digest(secret), None, request.accept_languages.best_match(languages(now)) or "en")
    hall().dealer.arrange(lambda lineup: replace(lineup, phones={trial.PLAYER: phone} | lineup.phones))
    return redirect(f"/seat/{secret}")


@blueprint.post("/seat/<secret>/next")
def go_on(secret: str) -> Response:
    """The button names the step that it ends, so that a second tap ends no other."""
    if not hall().alone:
        abort(404)
    room, seen, step = site().room, visit(secret), request.form.get("value")
    now, stage = seen.now, seen.stage

    def steer(adjust: Callable[[Controls], Controls]) -> None:
        room.steer(adjust, forms.request_id())

    if now.controls.slide is not None:
        shown, at = deck(now, seen.t)
        if step == f"slide-{at}":
            steer(turning(now, [slide for slide, _ in shown], at + 1))
    elif stage.step == "practice":
        if step == "0-ended":
            seconds = now.state.setup.plan.round_minutes * 60
            steer(lambda controls: controls.timed(stage.next_keys, "ready", seconds, room.clock()))
    elif step == f"{stage.round}-waiting":
        steer(lambda controls: controls.timed(stage.keys, "start", stage.seconds, room.clock()))
    elif step == "1-ended":
        room.workshop.change(trial.move_on)
    elif step == "2-ended" and stage.round == 2:
        rounds.finish(room.workshop, keep_round=True)
        entries = len(room.workshop.entries())
        steer(lambda controls: controls.revealed(entries))
    room.note_change()
    return forms.done()
