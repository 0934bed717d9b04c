"""A player as other players may see them."""

from collections.abc import Iterable
from typing import NamedTuple

from facilitator.session.history.state import State


class Ticket(NamedTuple):
    number: int
    name: str | None


def tickets(state: State, players: Iterable[int]) -> list[Ticket]:
    return [Ticket(player, state.players[player].name) for player in players]
