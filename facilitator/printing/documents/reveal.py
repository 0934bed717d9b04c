"""The reveal's slides, one landscape page each."""

from collections.abc import Iterator
from itertools import islice
from math import ceil, sqrt

from markupsafe import Markup

from facilitator.debrief.answer_slides import answer_slides
from facilitator.debrief.reveal import Moves, Slide, slides
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.files.questions import bank_for
from facilitator.files.slide_pictures import read_picture
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.drawing.concepts import concept_picture
from facilitator.printing.drawing.room_map import room_maps
from facilitator.printing.job import Job
from facilitator.session.answers.tallies import Tallies
from facilitator.session.planning.setup import Link, Setup
from facilitator.wording.catalogue import ENGLISH, Translator

_MOST_MAPS = 8
_MOST_COLUMNS = 12
_IN_ONE_TEMPLATE = ("opening", "rules", "trick", "moves", "questions", "closing")
"""Every other kind has a template of its own, so that it shows beside a user's copy of reveal.html."""


def build(job: Job) -> Document:
    # No bookmarks: a viewer would list the slides' titles beside the first one, before the reveal.
    answers = answer_slides(job.fact(Tallies) or Tallies(), job.plan, job.t)
    deck = slides(job.state, bank_for(job.plan), job.t, answers, job.fact(TrickStory) or NO_TRICKS)
    return Document(job.title(), [Piece(layout) for slide in deck for layout in _layouts(job, slide)])


def _layouts(job: Job, slide: Slide) -> Iterator[Layout]:
    if slide.kind in _IN_ONE_TEMPLATE:
        maps = islice(move_maps(job.setup, slide.moves, t=job.t), _MOST_MAPS) if slide.moves else [None]
        styles = ["comparison", "slides"]
        for map_ in maps:
            yield job.lay_out("reveal", landscape=True, styles=styles, most_pages=1, slide=slide, map=map_)
        return
    yield job.lay_out(
        f"reveal-{slide.kind}",
        landscape=True,
        part_of="reveal",
        styles=["slides"],
        most_pages=1,
        slide=slide,
        drawing=slide.concept and concept_picture(slide.concept),
        picture=slide.picture and read_picture(job.folder, slide.picture).data_url,
    )


def move_maps(setup: Setup, moves: Moves, height: float = 0.7, t: Translator = ENGLISH) -> Iterator[Markup]:
    """A picture for each circuit, and more for one that is too large. `height` is a share of the width."""
    # As routes, which are drawn without a dot for each player: a whole session's would not fit.
    links = [Link(*arrow, who="route") for arrow in moves.arrows]
    used, plan = set(moves.tables), setup.plan
    for circuit in setup.circuits.values():
        if tables := [table for table in circuit if table.number in used]:
            columns = min(ceil(sqrt(1.4 * len(tables) / height)), _MOST_COLUMNS)
            yield from room_maps(
                tables, links, shapes=plan.shapes, tiles=plan.tiles, columns=columns, height=height, t=t
            )
