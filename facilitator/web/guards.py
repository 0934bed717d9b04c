"""The checks that every request to a served page passes, and the headers that every answer has."""

from collections.abc import Collection

from flask import abort, request

from facilitator.web.forms import request_id
from facilitator.web.public_address import PublicAddress

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def check_request(hosts: Collection[str], public: PublicAddress | None = None) -> None:
    # A page on the internet can point its own name at this computer, but cannot make that name one of ours.
    host = request.headers.get("Host", "").lower()
    if host.partition(":")[0] not in hosts and not (public and host == public.host):
        abort(400)
    # Some proxies pass the public name on, and others put ours in its place.
    origin = public.origin if public else f"http://{host}"
    if request.headers.get("Origin", origin) != origin:
        abort(403)
    # No form on another site can set a header, and no script there may without our consent.
    if request.method == "POST" and not request_id():
        abort(403)
