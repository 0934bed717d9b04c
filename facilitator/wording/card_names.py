"""Cards and tiles as words, for those who cannot see the pictures."""

from facilitator.engine.cards import RANKS, SHAPES, Card, Suit
from facilitator.wording.catalogue import N_, Translator

_CARDS = {
    # Translators: the name of one card. %(rank)s is a number, or the word for ace, jack, queen or king.
    "clubs": N_("%(rank)s of clubs"),
    "diamonds": N_("%(rank)s of diamonds"),
    "hearts": N_("%(rank)s of hearts"),
    "spades": N_("%(rank)s of spades"),
    # Translators: one card or tile of a neutral deck. It must not read as a count, like “7 circles”.
    "circles": N_("circle %(rank)s"),
    "drops": N_("drop %(rank)s"),
    "houses": N_("house %(rank)s"),
    "stars": N_("star %(rank)s"),
}
_SUITS = {
    # Translators: the four suits, and then the four shapes that may stand for them, each on its own.
    "clubs": N_("clubs"),
    "diamonds": N_("diamonds"),
    "hearts": N_("hearts"),
    "spades": N_("spades"),
    "circles": N_("circles"),
    "drops": N_("drops"),
    "houses": N_("houses"),
    "stars": N_("stars"),
}
# Translators: the ranks of playing cards that have no number.
_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}


def shown_rank(rank: str, suits: str) -> str:
    """What stands on a card or tile. Tiles count from 1 for the ace to 13 for the king."""
    return str(RANKS.index(rank) + 1) if suits == "tiles" else rank


def rank_name(rank: str, t: Translator, suits: str) -> str:
    shown = shown_rank(rank, suits)
    return t.gettext(_RANKS[shown]) if shown in _RANKS else shown


def suit_name(suit: Suit, t: Translator, suits: str) -> str:
    return t.gettext(_SUITS[_sign(suit, suits)])


def card_name(card: Card, t: Translator, suits: str) -> str:
    """`ace of hearts`, or for a tile `house 1`. `suits` is the plan's."""
    return t.gettext(_CARDS[_sign(card.suit, suits)], rank=rank_name(card.rank, t, suits))


def _sign(suit: Suit, suits: str) -> str:
    return suit.value if suits == "cards" else SHAPES[suit]
