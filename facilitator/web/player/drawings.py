"""Cards, suits and signs for a player's page. Each is made once, since every card played redraws a table."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from facilitator.engine.cards import RANKS, Card, Deck, Suit
from facilitator.printing.drawing.pictures import suit_path
from facilitator.printing.drawing.svg import DECORATIVE, Svg
from facilitator.web.pictures import outline
from facilitator.wording.catalogue import Translator
from facilitator.wording.pictures import card_name, suit_name
from facilitator.wording.tiles import shown_rank

_FACE = "M12 2a10 10 0 0 0 0 20a10 10 0 0 0 0-20z"
_THUMB = "M3 11h4v10H3zM7 11l4-8c2 0 3 1.2 2.6 3.2L13 9.5h5.6a2 2 0 0 1 2 2.4l-1.4 7.4a2 2 0 0 1-2 1.7H7"
_OUTLINES = {
    "yes": _THUMB,
    "no": "M3 13h4V3H3zM7 13l4 8c2 0 3-1.2 2.6-3.2L13 14.5h5.6a2 2 0 0 0 2-2.4l-1.4-7.4a2 2 0 0 0-2-1.7H7",
    "puzzled": f"{_FACE}M9 9.5a3 3 0 1 1 4.6 2.5c-1 .7-1.6 1.2-1.6 2.3M12 17.5v.2",
    "sorry": f"{_FACE}M6.5 9.5l3-1.5M17.5 9.5l-3-1.5M8.8 12v.5M15.2 12v.5M9 17q3-2.4 6 0",
    "higher": "M12 21V4M5 11l7-7l7 7",
    "lower": "M12 3v17M5 13l7 7l7-7",
    "finger": "M9.5 14V4a1.7 1.7 0 0 1 3.4 0v6l5.3 1a2.4 2.4 0 0 1 1.9 2.7L19 21.5h-8.5l-5.3-6.2"
    "a1.6 1.6 0 0 1 2.2-2.3z",
    "computer": "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4.5M12 3.5v.2"
    "M9 12.5v1.5M15 12.5v1.5M9.5 17h5",
    "sheet": "M6 2.5h9l4 4v15H6zM9 11h7M9 14.5h7M9 18h4",
    "dots": "M5 11.5v1M12 11.5v1M19 11.5v1",
    "star": "M12 2.5l2.9 6.3l6.9.8l-5.1 4.7l1.4 6.8L12 17.7l-6.1 3.4l1.4-6.8L2.2 9.6l6.9-.8z",
}


class Drawing(NamedTuple):
    picture: Markup
    words: str


@cache
def drawings(t: Translator, shapes: bool, tiles: bool) -> dict[str, Drawing]:
    """By the name that a tap gives it: `7H`, `hearts`, `yes`."""
    words = {
        # Translators: these six name the pictures that a player can show in silence. Yes is a thumb up.
        "yes": t.pgettext("sign", "Yes"),
        "no": t.pgettext("sign", "No"),
        "puzzled": t.pgettext("sign", "Puzzled"),
        "sorry": t.pgettext("sign", "Sorry"),
        # Translators: an arrow up, to say that something ranks higher.
        "higher": t.pgettext("sign", "Higher"),
        "lower": t.pgettext("sign", "Lower"),
    }
    cards = Deck(RANKS[1:]).cards
    return (
        {name: Drawing(outline(name, path), words.get(name, "")) for name, path in _OUTLINES.items()}
        | {suit.value: Drawing(_pip(suit, shapes), suit_name(suit, t, shapes)) for suit in Suit}
        | {
            str(card): Drawing(_face(card, shapes, tiles), card_name(card, t, shapes, tiles))
            for card in cards
        }
    )


def _pip(suit: Suit, shapes: bool) -> Markup:
    svg = Svg()
    svg.add("path", d=suit_path(suit, shapes))
    return svg.markup(f"pip {_colour(suit)}", 100, 100, DECORATIVE)


def _face(card: Card, shapes: bool, tiles: bool) -> Markup:
    face = Markup('<span class="face {}" aria-hidden="true"><b>{}</b>{}</span>')
    return face.format(_colour(card.suit), shown_rank(card.rank, tiles), _pip(card.suit, shapes))


def _colour(suit: Suit) -> str:
    return "red" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "black"
