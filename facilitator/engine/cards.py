"""Cards and decks, and how people type them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.messages.tricks import NotACard, NotADeck, NotARank, NotATile


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def letter(self) -> str:
        return self.value[0].upper()


# Each neutral shape starts with its suit's letter, so 7H is typed alike with either deck.
SHAPES = {Suit.CLUBS: "circles", Suit.DIAMONDS: "drops", Suit.HEARTS: "houses", Suit.SPADES: "stars"}
SYMBOLS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_HOLLOW_SYMBOLS = {Suit.CLUBS: "♧", Suit.DIAMONDS: "♢", Suit.HEARTS: "♡", Suit.SPADES: "♤"}

ACE = "A"
RANKS = (ACE, "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_NUMBER_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_NAMES = dict(zip(RANKS, ("ace", *_NUMBER_NAMES, "jack", "queen", "king"), strict=True))

SUIT_WORDS = {
    word: suit
    for suit in Suit
    for word in (suit.value, suit[:-1], SHAPES[suit], SHAPES[suit][:-1], SYMBOLS[suit], _HOLLOW_SYMBOLS[suit])
}
_SUIT_SPELLINGS = SUIT_WORDS | {suit.letter.lower(): suit for suit in Suit}
_RANK_SPELLINGS = (
    {rank.lower(): rank for rank in RANKS}
    | {name: rank for rank, name in RANK_NAMES.items()}
    | {"1": ACE, "t": "10"}
)
_TILE_SPELLINGS = _RANK_SPELLINGS | {str(number): rank for number, rank in enumerate(RANKS, 1)}


class Card(NamedTuple):
    rank: str
    suit: Suit

    def __str__(self) -> str:
        return self.rank + self.suit.letter


@dataclass(frozen=True)
class Deck:
    """Four suits, each with an ace and with `ranks`, lowest first. The variant places the ace."""

    ranks: tuple[str, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(Card(rank, suit) for suit in Suit for rank in (ACE, *self.ranks))

    @property
    def name(self) -> str:
        """`A-10`, `full`, or the ranks one by one where they are no plain run."""
        if self.ranks == RANKS[1:]:
            return "full"
        if self.ranks == RANKS[1 : len(self.ranks) + 1]:
            return f"A-{self.ranks[-1]}"
        return " ".join((ACE, *self.ranks))

    def __contains__(self, card: Card) -> bool:
        return card.rank == ACE or card.rank in self.ranks


def plain(text: str) -> str:
    """Lower case, without full-width forms or the selector that phones add to a suit symbol."""
    return unicodedata.normalize("NFKC", text).replace("\ufe0f", "").replace("\ufe0e", "").strip().lower()


def parse_rank(text: str) -> str:
    if rank := _RANK_SPELLINGS.get(plain(text)):
        return rank
    raise InputError(NotARank(text))


def parse_card(text: str, *, tiles: bool = False) -> Card:
    """Read `7H`, `10s`, `TS`, `1D`, `H7`, `7♥` or `7 of hearts`. Tiles count on to 13, for the king."""
    ranks = _TILE_SPELLINGS if tiles else _RANK_SPELLINGS
    joined = "".join(word for word in re.split(r"[\s_]+", plain(text)) if word not in ("the", "of"))
    for spelling, suit in _SUIT_SPELLINGS.items():
        for rest in (joined.removesuffix(spelling), joined.removeprefix(spelling)):
            if rest != joined and rest in ranks:
                return Card(ranks[rest], suit)
    raise InputError(NotATile(text) if tiles else NotACard(text))


def parse_cards(texts: Iterable[str], *, tiles: bool = False) -> list[Card]:
    """Read cards that are given one by one, or several to a text with commas or spaces between them."""
    cards = []
    for text in re.split("[,;]", re.sub(r"(?i),of,", " of ", ",".join(texts))):
        try:
            cards.append(parse_card(text, tiles=tiles))
        except InputError:
            cards += (parse_card(part, tiles=tiles) for part in re.findall(r"(?i)\S+(?:\s+of\s+\S+)?", text))
    return cards


def parse_deck(text: str) -> Deck:
    """Read `A-7`, `A-10`, any other run from the ace, or `full`."""
    name = plain(text)
    if name in ("full", "52"):
        return Deck(RANKS[1:])
    run = re.fullmatch(r"(?:a|ace|1)\s*(?:-|–|—|to)\s*(\w+)", name)
    top = _RANK_SPELLINGS.get(run[1], ACE) if run else ACE
    if RANKS.index(top) < RANKS.index("5"):
        raise InputError(NotADeck(text))
    return Deck(RANKS[1 : RANKS.index(top) + 1])
