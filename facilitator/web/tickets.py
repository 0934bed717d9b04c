"""A player as other players may see them."""

from collections.abc import Iterable
from typing import NamedTuple

from facilitator.session.alphabets import sort_key
from facilitator.session.history.state import State


class Ticket(NamedTuple):
    number: int
    name: str | None


def tickets(state: State, players: Iterable[int]) -> list[Ticket]:
    return [Ticket(player, state.players[player].name) for player in players]


def name_order(player: Ticket, language: str) -> tuple[bool, str, int]:
    """A key that sorts by the language's alphabet, with the nameless last."""
    return not player.name, sort_key(player.name or "", language), player.number
