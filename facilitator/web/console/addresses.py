"""The addresses of the console's pages."""

from urllib.parse import urlencode

from flask import request

from facilitator.web.site import site


def address(path: str = "", **values: object) -> str:
    """A console page, for the circuit that this facilitator has chosen."""
    query = {"circuit": request.args.get("circuit")} | values
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"/console/{site().room.link}/{path}" + (f"?{given}" if given else "")
