"""Who is let in from the internet, where a request's address says nothing about its sender.

There the room's key takes the place of being on the room's network. It comes in a link and stays in a
cookie. Every route needs it unless it is marked otherwise, so a new route is shut until someone decides.
"""

import re
import secrets
from collections.abc import Callable, Iterable
from typing import TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, current_app, g, request

from facilitator.web.access import same
from facilitator.web.site import site

_View = TypeVar("_View", bound=Callable[..., object])

# With this prefix a browser takes a cookie only over HTTPS, and only from this very host.
_KEY_COOKIE = "__Host-room"
_DEVICE_COOKIE = "__Host-device"
_COOKIE_SECONDS = 7 * 24 * 3600

_keyless: set[object] = set()


def needs_no_key(view: _View) -> _View:
    """For a view that tells nothing of the session, or whose address holds a long secret of its own."""
    _keyless.add(view)
    return view


def let_in() -> None:
    """For a request that has shown a secret worth more than the room's key."""
    g.let_in = True


def is_stranger() -> bool:
    if not site().public or g.get("let_in"):
        return False
    key = site().room.snapshot().keys.room
    shown = (request.args.get("key", "").lower(), request.cookies.get(_KEY_COOKIE, ""))
    return not any(same(given, key) for given in shown)


def device() -> str:
    """Tells one browser from another. On the internet a visitor can get a new one at will."""
    if not site().public:
        return request.remote_addr or ""
    kept = request.cookies.get(_DEVICE_COOKIE, "")
    return kept if re.fullmatch("[0-9a-f]{32}", kept) else secrets.token_hex(16)


def guard(app: Flask) -> None:
    app.before_request(_shut_strangers_out)
    app.after_request(_remember)
    app.wsgi_app = _behind_a_proxy(app.wsgi_app)  # type: ignore[method-assign,assignment]


def _shut_strangers_out() -> None:
    if is_stranger() and current_app.view_functions.get(request.endpoint or "") not in _keyless:
        abort(404)


def _remember(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex"
    if response.status_code < 400 and not is_stranger():
        for name, value in ((_KEY_COOKIE, site().room.snapshot().keys.room), (_DEVICE_COOKIE, device())):
            if request.cookies.get(name) != value:
                response.set_cookie(name, value, _COOKIE_SECONDS, secure=True, httponly=True, samesite="Lax")
                response.headers["Cache-Control"] = "no-store"
    return response


def _behind_a_proxy(application: WSGIApplication) -> WSGIApplication:
    """No view can trust an address that it is never given, and no redirect may lead to plain HTTP."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        for name in ("REMOTE_ADDR", "REMOTE_HOST", "REMOTE_PORT", "HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED"):
            environ.pop(name, None)
        environ["wsgi.url_scheme"] = "https"
        return application(environ, start_response)

    return serve
