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
    def join_path(self) -> str:
        """Where players on screens pick their names."""
        return "/play" if self.public else f"/play/{self.room.snapshot().keys.room_code}"

    @property
    def join_by_code(self) -> tuple[str, str] | None:
        """An address and a code, for whoever cannot scan. On the internet the link is the only way in."""
        code = self.room.snapshot().keys.room_code
        return None if self.public else (f"{self.address}:{self.port}", f"{code[:4]} {code[4:8]} {code[8:]}")

    @property
    def links(self) -> dict[str, str]:
        return {
            "console": f"{self._root}/console/{self.room.link}/",
            "projector": self.link("/projector"),
            "tables": self.link("/table"),
        } | self._join

    @property
    def _join(self) -> dict[str, str]:
        if self.public:
            return {"join": self.link("/")}
        return {"join": self.link(self.join_path)} if self.room.snapshot().state.setup.plan.on_screens else {}


def site() -> Site:
    return cast(Site, current_app.extensions["site"])
