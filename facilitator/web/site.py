"""What every request needs to know about the server that it has reached."""

from dataclasses import dataclass
from typing import cast
from urllib.parse import urlencode

from flask import current_app

from facilitator.web.access import Doorkeeper
from facilitator.web.network import LOOPBACK
from facilitator.web.public_address import PublicAddress
from facilitator.web.snapshot import Room


@dataclass(frozen=True)
class Site:
    room: Room
    doorkeeper: Doorkeeper
    address: str
    """The one in links and QR codes."""
    port: int
    hosts: frozenset[str]
    """Every name by which the server may be asked for."""
    public: PublicAddress | None = None
    """Where a proxy offers the pages on the internet."""

    @property
    def lan(self) -> bool:
        """Whether phones can reach the pages."""
        return self.address != LOOPBACK or self.public is not None

    @property
    def _root(self) -> str:
        return self.public.origin if self.public else f"http://{self.address}:{self.port}"

    def link(self, path: str, **values: object) -> str:
        """To a page for the room. On the internet it carries the room's key."""
        query = urlencode(({"key": self.room.snapshot().keys.room} if self.public else {}) | values)
        return f"{self._root}{path}?{query}" if query else self._root + path

    @property
    def answer_link(self) -> str:
        return self.link("/answer")

    @property
    def links(self) -> dict[str, str]:
        return {
            "console": f"{self._root}/console/{self.room.link}/",
            "projector": self.link("/projector"),
            "tables": self.link("/table"),
        } | ({"join": self.link("/")} if self.public else {})


def site() -> Site:
    return cast(Site, current_app.extensions["site"])
