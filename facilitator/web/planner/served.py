"""The planner on loopback, behind a secret link and the console's guards."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from socket import socket

from flask import Flask, Response, jsonify
from waitress.server import BaseWSGIServer
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from facilitator.errors import InputError
from facilitator.web.access import new_link
from facilitator.web.forms import request_id
from facilitator.web.guards import HEADERS, check_request
from facilitator.web.network import LOOPBACK, listen
from facilitator.web.planner.app import MAX_REQUEST, create_planner
from facilitator.web.planner.host import Host, LivePages
from facilitator.web.planner.live import USUAL_PORT, Live
from facilitator.web.planner.pages import script_source
from facilitator.web.server import server_for

_USUAL_PLANNER_PORT = 8764
"""A browser keeps drafts by port, so the same one finds them again."""


def guarded_planner(folder: Path, link: str, live: LivePages | None) -> Flask:
    progress: dict[str, dict[str, object]] = {}

    def note_progress(asker: str, share: float, text: str) -> None:
        progress[asker] = {"share": share, "text": text}

    def conclude(response: Response) -> Response:
        progress.pop(request_id(), None)
        response.headers.update(HEADERS | {"Content-Security-Policy": _policy()})
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    app = create_planner(folder, Host(live=live, progress=note_progress))
    app.before_request(lambda: check_request({"localhost", LOOPBACK}))
    app.after_request(conclude)
    app.add_url_rule("/progress/<asker>", "progress", lambda asker: jsonify(progress.get(asker)))
    app.wsgi_app = DispatcherMiddleware(NotFound(), {f"/{link}": app.wsgi_app})  # type: ignore[method-assign]
    return app


def _policy() -> str:
    """A framed document is under this policy too, and brings its own styles and fonts."""
    return (
        f"default-src 'none'; script-src 'self' {script_source()}; style-src 'self' 'unsafe-inline'; "
        "font-src 'self' data:; img-src 'self' data:; connect-src 'self'; "
        "form-action 'none'; base-uri 'none'; frame-ancestors 'self'"
    )


@contextmanager
def planner_server(folder: Path, port: int | None = None) -> Iterator[tuple[str, BaseWSGIServer]]:
    """Its address, and a server that is ready to run. With no port: the usual one, or any that is free."""
    live, link = Live(0 if port == 0 else USUAL_PORT), new_link()
    with closing(_listen(port)) as listening:
        server = server_for(guarded_planner(folder, link, live), listening, MAX_REQUEST)
        try:
            yield f"http://{LOOPBACK}:{listening.getsockname()[1]}/{link}/", server
        finally:
            live.stop()


def _listen(port: int | None) -> socket:
    try:
        return listen(_USUAL_PLANNER_PORT if port is None else port, lan=False)
    except InputError:
        if port is not None:
            raise
        return listen(0, lan=False)
