"""What all of the console's routes share: the check of the link, and how changes and refusals are worded."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import Blueprint, Response, abort

from facilitator.errors import FacilitatorError
from facilitator.session.actions.start import door_instructions
from facilitator.session.history.events import Decision
from facilitator.session.history.state import State
from facilitator.web import assets, forms, visitors
from facilitator.web.access import same
from facilitator.web.console.addresses import address
from facilitator.web.console.ways import told, told_refusal
from facilitator.web.pages import page, snapshot
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.phrases import label, labels
from facilitator.wording.rulings import Words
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
    return assets.send("console/assets", name)


def console_page(
    name: str, model: Callable[[Snapshot], Mapping[str, object]], *, keep: bool = True
) -> Response:
    now = snapshot()
    circuit = forms.optional_number("circuit")
    shared = {
        "state": now.state,
        "plan": now.state.setup.plan,
        "controls": now.controls,
        "trouble": now.trouble and told_refusal(now.trouble, now.state),
        "told": lambda messages: told(messages, now.state),
        "label": lambda player: label(now.state.players[player]),
        "labels": lambda players: labels(now.state.those(players)),
        "circuit": circuit if circuit in now.state.setup.circuits else None,
        "stages": now.stages(circuit),
        "session": now.keys.session,
        "words": Words.of(now.state.setup.plan),
        "door_notes": lambda circuits: told(door_instructions(now.state, now.entries, circuits), now.state),
        "to": address,
    }
    try:
        return page(f"console/{name}.html", now, lambda: shared | dict(model(now)), keep=keep)
    except FacilitatorError as error:
        # Such as the page of a table that someone else has just closed.
        refusal = told_refusal(error, now.state)
        return page("console/gone.html", now, lambda: shared | {"refusal": refusal})


def change(
    decide: Callable[[State], Decision], go: str | None = None, *, as_printed: bool = False
) -> Response:
    return report(site().room.workshop.change(decide, forms.request_id(), as_printed=as_printed), go)


def report(outcome: Outcome, go: str | None) -> Response:
    notes = told(outcome.warnings, outcome.state)
    return forms.done(line_for(site().room.workshop, outcome), notes.lines, go, notes.buttons)


@blueprint.errorhandler(FacilitatorError)
def _refuse(error: FacilitatorError) -> Response:
    refusal = told_refusal(error, site().room.latest().state)
    return forms.refused(" ".join(refusal.lines), buttons=refusal.buttons)
