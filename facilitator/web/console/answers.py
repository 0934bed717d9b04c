"""The console's hold on the slips. It shows how many have answered, and never what."""

from typing import cast

from flask import Response, abort, current_app, request

from facilitator.errors import SessionError
from facilitator.messages.answers import NothingToTakeBack
from facilitator.printing.slip_forms import slip_form
from facilitator.session.answers.items import SLIPS, Slip, SlipName
from facilitator.session.answers.tallies import FEWEST_SHOWN, comments_to_pick, tallies_of
from facilitator.web import forms
from facilitator.web.answers.sent import sent_slip
from facilitator.web.console.gate import blueprint, console_page
from facilitator.web.console.ways import told
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.web.visitors import device
from facilitator.wording.spacing import run_on
from facilitator.workshop import answers as use


def _last_typed() -> dict[str, tuple[Slip, str]]:
    """By device, each with its request. It is kept in memory alone, and only until a slip is closed."""
    return cast(dict[str, tuple[Slip, str]], current_app.extensions.setdefault("last-typed", {}))


def _slip_named() -> SlipName:
    return next((name for name in SLIPS if name == request.form.get("slip")), None) or abort(400)


def _carry_out(wanted: use.Request) -> Response:
    room = site().room
    done = use.carry_out(room.workshop, wanted)
    now = room.latest()
    notes = told(done.warnings if wanted.erase else (), now.state, now.voice)
    return forms.done(run_on(told(done.accounts, now.state, now.voice).lines), notes.lines)


@blueprint.get("/answers")
def answers() -> Response:
    def model(now: Snapshot) -> dict[str, object]:
        box = now.answers
        return {
            "piles": {name: box.pile(name) for name in SLIPS},
            "asking": now.asking,
            "fewest": FEWEST_SHOWN,
            "surplus": use.surplus(tallies_of(box), now.state),
            "written": len(box.comments),
            "comments": {text: text in box.picked for text in comments_to_pick(box)},
            "lan": site().lan,
            "link": site().answer_link,
        }

    return console_page("answers", model)


@blueprint.post("/answers/open")
def open_slip() -> Response:
    return _carry_out(use.Request(open=_slip_named()))


@blueprint.post("/answers/close")
def close_slip() -> Response:
    use.close_slips(site().room.workshop, _slip_named())
    _last_typed().clear()
    return forms.done(go=request.path.removesuffix("/close"))


@blueprint.get("/answers/type/<any(first, second):slip>")
def paper_slip(slip: SlipName) -> Response:
    def model(now: Snapshot) -> dict[str, object]:
        children = now.state.setup.plan.audience == "children"
        return {"form": slip_form(slip, now.voice, children=children), "pile": now.answers.pile(slip)}

    return console_page("answers-typing", model)


@blueprint.post("/answers/type/<any(first, second):slip>")
def type_slip(slip: SlipName) -> Response:
    room = site().room
    typed = sent_slip(slip, children=room.snapshot().state.setup.plan.audience == "children")
    use.type_slip(room.workshop, typed, forms.request_id())
    _last_typed()[device()] = typed, forms.request_id()
    return forms.done()


@blueprint.post("/answers/take-back")
def take_back_slip() -> Response:
    last = _last_typed().get(device())
    if last is None or last[0].name != request.form.get("slip"):
        raise SessionError(NothingToTakeBack())
    use.take_back(site().room.workshop, *last)
    return forms.done(site().room.snapshot().voice.gettext("The last slip is taken back."))


@blueprint.post("/answers/quotes")
def pick_quotes() -> Response:
    return _carry_out(
        use.Request(quote=request.form.getlist("quote"), unquote=request.form.getlist("unquote"))
    )


@blueprint.post("/answers/erase")
def erase_answers() -> Response:
    _last_typed().clear()
    return _carry_out(use.Request(erase=True))
