"""The console, the projector and the phones' pages, on a port of their own beside the planner."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from threading import RLock

from facilitator.errors import InputError
from facilitator.messages.live import PortInUse, PortRefused
from facilitator.web.controls import Controls
from facilitator.web.network import LOOPBACK, reachable_addresses
from facilitator.web.planner.host import Running
from facilitator.web.server import running, site_and_server
from facilitator.web.snapshot import Room
from facilitator.workshop import Workshop

USUAL_PORT = 8765


class Live:
    def __init__(self, port: int = USUAL_PORT) -> None:
        self.running: Running | None = None
        self._room: Room | None = None
        self._port, self._stack, self._lock = port, ExitStack(), RLock()

    def start(self, plan: Path, *, phones: bool, address: str = "") -> Running:
        """The port stays the same from one start to the next, so that open tabs go on working."""
        addresses = [own.number for own in reachable_addresses()] if phones else [LOOPBACK]
        addresses.sort(key=lambda number: number != address)
        with self._lock:
            self.stop()
            try:
                site, server = self._stack.enter_context(
                    site_and_server(Workshop(plan), self._port, addresses)
                )
            except InputError as error:
                if not any(isinstance(message, PortInUse | PortRefused) for message in error.messages):
                    raise
                site, server = self._stack.enter_context(site_and_server(Workshop(plan), 0, addresses))
            self._stack.enter_context(running(server))
            self._port, self._room = site.port, site.room
            here = replace(site, address=LOOPBACK).links
            self.running = Running(plan, site.links, here, phones, tuple(addresses[1:]))
            return self.running

    def conceal(self) -> None:
        """Take the slides off the projector. When this returns, no page can show them."""
        with self._lock:
            if self._room and self._room.latest().controls.slide is not None:
                self._room.steer(Controls.concealed, token_hex(8))
                self._room.latest()

    def stop(self) -> None:
        with self._lock:
            self.running = self._room = None
            self._stack.close()
