"""What all of the console's routes share: the check of the link, and how changes and refusals are worded."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from flask import Blueprint, Response, abort

from facilitator.errors import FacilitatorError
from facilitator.session.actions.start import door_instructions
from facilitator.session.history.events import Decision
from facilitator.session.history.state import State
from facilitator.web import forms, static, visitors
from facilitator.web.access import same
from facilitator.web.console.addresses import addresses
from facilitator.web.console.ways import told, told_refusal
from facilitator.web.pages import page, snapshot
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.rulings import Words
from facilitator.wording.spacing import run_on
from facilitator.workshop import Outcome
from facilitator.workshop.log import line_for

blueprint = Blueprint("console", __name__, url_prefix="/console/<link>")


@blueprint.url_value_preprocessor
def _check_link(_: str | None, values: dict[str, Any] | None) -> None:
    if not values or not same(values.pop("link"), site().room.link):
        abort(404)
    visitors.let_in()


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    return static.send("console/assets", name)


def console_page(
    name: str, model: Callable[[Snapshot], Mapping[str, object]], *, keep: bool = True
) -> Response:
    now = snapshot()
    circuit = forms.optional_number("circuit")
    tell = partial(told, state=now.state, t=now.voice)
    shared = {
        "state": now.state,
        "plan": now.state.setup.plan,
        "controls": now.controls,
        "trouble": now.trouble and told_refusal(now.trouble, now.state, now.voice),
        "told": tell,
        "label": lambda player: now.voice.who(now.state.players[player]),
        "labels": lambda players: now.voice.people(now.state.those(players)),
        "circuit": circuit if circuit in now.state.setup.circuits else None,
        "hall": len(now.state.setup.circuits) > 1,
        "practising": now.practising,
        "stages": now.stages(circuit),
        "session": now.keys.session,
        "words": Words.of(now.state.setup.plan, now.voice),
        "door_notes": lambda circuits: tell(door_instructions(now.state, now.entries, circuits)),
        "to": addresses(),
    }
    try:
        return page(f"console/{name}.html", now, lambda: shared | dict(model(now)), keep=keep)
    except FacilitatorError as error:
        # Such as the page of a table that someone else has just closed.
        refusal = told_refusal(error, now.state, now.voice)
        return page("console/gone.html", now, lambda: shared | {"refusal": refusal})


def change(
    decide: Callable[[State], Decision], go: str | None = None, *, as_printed: bool = False
) -> Response:
    return report(site().room.workshop.change(decide, forms.request_id(), as_printed=as_printed), go)


def report(outcome: Outcome, go: str | None) -> Response:
    room = site().room
    t = room.snapshot().voice
    notes = told(outcome.warnings, outcome.state, t)
    return forms.done(line_for(room.workshop, outcome, t), notes.lines, go, notes.buttons)


@blueprint.errorhandler(FacilitatorError)
def _refuse(error: FacilitatorError) -> Response:
    now = site().room.latest()
    refusal = told_refusal(error, now.state, now.voice)
    return forms.refused(run_on(refusal.lines), buttons=refusal.buttons)
