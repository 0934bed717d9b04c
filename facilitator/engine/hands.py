"""Dealing a hand and playing it out. Seats count from 0, clockwise."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Generic, Literal, NamedTuple, TypeVar

from facilitator.engine.cards import Card, Deck
from facilitator.engine.rules import Rules
from facilitator.engine.tricks import legal_plays, winner

_Piece = TypeVar("_Piece")


@dataclass(frozen=True)
class Deal:
    cards_each: int | None
    """None deals the whole deck, one card at a time, so that some may get fewer."""
    first_lead: Literal["left", "right"]
    """Which neighbour of the dealer leads."""
    hand_ends: Literal["all-played", "first-out"]
    """`first-out` ends the hand after the trick in which someone plays their last card."""


class Trick(NamedTuple):
    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    taker: int
    """The seat that took it."""


class Hand(NamedTuple, Generic[_Piece]):
    """A hand at one moment. Each step gives the next, and none asks which rules apply.

    It never looks at a card, so the forecast can deal it with plain numbers. Records store it as a list of
    these fields: add one only at the end, and with a default.
    """

    held: tuple[tuple[_Piece, ...], ...]
    """By seat."""
    order: tuple[int, ...]
    """The seats that play in this trick, the leader first. Empty when the hand is over."""
    cards: tuple[_Piece, ...]
    """This trick so far."""
    pointed: tuple[int | None, ...]
    """For each card of a full trick, the position at which its player points. Positions count from 1."""
    taken: tuple[int, ...]
    """The tricks of each seat."""
    ends_early: bool

    @property
    def turn(self) -> int | None:
        """The seat that is to play. None when the trick is full, or the hand is over."""
        return self.order[len(self.cards)] if len(self.cards) < len(self.order) else None

    @property
    def agreed(self) -> bool:
        """Whether all who point mean the same card."""
        return len(set(self.pointed) - {None}) <= 1

    @property
    def most_pointed(self) -> int | None:
        """None on a tie."""
        counts = Counter(filter(None, self.pointed))
        ahead = [position for position, count in counts.items() if count == max(counts.values())]
        return ahead[0] if len(ahead) == 1 else None

    def play(self, card: _Piece) -> "Hand[_Piece]":
        """Raises ValueError unless the seat whose turn it is holds this card."""
        seat = self.turn
        if seat is None or card not in self.held[seat]:
            raise ValueError(card)
        left = tuple(other for other in self.held[seat] if other != card)
        cards = (*self.cards, card)
        return self._replace(
            held=(*self.held[:seat], left, *self.held[seat + 1 :]),
            cards=cards,
            pointed=(None,) * len(cards) if len(cards) == len(self.order) else (),
        )

    def point(self, seat: int, position: int) -> "Hand[_Piece]":
        """Raises ValueError unless the trick is full, and has both this seat and this position."""
        if not 1 <= position <= len(self.pointed):
            raise ValueError(position)
        at = self.order.index(seat)
        return self._replace(pointed=(*self.pointed[:at], position, *self.pointed[at + 1 :]))

    def take(self, position: int | None) -> "Hand[_Piece]":
        """Give the full trick to a card's player, who leads. With None nobody has it, and the lead stays."""
        held, order, _, pointed, taken, ends_early = self
        if not 1 <= (1 if position is None else position) <= len(pointed):
            raise ValueError(position)
        leader = order[(position or 1) - 1]
        if position:
            taken = (*taken[:leader], taken[leader] + 1, *taken[leader + 1 :])
        return Hand(held, turn_order(held, leader, ends_early), (), (), taken, ends_early)


def turn_order(held: Sequence[Sequence[object]], leader: int, ends_early: bool) -> tuple[int, ...]:
    """The seats that play in the next trick. Empty when the hand is over."""
    seats = _clockwise(leader, len(held))
    if all(held):
        return seats
    return () if ends_early else tuple(seat for seat in seats if held[seat])


@cache
def _clockwise(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def dealt(shuffled: Sequence[_Piece], deal: Deal, players: int, dealer: int) -> Hand[_Piece]:
    """One card at a time, beginning on the dealer's left."""
    used = tuple(shuffled[: deal.cards_each * players] if deal.cards_each else shuffled)
    held = tuple(used[(seat - dealer - 1) % players :: players] for seat in range(players))
    leader = (dealer + (1 if deal.first_lead == "left" else -1)) % players
    ends_early = deal.hand_ends == "first-out"
    return Hand(held, turn_order(held, leader, ends_early), (), (), (0,) * players, ends_early)


def new_hand(deck: Deck, deal: Deal, players: int, dealer: int, rng: Random) -> Hand[Card]:
    cards = list(deck.cards)
    rng.shuffle(cards)
    return dealt(cards, deal, players, dealer)


def deal_cards(deck: Deck, deal: Deal, players: int, dealer: int, rng: Random) -> list[list[Card]]:
    return [list(cards) for cards in new_hand(deck, deal, players, dealer, rng).held]


def round_points(hand: Hand[Card], scoring: Literal["tricks", "hands"]) -> tuple[int, ...]:
    """What a hand, over or not, adds to each seat's score. A tied hand counts for each who tied."""
    if scoring == "tricks":
        return hand.taken
    return tuple(int(0 < tricks == max(hand.taken)) for tricks in hand.taken)


def tricks_in_hand(deck: Deck, deal: Deal, players: int) -> int:
    if deal.cards_each:
        return deal.cards_each
    whole, rest = divmod(len(deck.cards), players)
    return whole + (rest > 0 and deal.hand_ends == "all-played")


def play_hand(
    seated: Sequence[Rules],
    deal: Deal,
    rng: Random,
    dealer: int = 0,
    award: Callable[[Sequence[Card]], int] | None = None,
) -> Iterator[Trick]:
    """Play one hand in which each seat plays a random card that is legal by its own rules.

    `award` gives a trick's winning position, counted from 1. Without it the first seat's rules decide.
    """
    hand = new_hand(seated[0].deck, deal, len(seated), dealer, rng)
    while hand.order:
        for seat in hand.order:
            hand = hand.play(rng.choice(legal_plays(hand.held[seat], hand.cards, seated[seat].variant)))
        position = award(hand.cards) if award else winner(hand.cards, seated[0])
        yield Trick(hand.order, hand.cards, hand.order[position - 1])
        hand = hand.take(position)
