"""Scripts, styles and the font as answers, for any application."""

import gzip
from functools import cache

from flask import Response, abort, request

from facilitator.printing.fonts import WEIGHTS, font_file, font_for
from facilitator.resources import TEMPLATES

# Not left to the system, since Windows may call a script plain text, and a browser then refuses it.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2027), 0x2192, 0x2212]
"""As in base.css. A phone fetches the whole font, at ten times the size, only for other letters."""


@cache
def _files(folder: str) -> dict[str, tuple[bytes, str]]:
    paths = (TEMPLATES / "web" / folder).iterdir()
    return {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in paths if path.suffix in _TYPES}


def send(folder: str, name: str) -> Response:
    content, kind = _files(folder).get(name) or abort(404)
    response = Response(content, mimetype=kind, headers={"Cache-Control": "private, no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _font(letters: str, weight: int) -> bytes:
    return gzip.compress(font_for(map(chr, _LATIN), weight) if letters == "latin" else font_file(weight), 6)


def send_font(letters: str, weight: int) -> Response:
    if weight not in WEIGHTS:
        abort(404)
    response = Response(
        _font(letters, weight), mimetype="font/ttf", headers={"Cache-Control": "max-age=86400"}
    )
    response.content_encoding = "gzip"
    return response
