"""The planner's application, and the page that holds it."""

from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask, Response, request
from markupsafe import Markup

from facilitator.errors import FacilitatorError
from facilitator.resources import TEMPLATES
from facilitator.web import static
from facilitator.web.planner import cards, pages, plans, run, slips, trick
from facilitator.web.planner.afterwards import afterwards_page
from facilitator.web.planner.documents import make
from facilitator.web.planner.host import Host
from facilitator.web.planner.language import CHOICE
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import Desk, blueprint, desk, voice, workshop
from facilitator.web.planner.plan import blank_page
from facilitator.web.planner.printing import print_page

_ASSETS = TEMPLATES / "web" / "planner" / "assets"
STYLES = [_ASSETS / name for name in ("fonts.css", "planner.css")]
SCRIPTS = [_ASSETS / name for name in ("transport.js", "redraw.js", "documents.js", "planner.js")]
MAX_REQUEST = 40 * 2**20
_MAX_FIELDS = 20_000
_ROUTED = (cards, plans, run, slips, trick)
"""Importing them adds their routes."""


def create_planner(folder: Path, host: Host) -> Flask:
    """It has no guards: whoever puts it on a port adds them."""
    app = Flask(__name__, static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST, MAX_FORM_PARTS=_MAX_FIELDS
    )
    app.extensions["desk"] = Desk(folder.resolve(), host)
    app.register_blueprint(blueprint)
    app.register_error_handler(FacilitatorError, _trouble)
    return app


def first_page(host: Host, language: str = "en") -> str:
    """The body of the page, with a new plan's form that can be filled in before the planner answers."""
    with (
        TemporaryDirectory() as empty,
        create_planner(Path(empty), host).test_request_context("/plan", headers={CHOICE: language}),
    ):
        return pages.render("body", content=Markup(blank_page()))


@blueprint.get("/")
def shell() -> str:
    # Drafts are kept by address, and another folder may be served at this one tomorrow.
    folder = blake2b(str(desk().folder).encode(errors="replace"), digest_size=6).hexdigest()
    return pages.render("shell", content="", styles=STYLES, scripts=SCRIPTS, folder=folder)


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    return static.send("public" if name == "icon.svg" else "planner/assets", name)


blueprint.add_url_rule("/fonts/<any(latin, all):letters>-<int:weight>.ttf", view_func=static.send_font)


@blueprint.post("/make")
def make_document() -> Response:
    shop, on = workshop(), "afterwards" if request.args.get("on") == "afterwards" else "print"
    notes = Notes(on)
    made, then = make(shop, notes)
    if on == "afterwards":
        return afterwards_page(shop, notes, made, anew=False, **then)
    return print_page(shop, notes, made, **then)


def _trouble(error: FacilitatorError) -> Response:
    """No page can be drawn, as when the plan was broken in an editor. A draft stays kept for when it can."""
    notes, t = Notes("trouble"), voice()
    notes.refuse("top", error)
    if request.path == "/plan" and not desk().host.portable:
        where = t.gettext(
            "The plan’s file is in %(folder)s, and opens in any text editor.", folder=desk().folder
        )
        notes.say("top", where)
    again = pages.place(
        request.path[1:] if "GET" in ((request.url_rule and request.url_rule.methods) or ()) else "plan"
    )
    model = {"notes": notes, "mendable": request.path != "/plan", "again": again}
    return pages.page("trouble", t.gettext("This plan needs attention"), model, again, troubled=True)
