"""What differs between tables, and the one value from which sheets and rulings both come."""

import re
from dataclasses import dataclass
from enum import StrEnum

from facilitator.engine.cards import ACE, SUIT_WORDS, Deck, Suit, plain
from facilitator.errors import InputError
from facilitator.messages.tricks import AnytimeWithoutTrump, NotAVariant


class Ace(StrEnum):
    HIGH = "high"
    LOW = "low"


@dataclass(frozen=True)
class Variant:
    ace: Ace
    trump: Suit | None
    anytime: bool = False
    """A trump may be played even by a player who could follow suit."""

    @property
    def name(self) -> str:
        return f"{self.ace}-{self.trump or 'none'}" + ("-anytime" if self.anytime else "")

    def __str__(self) -> str:
        return self.name


VARIANTS = tuple(
    Variant(ace, trump, anytime)
    for ace in Ace
    for trump in (None, *Suit)
    for anytime in (False, True)
    if trump or not anytime
)


@dataclass(frozen=True)
class Rules:
    """All that decides a trick."""

    variant: Variant
    deck: Deck

    @property
    def rank_order(self) -> tuple[str, ...]:
        """The ranks of a suit, lowest first."""
        return (*self.deck.ranks, ACE) if self.variant.ace is Ace.HIGH else (ACE, *self.deck.ranks)


_ACE_WORDS = {"high": Ace.HIGH, "highest": Ace.HIGH, "low": Ace.LOW, "lowest": Ace.LOW}
_TRUMP_WORDS: dict[str, Suit | None] = {
    **SUIT_WORDS,
    **dict.fromkeys(("no", "none", "notrump", "notrumps", "nt", "without")),
}
_FILLERS = {"ace", "aces", "trump", "trumps", "is", "are", "and", "with", "the", "as", "at", "suit"}
_TILE_FILLERS = {"1", "strong", "shape"}


def parse_variant(text: str) -> Variant:
    """Read a name such as `low-diamonds-anytime`, or a handout's words such as "Ace high, no trump"."""
    words = set(re.findall(r"[♣♦♥♠♧♢♡♤]|[^\W_]+", re.sub(r"any[\s-]time", "anytime", plain(text))))
    aces = {_ACE_WORDS[word] for word in words & _ACE_WORDS.keys()}
    trumps = {_TRUMP_WORDS[word] for word in words & _TRUMP_WORDS.keys()}
    strange = words - _ACE_WORDS.keys() - _TRUMP_WORDS.keys() - _FILLERS - _TILE_FILLERS - {"anytime"}
    if strange or len(aces) != 1 or len(trumps) != 1:
        raise InputError(NotAVariant(text))
    variant = Variant(aces.pop(), trumps.pop(), "anytime" in words)
    if variant not in VARIANTS:
        raise InputError(AnytimeWithoutTrump(text))
    return variant
