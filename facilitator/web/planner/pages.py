"""Which plan a request is about, and answering it with a page."""

import re
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar, cast
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, Response, abort, current_app, g, jsonify, request
from jinja2 import Environment, FileSystemLoader

from facilitator.errors import InputError
from facilitator.files.uploads import Upload
from facilitator.messages.plans import NoPlan
from facilitator.printing.stamping import page_number_css
from facilitator.printing.templates import Templates, install_gettext
from facilitator.resources import TEMPLATES
from facilitator.web.isolation import isolating
from facilitator.web.pictures import icon
from facilitator.web.planner.host import Host
from facilitator.web.planner.language import switch_for, voice_for
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.voice import Voice
from facilitator.workshop import Workshop
from facilitator.workshop.folder import plans_in

blueprint = Blueprint("planner", __name__)
_Carried = TypeVar("_Carried")


@dataclass(frozen=True)
class Desk:
    folder: Path
    host: Host


def desk() -> Desk:
    return cast(Desk, current_app.extensions["desk"])


def voice() -> Voice:
    if "voice" not in g:
        plan = None
        with suppress(InputError):
            plan = plan_asked_for()
        g.voice = isolating(voice_for(plan))
    return cast(Voice, g.voice)


def name_of(plan: Path) -> str:
    return plan.relative_to(desk().folder).as_posix()


def plan_asked_for() -> Path | None:
    """None for a plan that is not saved yet. Only one of the folder's own can be named."""
    if not (name := request.args.get("plan")):
        return None
    for plan in plans_in(desk().folder):
        if name_of(plan) == name:
            return plan
    raise InputError(NoPlan(name))


def workshop() -> Workshop:
    is_page = request.method == "GET" and request.endpoint != "planner.file"
    return Workshop(plan_asked_for() or abort(go(first_place(request.path[1:])) if is_page else 400))


def first_place(page: str) -> str:
    """Where an address leads that names no plan."""
    plans = plans_in(desk().folder)
    return "plans" if plans[1:] else place(page, *plans) if plans else "plan"


def place(page: str, plan: Path | None = None, **more: object) -> str:
    """The address of a page, for this request's plan unless another is given."""
    values = {"plan": name_of(plan) if plan else request.args.get("plan"), **more}
    query = urlencode({name: value for name, value in values.items() if value})
    return f"{page}?{query}" if query else page


def action() -> list[str]:
    """What the form was sent for, and its two arguments."""
    return [*request.form.get("do", "look").split(":", 2), "", ""][:3]


def upload() -> Upload | None:
    file = request.files.get("file")
    return None if file is None else Upload(file.filename or "", file.read())


def carried(kind: type[_Carried]) -> _Carried | None:
    """What a form keeps beside its fields."""
    try:
        return msgspec.json.decode(request.form["carried"], type=kind) if "carried" in request.form else None
    except msgspec.DecodeError:
        abort(400)


def to_carry(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def script_source() -> str:
    """Allows the one script of a document's HTML form, which fits its text."""
    head = Templates(None, {}).render("browser", ENGLISH, {"page_number": page_number_css()})
    [script] = re.findall(r"<script>(.*)</script>", head, re.DOTALL)
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "web"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    install_gettext(environment, voice)
    environment.globals.update(icon=icon, document_policy=lambda: f"script-src {script_source()}")
    return environment


def render(template: str, **model: object) -> str:
    plan = request.args.get("plan", "")
    shared = {"to": place, "host": desk().host, "plan_name": plan.rpartition(".")[0], "notes": {}}
    spoken = {"t": voice(), "switch": switch_for(voice()), "words_of_script": _words_of_script()}
    return _environment().get_template(f"planner/{template}.html").render(shared | spoken | model)


def _words_of_script() -> dict[str, str]:
    t = voice()
    return {
        "working": t.gettext("One moment…"),
        "previewing": t.gettext("Making the preview…"),
        "progress": t.gettext("Progress"),
        "large": t.gettext("This file is too large. Choose a smaller one."),
        "closed": t.gettext(
            "The planner has been closed. Start it again: what you typed is kept in this browser."
        ),
        "failed": t.gettext(
            "That did not work, and the fault is ours. What you typed is kept. Try once more."
        ),
    }


def page(
    name: str, title: str, model: Mapping[str, object], at: str | None = None, /, **then: object
) -> Response:
    """`at` is its address, where that is not its name. `then` is for planner.js to do next."""
    return jsonify(
        html=render(name, title=title, **model),
        title=voice().gettext("%(page)s · Session planner", page=title),
        place=at or place(name),
        language={"lang": voice().code, "dir": voice().direction},
        words=_words_of_script(),
        **then,
    )


def go(path: str, say: str = "", **then: object) -> Response:
    return jsonify(go=path, say=say, **then)
