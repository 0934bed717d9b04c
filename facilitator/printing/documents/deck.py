"""Playing cards to cut out, a deck for each table."""

from typing import NamedTuple

from facilitator.engine.cards import ACE, Card
from facilitator.printing.document import Document, Piece
from facilitator.printing.drawing.pictures import suit_colour, suit_path
from facilitator.printing.job import Job

_ON_A_PAGE = 9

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
    faces = [_face(card, job.shapes) for card in job.plan.edition.deck.cards]
    pages = [
        job.lay_out("deck", faces=faces[at : at + _ON_A_PAGE]) for at in range(0, len(faces), _ON_A_PAGE)
    ]
    pieces = []
    for table in job.setup.tables:
        name = job.t.gettext("Table %(number)s", number=table.number)
        pieces += [Piece(pages[0], bookmark=name), *map(Piece, pages[1:])]
    return Document(job.title(), pieces)


def _face(card: Card, shapes: bool) -> Face:
    pairs, singles = _PIPS.get(card.rank, ((), ()))
    pips = [(x, y) for y in pairs for x in (-1.0, 1.0)] + [(0.0, y) for y in singles]
    return Face(card.rank, suit_colour(card.suit), suit_path(card.suit, shapes), pips)
