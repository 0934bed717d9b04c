"""What all of the console's routes share: the check of the link, and how changes and refusals are worded."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, request

from facilitator.errors import FacilitatorError, RecordError
from facilitator.session.history.events import Decision
from facilitator.session.history.state import State
from facilitator.web import assets, forms
from facilitator.web.access import same
from facilitator.web.console.remedies import without_commands
from facilitator.web.pages import page, snapshot
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.changes import Narrator
from facilitator.wording.rulings import Words
from facilitator.workshop import Outcome

blueprint = Blueprint("console", __name__, url_prefix="/console/<link>")


@blueprint.url_value_preprocessor
def _check_link(_: str | None, values: dict[str, Any] | None) -> None:
    if not values or not same(values.pop("link"), site().room.link):
        abort(404)


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    return assets.send("console/assets", name)


def address(path: str = "", **values: object) -> str:
    """A console page, for the circuit that this facilitator has chosen."""
    query = {"circuit": request.args.get("circuit")} | values
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"/console/{site().room.link}/{path}" + (f"?{given}" if given else "")


def console_page(name: str, model: Callable[[Snapshot], Mapping[str, object]]) -> Response:
    now = snapshot()
    circuit = forms.optional_number("circuit")
    shared = {
        "state": now.state,
        "plan": now.state.setup.plan,
        "controls": now.controls,
        "trouble": now.trouble,
        "circuit": circuit if circuit in now.state.setup.circuits else None,
        "stages": now.stages(circuit),
        "session": now.keys.session,
        "words": Words(shapes=now.state.setup.plan.shapes),
        "to": address,
    }
    try:
        return page(f"console/{name}.html", now, lambda: shared | dict(model(now)))
    except FacilitatorError as error:
        # Such as the page of a table that someone else has just closed.
        cause = error.cause
        return page("console/gone.html", now, lambda: shared | {"cause": cause})


def change(
    decide: Callable[[State], Decision], go: str | None = None, *, as_printed: bool = False
) -> Response:
    return report(site().room.workshop.change(decide, forms.request_id(), as_printed=as_printed), go)


def report(outcome: Outcome, go: str | None) -> Response:
    message = "Nothing needed to change."
    if outcome.entry:
        message = Narrator(outcome.state, site().room.workshop.entries()).describe(outcome.entry.event)
    return forms.done(message, without_commands(outcome.warnings), go)


@blueprint.errorhandler(FacilitatorError)
def _refuse(error: FacilitatorError) -> Response:
    if isinstance(error, RecordError):
        return forms.refused(str(error))
    return forms.refused(" ".join([error.cause, *without_commands([error.remedy])]))
