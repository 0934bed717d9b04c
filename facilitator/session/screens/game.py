"""One table's game in one round, as a value. Records store it: add fields only with a default."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from facilitator.engine.cards import Card
from facilitator.engine.hands import Hand, round_points
from facilitator.engine.rules import Variant
from facilitator.session.planning.plan import Edition
from facilitator.session.screens.tricks import PlayedTrick

Step = Literal["play", "point", "split", "taken", "over"]
Signal = Literal["wait", "play", "bell"]


class GameKey(NamedTuple):
    opened: int
    """The entry that opened the round. So a rotation that is undone and made again begins a new game."""
    round: int
    """0 is practice."""
    table: int


class Sitter(NamedTuple):
    player: int
    """Below 0 for a stand-in with a seat of its own."""
    home: Variant | None


class Sign(NamedTuple):
    player: int
    pictures: tuple[str, ...]
    until: float


class Pace(NamedTuple):
    """In seconds."""

    turn: float = 30
    point: float = 8
    split: float = 20
    taken: float = 1.4
    coached: float = 4
    """In place of `taken` in practice, where there is a reason to read."""
    stand_in: float = 0.9

    def slowed(self, times: float) -> "Pace":
        return self._replace(
            turn=self.turn * times,
            point=self.point * times,
            split=self.split * times,
            coached=self.coached * times,
        )


@dataclass(frozen=True)
class Conditions:
    """All that a table's game takes from the session around it."""

    key: GameKey
    edition: Edition
    variant: Variant
    seats: tuple[Sitter, ...]
    """Clockwise: who is dealt into the next hand."""
    here: frozenset[int]
    """The players at this table who can play for themselves just now."""
    signal: Signal
    hands: int | None = None
    """After so many the game is over, without a bell."""
    pace: Pace = field(default_factory=Pace)


@dataclass(frozen=True)
class Game:
    key: GameKey
    seats: tuple[Sitter, ...]
    hand: Hand[Card]
    since: float
    """When this turn or step began."""
    step: Step = "play"
    halted: bool = True
    """No time runs, and no card can be played."""
    dealer: int = 0
    serial: int = 0
    """Differs for each trick and each deal, so that a tap can name the one that it was meant for."""
    hands: int = 0
    tricks: int = 0
    splits: int = 0
    banked: dict[int, int] = field(default_factory=dict)
    """By player, the points from earlier hands."""
    first_pointed: tuple[int | None, ...] = ()
    pointings: dict[int, int] = field(default_factory=dict)
    """By player, how often they have pointed in this trick."""
    stood_in: frozenset[int] = frozenset()
    """The players for whom a stand-in has acted in this trick."""
    yielding: dict[int, float] = field(default_factory=dict)
    """By player, the second of a split at which their stand-in gives way."""
    covered: frozenset[int] = frozenset()
    """The players for whom a stand-in plays now."""
    idle: frozenset[int] = frozenset()
    """Those who let a turn pass, until their next tap."""
    ready: frozenset[int] = frozenset()
    """In practice, those who have read the sheet."""
    last: PlayedTrick | None = None
    last_order: tuple[int, ...] = ()
    """The players of `last`, with the stand-ins' own numbers."""
    signs: tuple[Sign, ...] = ()
    recorded: int | None = None
    """How many tricks the result on record counts."""

    @property
    def practice(self) -> bool:
        return self.key.round == 0

    @property
    def order(self) -> tuple[int, ...]:
        """The players of this trick."""
        return tuple(self.seats[seat].player for seat in self.hand.order)

    @property
    def on_turn(self) -> int | None:
        seat = self.hand.turn
        return self.seats[seat].player if self.step == "play" and seat is not None else None

    def seat_of(self, player: int) -> int | None:
        return next((at for at, sitter in enumerate(self.seats) if sitter.player == player), None)

    def moment(self, player: int) -> str:
        """A tap counts only if it names this. A repeated or overtaken one no longer does."""
        return ".".join(map(str, (*self.key, self.serial, self.pointings.get(player, 0))))

    def scores(self, edition: Edition) -> dict[int, int]:
        """As they would stand if the bell rang now."""
        points = zip(self.seats, round_points(self.hand, edition.scoring), strict=True)
        return self.banked | {who.player: self.banked.get(who.player, 0) + more for who, more in points}
