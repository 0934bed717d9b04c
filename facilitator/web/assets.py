"""Scripts, styles and the font. Each folder of them is behind the same door as the pages that use it."""

from flask import Blueprint, Response

from facilitator.web.static import send, send_font
from facilitator.web.visitors import needs_no_key

blueprint = Blueprint("assets", __name__)


@blueprint.get("/assets/<name>")
@needs_no_key
def public(name: str) -> Response:
    return send("public", name)


@blueprint.get("/fonts/<any(latin, all):letters>-<int:weight>.ttf")
@needs_no_key
def font(letters: str, weight: int) -> Response:
    return send_font(letters, weight)
