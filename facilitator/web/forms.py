"""Reading what a page sent, and answering it."""

import re
import unicodedata
from collections.abc import Sequence

from flask import Response, abort, jsonify, request

from facilitator.session.names import as_number

Buttons = Sequence[tuple[str, str]]
"""The ways forward that go with a message: a label, and the address that it leads to."""


def request_id() -> str:
    """Made by the page for each thing that someone means to do, and sent again with every retry."""
    given = request.headers.get("X-Request-Id", "")
    return given if re.fullmatch(r"[\w-]{8,64}", given, re.ASCII) else ""


def optional_number(name: str) -> int | None:
    text = request.values.get(name, "")
    value = as_number(text)
    if text and value is None:
        abort(400)
    return value


def number(name: str) -> int:
    value = optional_number(name)
    return abort(400) if value is None else value


def typed_code() -> str:
    """Its digits alone. A phone may well type Arabic or full-width ones."""
    return "".join(str(unicodedata.decimal(c, "")) for c in request.form.get("code", ""))


def done(
    message: str = "", notes: Sequence[str] = (), go: str | None = None, buttons: Buttons = ()
) -> Response:
    """`go` is the page to show next."""
    return jsonify(message=message, notes=notes, go=go, buttons=_links(buttons))


def refused(message: str, status: int = 409, buttons: Buttons = ()) -> Response:
    response = jsonify(message=message, buttons=_links(buttons))
    response.status_code = status
    return response


def _links(buttons: Buttons) -> list[dict[str, str]]:
    return [{"label": label, "href": href} for label, href in buttons]
