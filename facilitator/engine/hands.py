"""Dealing a hand and playing it out. Seats count from 0, clockwise."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from facilitator.engine.cards import Card, Deck
from facilitator.engine.rules import Rules
from facilitator.engine.tricks import legal_plays, winner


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


def deal_cards(deck: Deck, deal: Deal, players: int, dealer: int, rng: Random) -> list[list[Card]]:
    cards = list(deck.cards)
    rng.shuffle(cards)
    if deal.cards_each:
        del cards[deal.cards_each * players :]
    return [cards[(seat - dealer - 1) % players :: players] for seat in range(players)]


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
    players = len(seated)
    hands = deal_cards(seated[0].deck, deal, players, dealer, rng)
    leader = (dealer + (1 if deal.first_lead == "left" else -1)) % players
    goes_on = all if deal.hand_ends == "first-out" else any
    while goes_on(hands):
        seats = [seat for step in range(players) if hands[seat := (leader + step) % players]]
        cards: list[Card] = []
        for seat in seats:
            cards.append(rng.choice(legal_plays(hands[seat], cards, seated[seat].variant)))
            hands[seat].remove(cards[-1])
        leader = seats[(award(cards) if award else winner(cards, seated[0])) - 1]
        yield Trick(tuple(seats), tuple(cards), leader)
