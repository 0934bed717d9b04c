"""The addresses of the console's pages."""

from collections.abc import Callable
from urllib.parse import urlencode

from flask import request

from facilitator.web.site import site


def address(path: str = "", **values: object) -> str:
    """A console page, for the circuit that this facilitator has chosen."""
    return addresses()(path, **values)


def addresses() -> Callable[..., str]:
    """`address` for a page with a link for every player: it looks at the request only once."""
    root, circuit = f"/console/{site().room.link}/", request.args.get("circuit")

    def to(path: str = "", **values: object) -> str:
        query = {name: value for name, value in ({"circuit": circuit} | values).items() if value is not None}
        return f"{root}{path}?{urlencode(query)}" if query else root + path

    return to
