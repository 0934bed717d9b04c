"""The reveal's slides, one landscape page each."""

from facilitator.debrief.reveal import slides
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Piece
from facilitator.printing.job import Job


def build(job: Job) -> Document:
    # No bookmarks: a viewer would list the slides' titles beside the first one, before the reveal.
    pieces = [
        Piece(job.lay_out("reveal", landscape=True, styles=["comparison"], most_pages=1, slide=slide))
        for slide in slides(job.state, bank_for(job.plan), job.t)
    ]
    return Document(job.title(), pieces)
