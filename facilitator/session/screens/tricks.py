"""A finished trick. Records store these as lists: add a field only at the end, and with a default."""

from typing import NamedTuple

from facilitator.engine.cards import Card
from facilitator.engine.rules import Variant


class Play(NamedTuple):
    """One card, and what its player made of the trick. Positions count from 1, in play order."""

    player: int | None
    """None for a stand-in with a seat of its own."""
    card: Card
    home: Variant | None
    """The rules that they learned. None for a latecomer who learned none."""
    pointed_first: int | None
    """Before they saw where the others point. None if they let the time pass."""
    pointed_last: int | None
    stand_in: bool
    """A stand-in played the card or pointed, so it says nothing about a person."""


class PlayedTrick(NamedTuple):
    round: int
    """0 in practice, whose tricks are not kept."""
    table: int
    number: int
    """From 1, through the round."""
    plays: tuple[Play, ...]
    taken: int | None
    """The position of the card that took it. None where the pointing ended in a tie."""
    split_seconds: float = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)

    def as_by_people(self) -> "PlayedTrick":
        """For a sample, in which stand-ins play the part of a group."""
        return self._replace(plays=tuple(play._replace(stand_in=play.player is None) for play in self.plays))
