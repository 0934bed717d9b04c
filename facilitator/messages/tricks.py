"""Cards, decks, variants and tricks that make no sense."""

from facilitator.messages import Message


class NotARank(Message, frozen=True):
    text: str


class NotACard(Message, frozen=True):
    text: str


class NotATile(Message, frozen=True):
    text: str


class TileNotInSet(Message, frozen=True):
    tile: str
    highest: int


class TileTwice(Message, frozen=True):
    tile: str


class NotADeck(Message, frozen=True):
    text: str


class NotAVariant(Message, frozen=True):
    text: str


class AnytimeWithoutTrump(Message, frozen=True):
    text: str


class NoCards(Message, frozen=True):
    pass


class HandBeyondTrick(Message, frozen=True):
    position: int
    cards: int


class TakerBeyondTrick(Message, frozen=True):
    position: int
    cards: int


class NotInDeck(Message, frozen=True):
    card: str
    deck: str


class CardTwice(Message, frozen=True):
    card: str
