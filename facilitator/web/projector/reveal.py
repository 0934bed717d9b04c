"""The reveal on the projector. Every route here answers only once a facilitator has confirmed it."""

from functools import partial

from flask import Blueprint, Response, abort, request, url_for
from markupsafe import Markup

from facilitator.debrief.answer_slides import answer_slides
from facilitator.debrief.captions import claim_in_words
from facilitator.debrief.reveal import Slide, slides
from facilitator.errors import InputError
from facilitator.files.questions import bank_for
from facilitator.files.slide_pictures import read_picture
from facilitator.printing.documents.reveal import move_maps
from facilitator.printing.drawing import pictures
from facilitator.printing.drawing.concepts import concept_picture
from facilitator.session.answers.tallies import tallies_of
from facilitator.web import forms, static
from facilitator.web.kept_tricks import kept_tricks
from facilitator.web.pages import page
from facilitator.web.projector import showing
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.catalogue import Translator

blueprint = Blueprint("reveal", __name__, url_prefix="/slides")

_MAP_HEIGHT = 0.5


@blueprint.before_request
def _only_once_confirmed() -> None:
    if site().room.latest().controls.slide is None:
        abort(404)


def deck(now: Snapshot, t: Translator) -> tuple[list[tuple[Slide, Markup | None]], int]:
    """The slides, each with its map of moves if it has one, and the place of the one that is showing."""
    setup = now.state.setup
    answers = answer_slides(tallies_of(now.answers), setup.plan, t)
    shown = [
        (slide, picture)
        for slide in slides(
            showing.state_on_show(now), bank_for(setup.plan), t, answers, kept_tricks(now).story
        )
        for picture in (move_maps(setup, slide.moves, _MAP_HEIGHT, t) if slide.moves else [None])
    ]
    return shown, showing.place_on_show(now, [slide for slide, _ in shown])


def slide_page(now: Snapshot) -> Response:
    t = now.translator
    return page("projector/slide.html", now, lambda: slide_model(now, t, *deck(now, t)))


def slide_model(
    now: Snapshot, t: Translator, shown: list[tuple[Slide, Markup | None]], at: int
) -> dict[str, object]:
    plan = now.state.setup.plan
    slide, map_ = shown[at]
    return {
        "slide": slide,
        "map": map_,
        "drawing": slide.concept and concept_picture(slide.concept),
        "picture": slide.picture and url_for("reveal.picture", number=_pictures(now).index(slide.picture)),
        "at": at,
        "turns": not site().public,
        "count": len(shown),
        "tiles": plan.tiles,
        "claim_in_words": partial(claim_in_words, t=t, shapes=plan.shapes, tiles=plan.tiles),
        "suit": partial(pictures.suit, shapes=plan.shapes, t=t),
        "cards": partial(pictures.cards, shapes=plan.shapes, t=t, tiles=plan.tiles),
    }


def _pictures(now: Snapshot) -> list[str]:
    return [slide.picture for slide in now.state.setup.plan.slides if slide.picture]


@blueprint.get("/pictures/<int:number>")
def picture(number: int) -> Response:
    """By its place in the plan, so that no request can name a file."""
    room = site().room
    try:
        own = read_picture(room.workshop.folder, _pictures(room.latest())[number])
    except (IndexError, InputError):
        abort(404)
    return Response(own.content, mimetype=own.media_type)


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    return static.send("projector", name)


@blueprint.post("/turn")
def turn() -> Response:
    """For the arrow keys, or a clicker, of the computer that runs the server. No phone may turn a slide."""
    if site().public or request.remote_addr not in site().hosts:
        abort(403)
    now = site().room.latest()
    shown = [slide for slide, _ in deck(now, now.translator)[0]]
    site().room.steer(showing.turning(now, shown, forms.number("slide")), forms.request_id())
    return forms.done()
