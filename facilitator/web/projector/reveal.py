"""The reveal on the projector. Every route here answers only once a facilitator has confirmed it."""

from functools import partial

from flask import Blueprint, Response, abort, request
from markupsafe import Markup

from facilitator.debrief.reveal import Slide, slides
from facilitator.files.questions import bank_for
from facilitator.web import assets, forms
from facilitator.web.pages import page
from facilitator.web.pictures import move_maps, suit, trick
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.catalogue import Translator

blueprint = Blueprint("reveal", __name__, url_prefix="/slides")


@blueprint.before_request
def _only_once_confirmed() -> None:
    if site().room.latest().controls.slide is None:
        abort(404)


def deck(now: Snapshot, t: Translator) -> tuple[list[tuple[Slide, Markup | None]], int]:
    """The slides, each with its map of moves if it has one, and the place of the one that is showing."""
    setup = now.state.setup
    found = [
        (slide, picture)
        for slide in slides(now.state, bank_for(setup.plan), t)
        for picture in (move_maps(setup, slide.moves) if slide.moves else [None])
    ]
    return found, min(now.controls.slide or 0, len(found) - 1)


def slide_page(now: Snapshot) -> Response:
    def model() -> dict[str, object]:
        found, at = deck(now, now.translator)
        shapes = now.state.setup.plan.shapes
        return {
            "slide": found[at][0],
            "map": found[at][1],
            "at": at,
            "count": len(found),
            "suit": partial(suit, shapes=shapes),
            "trick": partial(trick, shapes=shapes),
        }

    return page("projector/slide.html", now, model)


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    return assets.send("projector", name)


@blueprint.post("/turn")
def turn() -> Response:
    """For the arrow keys, or a clicker, of the computer that runs the server. No phone may turn a slide."""
    if request.remote_addr not in site().hosts:
        abort(403)
    slide = forms.number("slide")
    site().room.steer(lambda controls: controls.turned_to(slide), forms.request_id())
    return forms.done()
