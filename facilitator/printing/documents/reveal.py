"""The reveal's slides, one landscape page each."""

from collections.abc import Iterator
from itertools import islice
from math import ceil, sqrt

from markupsafe import Markup

from facilitator.debrief.reveal import Moves, slides
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Piece
from facilitator.printing.drawing.room_map import room_maps
from facilitator.printing.job import Job
from facilitator.session.planning.setup import Link, Setup

_MOST_MAPS = 8
_MOST_COLUMNS = 12


def build(job: Job) -> Document:
    # No bookmarks: a viewer would list the slides' titles beside the first one, before the reveal.
    pieces = [
        Piece(
            job.lay_out("reveal", landscape=True, styles=["comparison"], most_pages=1, slide=slide, map=map_)
        )
        for slide in slides(job.state, bank_for(job.plan), job.t)
        for map_ in (islice(move_maps(job.setup, slide.moves), _MOST_MAPS) if slide.moves else [None])
    ]
    return Document(job.title(), pieces)


def move_maps(setup: Setup, moves: Moves, height: float = 0.7) -> Iterator[Markup]:
    """A picture for each circuit, and more for one that is too large. `height` is a share of the width."""
    # As routes, which are drawn without a dot for each player: a whole session's would not fit.
    links = [Link(*arrow, who="route") for arrow in moves.arrows]
    used, shapes = set(moves.tables), setup.plan.shapes
    for circuit in setup.circuits.values():
        if tables := [table for table in circuit if table.number in used]:
            columns = min(ceil(sqrt(1.4 * len(tables) / height)), _MOST_COLUMNS)
            yield from room_maps(tables, links, shapes=shapes, columns=columns, height=height)
