"""The page on a scorer's phone. It can send one table's result for the round in play, and nothing else."""

import unicodedata
from functools import partial

from flask import Blueprint, Response, abort, request

from facilitator.errors import FacilitatorError, RecordError
from facilitator.session.actions import scoring
from facilitator.session.history.events import Decision, Scores
from facilitator.session.history.state import State
from facilitator.session.planning.setup import Table
from facilitator.web import forms
from facilitator.web.access import TooManyGuesses, same
from facilitator.web.pages import page, snapshot
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.web.tickets import tickets

blueprint = Blueprint("table", __name__)


class _RoundOver(Exception):
    pass


@blueprint.get("/table")
def ask_for_code() -> Response:
    return page("table/code.html", site().room.snapshot(), dict)


@blueprint.post("/table")
def take_code() -> Response:
    now = site().room.latest()
    t = now.translator
    # A phone may well type Arabic or full-width digits.
    code = "".join(str(unicodedata.decimal(c, "")) for c in request.form.get("code", ""))
    try:
        table = site().doorkeeper.table_for(code, now.state.setup, request.remote_addr or "")
    except TooManyGuesses:
        return forms.refused(t.gettext("Wait a minute, then try again."), 429)
    if table is None:
        return forms.refused(t.gettext("That code is not right."), 403)
    return forms.done(go=f"/table/{table.number}/{now.keys.pass_for(table)}")


def _admitted(now: Snapshot, number: int, given: str) -> Table:
    tables = now.state.setup.tables
    if not 1 <= number <= len(tables) or not same(given, now.keys.pass_for(tables[number - 1])):
        abort(404)
    return tables[number - 1]


def _takes_results(now: Snapshot, table: Table) -> bool:
    """Practice is never scored. But where nobody has started its timer, nobody may be marking its end."""
    (stage,) = now.stages(table.circuit)
    return stage.step in ("moving", "round") or (stage.step == "practice" and not stage.begun)


@blueprint.get("/table/<int:number>/<given>")
def show(number: int, given: str) -> Response:
    now = snapshot()
    table, state = _admitted(now, number, given), now.state

    def model() -> dict[str, object]:
        sitting = state.round_at(number).sittings.get(number) if _takes_results(now, table) else None
        if sitting is None or sitting.closed:
            return {"table": number, "sitting": None}
        return {
            "table": number,
            "sitting": sitting,
            "seats": tickets(state, sitting.players),
            "counts": state.setup.plan.edition.scoring,
            "editing": sitting.scores is None or request.args.get("change") == str(sitting.round),
            "address": request.path,
        }

    return page("table/result.html", now, model)


@blueprint.post("/table/<int:number>/<given>")
def submit(number: int, given: str) -> Response:
    room = site().room
    now = room.snapshot()
    table = _admitted(now, number, given)
    t, round_number = now.translator, forms.number("round")
    if not (_takes_results(now, table) or _takes_results(room.latest(), table)):
        return forms.refused(t.gettext("Nothing to send now."))

    def decide(scores: Scores, state: State) -> Decision:
        if state.phase != "playing" or state.round_at(number).number != round_number:
            raise _RoundOver
        # Nothing counts as seen: a phone can dispute a result that stands, but never replace it.
        return scoring.submit(state, number, round_number, scores)

    try:
        room.workshop.change(partial(decide, forms.typed_scores()), forms.request_id())
    except _RoundOver:
        return forms.refused(t.gettext("That round is over."))
    except RecordError:
        abort(503)
    except FacilitatorError:
        return forms.refused(t.gettext("Check the numbers, then send them again."))
    return forms.done(go=request.path)
