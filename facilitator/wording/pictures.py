"""Pictures in words, for whoever cannot see them. Each says what its picture shows, and no more."""

from collections.abc import Iterable, Sequence

from facilitator.engine.cards import SHAPES, Card, Suit
from facilitator.wording.catalogue import Translator
from facilitator.wording.spacing import run_on
from facilitator.wording.tiles import shown_rank


def suit_name(suit: Suit, t: Translator, shapes: bool = False) -> str:
    return {
        # Translators: a suit's name, alone or in the name of a card.
        "clubs": t.pgettext("suit", "clubs"),
        "diamonds": t.pgettext("suit", "diamonds"),
        "hearts": t.pgettext("suit", "hearts"),
        "spades": t.pgettext("suit", "spades"),
        # Translators: circles, drops, houses and stars stand for the four suits on a neutral deck.
        "circles": t.pgettext("suit", "circles"),
        "drops": t.pgettext("suit", "drops"),
        "houses": t.pgettext("suit", "houses"),
        "stars": t.pgettext("suit", "stars"),
    }[SHAPES[suit] if shapes else suit.value]


def rank_name(rank: str, t: Translator, tiles: bool = False) -> str:
    shown = shown_rank(rank, tiles)
    return {
        # Translators: a playing card's rank, in the name of a card.
        "A": t.pgettext("rank", "ace"),
        "J": t.pgettext("rank", "jack"),
        "Q": t.pgettext("rank", "queen"),
        "K": t.pgettext("rank", "king"),
    }.get(shown, shown)


def card_name(card: Card, t: Translator, shapes: bool = False, tiles: bool = False) -> str:
    rank, suit = rank_name(card.rank, t, tiles), suit_name(card.suit, t, shapes)
    # Translators: a card's name, such as "7 of hearts". The suit's name is not inflected.
    return t.gettext("%(rank)s of %(suit)s", rank=rank, suit=suit)


def row_in_words(row: Sequence[Card], t: Translator, shapes: bool = False, tiles: bool = False) -> str:
    return t.pgettext("list", ", ").join(card_name(card, t, shapes, tiles) for card in row)


def trick_in_words(
    row: Sequence[Card], winner: int | None, t: Translator, shapes: bool = False, tiles: bool = False
) -> str:
    """`winner` is a position, from 1."""
    sentences = [
        # Translators: the cards of a trick are numbered in the order of play. "Card 2: 7 of hearts."
        t.gettext("Card %(number)s: %(card)s.", number=number, card=card_name(card, t, shapes, tiles))
        for number, card in enumerate(row, 1)
    ]
    if winner:
        sentences.append(t.gettext("Card %(number)s wins.", number=winner))
    return run_on(sentences)


def map_in_words(routes: Iterable[tuple[int, int, str]], t: Translator) -> str:
    """Each route is two tables, and what is written on the arrow between them."""
    # Translators: read aloud in place of a picture, and followed by its arrows.
    sentences = [t.gettext("A map of the tables.")]
    for source, target, label in routes:
        # Translators: an arrow on that map, along which players move.
        route = t.gettext("From table %(source)s to table %(target)s.", source=source, target=target)
        sentences.append(run_on([route, f"({label})"]) if label else route)
    return run_on(sentences)
