"""The page on a scorer's phone. It can send one table's result for the round in play, and nothing else."""

from functools import partial

from flask import Blueprint, Response, abort, request

from facilitator.errors import FacilitatorError, RecordError
from facilitator.session.actions import scoring
from facilitator.session.actions.doubts import open_doubt
from facilitator.session.history.events import Decision, Scored, Scores
from facilitator.session.history.state import State
from facilitator.session.planning.setup import Table
from facilitator.web import forms
from facilitator.web.access import TooManyGuesses, same
from facilitator.web.pages import mark_of, page, snapshot
from facilitator.web.score_form import score_form, typed_scores
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.web.tickets import tickets
from facilitator.web.visitors import device
from facilitator.wording.catalogue import Translator
from facilitator.wording.spacing import run_on

blueprint = Blueprint("table", __name__)

_RECEIPT = "receipt"


class _RoundOver(Exception):
    pass


def _where_the_code_is(t: Translator) -> str:
    # Translators: the sign stands on the table and shows its number.
    return t.gettext("The six digits are on your table’s sign.")


@blueprint.get("/table")
def ask_for_code() -> Response:
    now = site().room.snapshot()
    return page("table/code.html", now, lambda: {"where": _where_the_code_is(now.translator)})


@blueprint.post("/table")
def take_code() -> Response:
    now = site().room.latest()
    t = now.translator
    code = forms.typed_code()
    try:
        table = site().doorkeeper.table_for(code, now.state.setup, device())
    except TooManyGuesses:
        return forms.refused(t.gettext("Wait a minute, then try again."), 429)
    if table is None:
        return forms.refused(run_on([t.gettext("That code is not right."), _where_the_code_is(t)]), 403)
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
        shown: dict[str, object] = {"table": number, "scope": mark_of(now.keys.session), "sitting": None}
        if sitting is None or sitting.closed:
            return shown
        sent = {player for result in (sitting.scores or {}, *sitting.rivals[-1:]) for player in result}
        return shown | {
            "sitting": sitting,
            "form": score_form(state, sitting, now.translator),
            "scored": tickets(state, sorted(sent.union(sitting.players) - (sitting.assumed - sent))),
            "unlikely": open_doubt(state, sitting) is not None,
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

    receipt = request.cookies.get(_RECEIPT, "")

    def decide(scores: Scores, state: State) -> Decision:
        if state.phase != "playing" or state.round_at(number).number != round_number:
            raise _RoundOver
        # A phone can dispute a result that stands. It can replace only its own, when asked to check it.
        sitting = state.sitting(number, round_number)
        own = same(receipt, now.keys.receipt_for(number, round_number, sitting.scores or {}))
        seen = sitting.scores if own and open_doubt(state, sitting) and not sitting.rivals else None
        return scoring.submit(state, number, round_number, scores, seen, by_table=True)

    unfit = forms.refused(t.gettext("Check the numbers, then send them again."))
    try:
        scores = typed_scores().scores
        # Only a facilitator can leave a score unknown.
        if None in scores.values():
            return unfit
        event = room.workshop.change(partial(decide, scores), forms.request_id()).event
    except _RoundOver:
        return forms.refused(t.gettext("That round is over."))
    except RecordError:
        abort(503)
    except FacilitatorError:
        return unfit
    response = forms.done(go=request.path)
    if isinstance(event, Scored):
        response.set_cookie(
            _RECEIPT,
            now.keys.receipt_for(event.table, event.round, event.scores),
            path=request.path,
            secure=bool(site().public),
            httponly=True,
            samesite="Lax",
        )
    return response
