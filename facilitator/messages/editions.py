"""What is wrong with an edition, or with a list of variants."""

from facilitator.messages import Message
from facilitator.messages.values import Quantity


class NoEdition(Message, frozen=True):
    text: str
    built_in: tuple[str, ...]
    close: str | None


class EmptyEdition(Message, frozen=True):
    default: str


class EditionCircle(Message, frozen=True):
    most: int


class RankTwice(Message, frozen=True):
    rank: str


class NoAce(Message, frozen=True):
    pass


class TooFewRanks(Message, frozen=True):
    count: int
    fewest: int


class AceInRankOrder(Message, frozen=True):
    pass


class RanksDiffer(Message, frozen=True):
    deck: str
    ranks: tuple[str, ...]


class NotACount(Message, frozen=True):
    quantity: Quantity
    text: str
    high: int
    word: str


class DealTooLarge(Message, frozen=True):
    seats: int
    deal: int
    cards: int
    most: int


class NoVariants(Message, frozen=True):
    pass


class OneVariant(Message, frozen=True):
    pass


class HalfAVariant(Message, frozen=True):
    pass
