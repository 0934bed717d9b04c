"""Suits, cards, tiles and icons as inline SVG, for paper and screen. Each is sized by the font around it."""

from collections.abc import Sequence

from markupsafe import Markup

from facilitator.engine.cards import SHAPES, Card, Suit
from facilitator.printing.drawing.icons import ICONS
from facilitator.printing.drawing.svg import DECORATIVE, Svg
from facilitator.wording.catalogue import ENGLISH, Translator
from facilitator.wording.pictures import row_in_words, suit_name, trick_in_words
from facilitator.wording.tiles import shown_rank

INK, MUTED, RULE, ACCENT, RED = "#17212b", "#505c68", "#98a2ac", "#14606a", "#b81f2d"

# Each outline fills a square of 100.
PATHS = {
    "clubs": "M50 3a22 22 0 0 0-17 36A22 22 0 1 0 45 71c-1 12-5 20-13 26h36c-8-6-12-14-13-26"
    "A22 22 0 1 0 67 39A22 22 0 0 0 50 3z",
    "diamonds": "M50 1Q67 28 89 50Q67 72 50 99Q33 72 11 50Q33 28 50 1z",
    "hearts": "M50 96C38 76 4 58 4 31C4 16 15 6 28 6c10 0 19 7 22 18C53 13 62 6 72 6c13 0 24 10 24 25"
    "c0 27-34 45-46 65z",
    "spades": "M50 2C38 22 6 38 6 60c0 12 9 20 20 20c8 0 15-4 20-10c-1 12-6 21-14 27h36c-8-6-13-15-14-27"
    "c5 6 12 10 20 10c11 0 20-8 20-20C94 38 62 22 50 2z",
    "circles": "M50 6a44 44 0 0 0 0 88a44 44 0 0 0 0-88zm0 25a19 19 0 0 1 0 38a19 19 0 0 1 0-38z",
    "drops": "M50 2C42 22 17 44 17 65a33 33 0 0 0 66 0C83 44 58 22 50 2z",
    "houses": "M50 4L3 48h13v46h25V66h18v28h25V48h13z",
    "stars": "M50 3l13 33l36 2l-28 23l9 34l-30-19l-30 19l9-34L1 38l36-2z",
}
_CARD_WIDTH, _CARD_HEIGHT, _STEP, _LIFT = 40, 54, 46, 6
_UNITS_PER_EM = 14
_TILE = 42


def suit_path(suit: Suit, shapes: bool = False) -> str:
    return PATHS[SHAPES[suit] if shapes else suit.value]


def suit_colour(suit: Suit) -> str:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def suit(which: Suit, shapes: bool = False, t: Translator = ENGLISH) -> Markup:
    """A suit's sign, as tall as a capital letter."""
    svg = Svg()
    svg.shape(suit_path(which, shapes), suit_colour(which))
    return svg.markup("suit", 100, 100, suit_name(which, t, shapes), units_per_em=118)


def icon(name: str, colour: str = ACCENT, tiles: bool = False) -> Markup:
    """One of `icons.ICONS`, one em square, to stand beside words that say the same."""
    svg = Svg()
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    outline = ICONS["tiles" if tiles and name == "cards" else name]
    svg.add("path", d=outline, fill="none", stroke=colour, stroke_width=1.6, **ends)
    return svg.markup("icon", 24, 24, DECORATIVE, units_per_em=24)


def cards(row: Sequence[Card], shapes: bool = False, t: Translator = ENGLISH, tiles: bool = False) -> Markup:
    """Cards side by side, 3.3 em for each, left to right in every language."""
    svg = Svg()
    for at, card in enumerate(row):
        _piece(svg, card, at, 1, shapes, tiles)
    width, height = _STEP * len(row) - 2, _CARD_HEIGHT + 2
    return svg.markup("cards", width, height, row_in_words(row, t, shapes, tiles), units_per_em=_UNITS_PER_EM)


def trick(
    row: Sequence[Card],
    winner: int | None = None,
    shapes: bool = False,
    large_print: bool = False,
    t: Translator = ENGLISH,
    tiles: bool = False,
) -> Markup:
    """Cards in play order, numbered below. The one at position `winner`, from 1, is raised and ticked."""
    svg, top = Svg(), _LIFT + 7
    size = _UNITS_PER_EM if large_print else 10.5
    for at, card in enumerate(row):
        won = at + 1 == winner
        _piece(svg, card, at, top - _LIFT * won, shapes, tiles, won)
        svg.write(at + 1, _STEP * at + 2 + _CARD_WIDTH / 2, top + _CARD_HEIGHT + size + 1, size, MUTED)
    width, height = _STEP * len(row) + 2, top + _CARD_HEIGHT + int(size) + 4
    words = trick_in_words(row, winner, t, shapes, tiles)
    return svg.markup("cards", width, height, words, units_per_em=_UNITS_PER_EM)


def draw_suit(svg: Svg, which: Suit, x: float, y: float, side: float, shapes: bool) -> None:
    """A suit's sign inside a larger picture, from its top left corner."""
    place = f"matrix({side / 100:g} 0 0 {side / 100:g} {x:g} {y:g})"
    svg.add("path", transform=place, d=suit_path(which, shapes), fill=suit_colour(which))


def _piece(svg: Svg, card: Card, at: int, y: int, shapes: bool, tiles: bool, won: bool = False) -> None:
    """A tile takes the room of a card, so that every page is laid out alike."""
    x = _STEP * at + 2
    edge = {"stroke": ACCENT, "stroke_width": 2.6} if won else {"stroke": MUTED, "stroke_width": 0.8}
    if tiles:
        y += _CARD_HEIGHT - _TILE - 4
        svg.add("rect", x=x - 1, y=y + 3, width=_TILE, height=_TILE, rx=8, fill=RULE)
        svg.add("rect", x=x - 1, y=y, width=_TILE, height=_TILE, rx=8, fill="#fff", **edge)
        svg.write(shown_rank(card.rank, tiles), x + _CARD_WIDTH / 2, y + 17.5, 18, INK, bold=True)
        draw_suit(svg, card.suit, x + 11, y + 20.5, 18, shapes)
    else:
        svg.add("rect", x=x, y=y, width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=5, fill="#fff", **edge)
        svg.write(card.rank, x + _CARD_WIDTH / 2, y + 21, 18, suit_colour(card.suit), bold=True)
        draw_suit(svg, card.suit, x + 9, y + 26, 22, shapes)
    if won:
        svg.add("circle", cx=x + 38, cy=y + 1, r=7, fill=ACCENT, stroke="#fff")
        tick = f"M{x + 34.8} {y + 1.2}l2.2 2.3l4.2-4.7"
        svg.add("path", d=tick, fill="none", stroke="#fff", stroke_width=1.7)
