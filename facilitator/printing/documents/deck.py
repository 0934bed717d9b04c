"""Playing cards or tiles to cut out, a set for each table."""

from typing import NamedTuple

from facilitator.engine.cards import ACE, Card
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.drawing.pictures import suit_colour, suit_path
from facilitator.printing.job import Job
from facilitator.wording.pictures import row_in_words
from facilitator.wording.tiles import shown_rank

_CARDS_ON_A_PAGE, _TILES_ON_A_PAGE = 9, 20

# Where a card's pips go, from -1 to 1 across and down: the heights of its pairs, and of its single pips.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    ACE: ((), (0,)),
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "10": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


class Face(NamedTuple):
    rank: str
    colour: str
    path: str
    pips: list[tuple[float, float]]
    """A jack, queen or king has none."""


def build(job: Job) -> Document:
    cards, each = job.plan.edition.deck.cards, _TILES_ON_A_PAGE if job.plan.tiles else _CARDS_ON_A_PAGE
    pages = [_page(job, cards[at : at + each]) for at in range(0, len(cards), each)]
    pieces = []
    for table in job.setup.tables:
        name = job.t.gettext("Table %(number)s", number=table.number)
        pieces += [Piece(pages[0], bookmark=name), *map(Piece, pages[1:])]
    return Document(job.title(), pieces)


def _page(job: Job, cards: tuple[Card, ...]) -> Layout:
    shapes, tiles = job.plan.shapes, job.plan.tiles
    faces = [_face(card, shapes, tiles) for card in cards]
    return job.lay_out(
        "tiles" if tiles else "deck", faces=faces, alternative=row_in_words(cards, job.t, shapes, tiles)
    )


def _face(card: Card, shapes: bool, tiles: bool) -> Face:
    pairs, singles = _PIPS.get(card.rank, ((), ()))
    pips = [(x, y) for y in pairs for x in (-1.0, 1.0)] + [(0.0, y) for y in singles]
    return Face(shown_rank(card.rank, tiles), suit_colour(card.suit), suit_path(card.suit, shapes), pips)
