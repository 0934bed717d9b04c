"""The folder's plans, and all of them as one file."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from flask import Response, abort

from facilitator.errors import FacilitatorError
from facilitator.session.history.replay import last_printed
from facilitator.web.planner import pages
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.outlook import summary_of
from facilitator.web.planner.pages import blueprint, desk, place, voice
from facilitator.workshop import Workshop
from facilitator.workshop.bundle import bundled, open_bundle
from facilitator.workshop.folder import plans_in, wipe


@dataclass(frozen=True)
class _Listed:
    name: str
    about: list[str]
    place: str


def _listed(path: Path) -> _Listed:
    shop, t, step = Workshop(path), voice(), "plan"
    try:
        if shop.has_group():
            about, step = [summary_of(shop.state().setup), t.gettext("A group has played.")], "afterwards"
        else:
            outline = shop.outline()
            about = [summary_of(outline.setup)]
            if last_printed(shop.entries()) and not outline.contradictions:
                about.append(t.gettext("It has been printed."))
    except FacilitatorError:
        about = [t.gettext("It needs a change before it works.")]
    return _Listed(pages.name_of(path).rpartition(".")[0], about, place(step, path))


@blueprint.get("/start")
def start() -> Response:
    return pages.go(pages.first_place("plan"))


@blueprint.get("/<word>")
def mistyped(word: str) -> Response:
    """The script takes a 404 to mean that the planner has been closed."""
    return start()


@blueprint.route("/plans", methods=["GET", "POST"])
def plans() -> Response:
    folder, notes, action, t = desk().folder, Notes("plans"), pages.action()[0], voice()
    if action == "wipe":
        wipe(folder if desk().host.portable else abort(400))
        return pages.go("plan", t.gettext("Everything is wiped."), wiped=True)
    if action == "open" and (file := pages.upload()):
        try:
            opened = open_bundle(folder, file)
            names = t.listed(t.quoted(_listed(plan).name) for plan in opened.plans)
            notes.say(
                "open",
                t.gettext("Opened: %(plans)s.", plans=names) if names else t.gettext("It holds no plan."),
            )
            notes.tell("open", opened.warnings)
        except FacilitatorError as error:
            notes.refuse("open", error)
    model = {
        "plans": list(map(_listed, plans_in(folder))),
        "folder": folder,
        "work_name": f"sessions-{date.today()}.zip",
        "notes": notes,
    }
    return pages.page("plans", t.gettext("Your plans"), model, "plans", focus="#told-open")


@blueprint.get("/work")
def work() -> Response:
    return Response(
        bundled(desk().folder) if desk().host.portable else abort(400), mimetype="application/zip"
    )
