"""A player's page once play is over: their own reflection, the slips, and the slides in their language."""

from markupsafe import Markup

from facilitator.debrief.own_story import own_lines
from facilitator.files.questions import bank_for
from facilitator.printing.drawing.faces import choice_picture
from facilitator.web.hall import hall
from facilitator.web.kept_tricks import kept_tricks
from facilitator.web.pages import render
from facilitator.web.projector.reveal import deck, slide_model
from facilitator.web.snapshot import Snapshot
from facilitator.wording.answers import slip_title
from facilitator.wording.catalogue import Translator
from facilitator.wording.spacing import run_on

_FOR_A_GROUP = ("figures", "moves", "questions", "concept", "case", "closing")
"""The kinds of slide at which the reveal ends for someone who has played alone."""


def afterwards(now: Snapshot, player: int, t: Translator) -> dict[str, object]:
    # Not t.gettext, since a plan's own prompt may hold a percent sign.
    prompts = [(t.catalogue.gettext(p.text), p.answer) for p in bank_for(now.state.setup.plan).reflection]
    model: dict[str, object] = {"slip": now.asking and slip_title(now.asking, t), "prompts": prompts}
    if now.controls.slide is None:
        return model | {"faces": [choice_picture("feeling", n) for n in range(1, 7)]}
    model |= hall().once(now, t, lambda: _slide(now, t))
    if model["secret_is_out"]:
        model["own_line"] = run_on(own_lines(now.state, kept_tricks(now).tricks, player, t))
    return model


def _slide(now: Snapshot, t: Translator) -> dict[str, object]:
    shown, at = deck(now, t)
    kinds = [slide.kind for slide, _ in shown]
    return {
        "slide": Markup(render("projector/slide.html", t, slide_model(now, t, shown, at) | {"turns": False})),
        "heading": shown[at][0].title,
        "at": at,
        "secret_is_out": "rules" in kinds[: at + 1],
        "goes_on": at + 1 < len(kinds) and kinds[at + 1] not in _FOR_A_GROUP,
    }
