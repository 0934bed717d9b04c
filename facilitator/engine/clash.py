"""How often a visitor's rules name another winner than the table's, when everyone plays at random.

Suits are interchangeable, and a low ace is a high ace with the ranks renamed. So three simulations serve
every pair of variants: a table without trump, one with, and one that may trump at any time. They take
the deal and the order of play from `hands`, but keep plain numbers in lists: a new `Hand` for each step
would double the time of `check`'s forecast. The tests replay their tricks through a `Hand`.

Each simulation plays about 8,000 tricks from a fixed seed, and a visitor's other trump is averaged over the
suits that it could be. So a rate is good to about 0.01, and is the same on every machine.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from facilitator.engine.cards import Deck, Suit
from facilitator.engine.hands import Deal, dealt, tricks_in_hand, turn_order
from facilitator.engine.rules import Ace, Rules, Variant

TRICKS = 8000
"""About this many are played for a rate, which leaves it a standard error of about 0.005."""

# A card is its suit times _SUIT_STEP plus its rank, 0 being the lowest.
_SUIT_STEP = 16
_TRUMP = 0


class _Shape(NamedTuple):
    """All about a trick that decides whether other rules see it otherwise."""

    trumped: bool
    """A trump took it from the suit that was led."""
    other_suits: int
    """How many suits were played besides the one led."""
    top: bool
    """The winning suit's highest card met another of its suit."""
    bottom: bool
    """So did its lowest."""


def clash_rate(visitor: Variant, host: Rules, deal: Deal, players: int) -> float:
    """The share of the host table's tricks that the visitor would give to someone else."""
    ours = host.variant
    shapes = _shapes(host.deck, deal, players, ours.trump is not None, ours.anytime)
    # The visitor's trump is equally likely to be any suit that is not the table's.
    suits = len(Suit) - (ours.trump is not None)
    agreed = 0
    for shape, tricks in shapes.items():
        if visitor.ace is not ours.ace and (shape.top if ours.ace is Ace.HIGH else shape.bottom):
            continue
        if visitor.trump is ours.trump:
            agreed += tricks * suits
        elif not shape.trumped:
            agreed += tricks * (suits - shape.other_suits if visitor.trump else suits)
    return 1 - agreed / (suits * shapes.total())


@cache
def _shapes(deck: Deck, deal: Deal, players: int, trumps: bool, anytime: bool) -> Counter[_Shape]:
    ranks = len(deck.ranks) + 1
    each = tricks_in_hand(deck, deal, players)
    tricks = islice(_tricks(ranks, deal, players, trumps, anytime), TRICKS // each * each)
    counts = Counter(
        (
            rivals[0] // _SUIT_STEP != cards[0] // _SUIT_STEP,
            len({card // _SUIT_STEP for card in cards}) - 1,
            len(rivals) > 1 and max(rivals) % _SUIT_STEP == ranks - 1,
            len(rivals) > 1 and min(rivals) % _SUIT_STEP == 0,
        )
        for cards, rivals in tricks
    )
    return Counter({_Shape(*shape): number for shape, number in counts.items()})


def _tricks(
    ranks: int, deal: Deal, players: int, trumps: bool, anytime: bool
) -> Iterator[tuple[list[int], list[int]]]:
    """Hand after hand: each trick's cards, and those of them that are in the winning suit."""
    # Of Random's methods, only random() is promised to give the same numbers in every Python.
    random = Random(1).random
    deck = [suit * _SUIT_STEP + rank for suit in range(len(Suit)) for rank in range(ranks)]
    suits = [frozenset(deck[at : at + ranks]) for at in range(0, len(deck), ranks)]
    trump = suits[_TRUMP] if trumps else frozenset()
    while True:
        deck.sort(key=lambda _: random())
        hand = dealt(deck, deal, players, dealer=players - 1)
        hands, order = [list(held) for held in hand.held], hand.order
        while order:
            held = hands[order[0]]
            cards = [held.pop(int(random() * len(held)))]
            led = suits[cards[0] // _SUIT_STEP]
            allowed = led | trump if anytime else led
            for seat in order[1:]:
                held = hands[seat]
                legal = held if led.isdisjoint(held) else [card for card in held if card in allowed]
                cards.append(legal[int(random() * len(legal))])
                held.remove(cards[-1])
            winning = led if trump.isdisjoint(cards) else trump
            rivals = [card for card in cards if card in winning]
            order = turn_order(hands, order[cards.index(max(rivals))], hand.ends_early)
            yield cards, rivals
