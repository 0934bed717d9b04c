"""Reading what a page sent, and answering it."""

import re

from flask import Response, abort, jsonify, request

from facilitator.errors import InputError
from facilitator.session.actions.scoring import parse_score
from facilitator.session.history.events import Scores
from facilitator.session.names import as_number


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


def typed_scores() -> Scores:
    """From the fields `score-PLAYER`. One that is left blank is not given."""
    scores: Scores = {}
    for name, text in request.form.items():
        if name.startswith("score-") and text.strip():
            scores[as_number(name.removeprefix("score-")) or abort(400)] = parse_score(text)
    if not scores:
        raise InputError("No scores are given.")
    return dict(sorted(scores.items()))


def done(message: str = "", notes: tuple[str, ...] = (), go: str | None = None) -> Response:
    """`go` is the page to show next."""
    return jsonify(message=message, notes=notes, go=go)


def refused(message: str, status: int = 409) -> Response:
    response = jsonify(message=message)
    response.status_code = status
    return response
