"""What all of the players' routes share: whether they exist, their secrets, and a player's language."""

import hashlib

from flask import Blueprint, Response, abort

from facilitator.errors import RecordError
from facilitator.session.planning.languages import LANGUAGES, native_name
from facilitator.web import forms, static
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot

blueprint = Blueprint("player", __name__)


@blueprint.before_request
def _only_on_screens() -> None:
    room = site().room
    if not (room.snapshot().state.setup.plan.on_screens or room.latest().state.setup.plan.on_screens):
        abort(404)


@blueprint.errorhandler(RecordError)
def _try_again(_: RecordError) -> Response:
    """The console says what is wrong. A phone only sends its tap again."""
    return forms.refused("", 503)


@blueprint.get("/play/assets/<name>")
def asset(name: str) -> Response:
    return static.send("player/assets", name)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def languages(now: Snapshot) -> dict[str, str]:
    """Each under its own name, the plan's first."""
    codes = dict.fromkeys([*now.state.setup.plan.languages, *LANGUAGES])
    return {code: native_name(code) for code in codes}
