"""The pages on waitress."""

import logging
import socket
import sys
from contextlib import suppress

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from facilitator.web.app import MAX_REQUEST

_CONNECTIONS = 1000
_WINDOWS_CONNECTIONS = 500
"""Windows cannot watch more than 512 at once."""


def server_for(app: Flask, listening: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    # A burst of results makes a short queue, which is nothing for a teacher to read about.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
        app,
        sockets=[listening],
        ident="",
        threads=8,
        connection_limit=_room_for_connections(),
        asyncore_use_poll=True,
        channel_timeout=20,
        cleanup_interval=10,
        max_request_body_size=MAX_REQUEST + 1,
        max_request_header_size=MAX_REQUEST,
    )


def _room_for_connections() -> int:
    """Each phone keeps a connection or two open, and macOS allows only 256 files unless asked for more."""
    if sys.platform == "win32":
        return _WINDOWS_CONNECTIONS
    import resource

    spare = 64
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _CONNECTIONS + spare:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (_CONNECTIONS + spare, hard))
            return _CONNECTIONS
        return soft - spare
    return _CONNECTIONS
