"""One answer a phone, with no login.

A phone holds a random token in a cookie until it hears that its slip was counted. The token is then replaced
by a mark that all phones share, so that nothing is left from which to work out its receipt.
"""

import secrets

from flask import Blueprint, Response, jsonify, request

from facilitator.errors import FacilitatorError, RecordError
from facilitator.messages.answers import BlankSlip
from facilitator.printing.slip_forms import slip_form
from facilitator.session.answers.collecting import phone_receipt
from facilitator.session.answers.items import SlipName
from facilitator.session.planning.languages import LANGUAGES, native_name
from facilitator.web import forms
from facilitator.web.answers.sent import sent_slip
from facilitator.web.own_language import words_in
from facilitator.web.pages import render
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.sheet import cover_title
from facilitator.workshop.answers import answer_by_phone

blueprint = Blueprint("answers", __name__, url_prefix="/answer")

_COUNTED = "counted-"
_COOKIE_SECONDS = 7 * 24 * 3600


@blueprint.get("")
def show() -> Response:
    now = site().room.with_own_changes()
    name, languages = now.asking, _languages(now)
    wanted = request.args.get("language")
    code = wanted if wanted in languages else request.accept_languages.best_match(languages)
    counted = name is not None and _is_counted(now, name)
    response = Response(_page(now, code or now.translator.code, tuple(languages), counted=counted))
    if name and counted:
        _remember(response, name, _COUNTED + now.answers.mark)
    elif name and not _token(name):
        _remember(response, name, secrets.token_hex(16))
    return response


@blueprint.get("/open")
def what_is_open() -> Response:
    return jsonify(open=_opening(site().room.snapshot()))


@blueprint.post("/<any(first, second):slip>")
def send(slip: SlipName) -> Response:
    mark, room = request.form.get("box", ""), site().room
    if request.cookies.get(f"answer-{slip}") != _COUNTED + mark:
        now = room.snapshot() if room.snapshot().asking == slip else room.latest()
        sent = sent_slip(slip, children=now.state.setup.plan.audience == "children")
        # Without cookies, a retry is at least known by its request.
        token = _token(slip) or forms.request_id()
        try:
            answer_by_phone(room.workshop, sent, token, mark, invited=now.asking == slip)
        except RecordError:
            return forms.refused("", 503)
        except FacilitatorError as error:
            return forms.refused("", 400 if BlankSlip() in error.messages else 409)
    response = forms.done()
    _remember(response, slip, _COUNTED + mark)
    return response


def _token(name: SlipName) -> str:
    kept = request.cookies.get(f"answer-{name}", "")
    return "" if kept.startswith(_COUNTED) else kept


def _is_counted(now: Snapshot, name: SlipName) -> bool:
    box = now.answers
    told = request.cookies.get(f"answer-{name}") == _COUNTED + box.mark
    return told or phone_receipt(box, name, _token(name)) in box.receipts


def _remember(response: Response, name: SlipName, value: str) -> None:
    response.set_cookie(
        f"answer-{name}",
        value,
        _COOKIE_SECONDS,
        path="/answer",
        httponly=True,
        samesite="Lax",
        secure=bool(site().public),
    )


def _opening(now: Snapshot) -> str:
    return f"{now.asking} {now.answers.mark}" if now.asking else ""


def _languages(now: Snapshot) -> list[str]:
    plan = now.state.setup.plan
    spoken = (person.language for person in plan.people if person.language in LANGUAGES)
    return list(dict.fromkeys([*plan.languages, *filter(None, spoken)]))


def _page(now: Snapshot, code: str, languages: tuple[str, ...], *, counted: bool) -> str:
    t, plan = words_in(now, code), now.state.setup.plan
    asked = None if counted else now.asking
    return render(
        "answers/slip.html",
        t,
        {
            "title": plan.title or cover_title(t),
            "languages": {code: native_name(code) for code in languages},
            "form": asked and slip_form(asked, t, children=plan.audience == "children"),
            "counted": counted,
            "opening": _opening(now),
            "box": now.answers.mark,
        },
    )
