"""What every request needs to know about the server that it has reached."""

from dataclasses import dataclass
from typing import cast

from flask import current_app

from facilitator.web.access import Doorkeeper
from facilitator.web.network import LOOPBACK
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

    @property
    def lan(self) -> bool:
        return self.address != LOOPBACK

    @property
    def _root(self) -> str:
        return f"http://{self.address}:{self.port}"

    @property
    def answer_link(self) -> str:
        return f"{self._root}/answer"

    @property
    def links(self) -> dict[str, str]:
        root = self._root
        return {
            "console": f"{root}/console/{self.room.link}/",
            "projector": f"{root}/projector",
            "tables": f"{root}/table",
        }


def site() -> Site:
    return cast(Site, current_app.extensions["site"])
