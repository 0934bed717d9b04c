"""The pages on waitress.

It holds 500 connections at once on Windows, and 1,000 elsewhere. Near that, each new one closes the one
that has been idle longest.
"""

import logging
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from threading import Thread
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ThreadedTaskDispatcher

from facilitator.errors import InputError
from facilitator.messages.internet import PublicAndLocal
from facilitator.web.app import MAX_REQUEST, create_app, site_for
from facilitator.web.hall import Hall
from facilitator.web.network import LOOPBACK, listen
from facilitator.web.public_address import read_public_address
from facilitator.web.site import Site
from facilitator.web.snapshot import Room
from facilitator.workshop import Workshop

_THREADS = 8
_CONNECTIONS = 1000
_WINDOWS_CONNECTIONS = 500
"""Windows cannot watch more than 512 at once."""
_KEPT_FREE = 0.1
"""The share of the connections that is held ready for newcomers."""


class _Channel(HTTPChannel):
    """Makes room for the next connection, since at its limit waitress would keep a console waiting.

    A browser holds several connections that it is not using, and opens another if one is closed.
    """

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        channels = server.active_channels.values()
        if len(channels) >= server.adj.connection_limit * (1 - _KEPT_FREE):
            idle = (c for c in channels if not (c.requests or c.request or c.writable()))
            if oldest := min(idle, key=lambda channel: channel.last_activity, default=None):
                oldest.will_close = True
        self._sending = False
        super().__init__(server, *arguments, **options)

    def write_soon(self, data: Any) -> int:
        self._sending = True
        try:
            return super().write_soon(data)
        finally:
            self._sending = False
            if self.total_outbufs_len:
                self.server.pull_trigger()

    def writable(self) -> Any:
        """While a thread sends, waitress's loop would spin over every connection, and starve that thread."""
        if self._sending and self.total_outbufs_len <= self.adj.outbuf_high_watermark:
            return self.will_close
        return self.total_outbufs_len or self.will_close or self.close_when_flushed


class _Threads(ThreadedTaskDispatcher):
    """Grows by a thread for each phone that plays, since a phone's poll waits for news."""

    def __init__(self, hall: Hall) -> None:
        super().__init__()
        self._hall = hall
        self.set_thread_count(_THREADS)
        hall.open(lambda more: self.set_thread_count(_THREADS + more))

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self._hall.close()
        return super().shutdown(cancel_pending, timeout)


@contextmanager
def site_and_server(
    shop: Workshop,
    port: int,
    addresses: Sequence[str],
    *,
    new_link: bool = False,
    public_url: str | None = None,
) -> Iterator[tuple[Site, BaseWSGIServer]]:
    """A server that is ready to run. The first address goes into links."""
    public = None if public_url is None else read_public_address(public_url)
    if public and addresses[0] != LOOPBACK:
        raise InputError(PublicAndLocal())
    with closing(listen(port, lan=addresses[0] != LOOPBACK)) as listening:
        room = Room(shop, renew_link=new_link)
        site = site_for(room, listening.getsockname()[1], addresses[0], addresses, public)
        yield site, server_for(create_app(site), listening)


@contextmanager
def running(server: BaseWSGIServer) -> Iterator[None]:
    """Serve in the background while the block lasts."""
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()
        # Waitress has no call to stop: its loop ends when its own thread has closed every socket.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))  # type: ignore[attr-defined]
        thread.join()


def server_for(app: Flask, listening: socket.socket, largest_request: int = MAX_REQUEST) -> BaseWSGIServer:
    # A burst of results makes a short queue, which is nothing for a teacher to read about.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    hall = app.extensions.get("hall")
    server = create_server(
        app,
        sockets=[listening],
        ident="",
        threads=0 if hall else _THREADS,
        connection_limit=_room_for_connections(),
        asyncore_use_poll=True,
        channel_timeout=20,
        cleanup_interval=10,
        max_request_body_size=largest_request + 1,
        max_request_header_size=MAX_REQUEST,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Channel
    if hall:
        server.task_dispatcher = _Threads(hall)
    return server


def _room_for_connections() -> int:
    """Each phone keeps up to four connections open, and macOS allows only 256 files unless asked for more."""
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
