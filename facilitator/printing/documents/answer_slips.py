"""The two anonymous slips, several to a page, in each player's language. No copy differs from another."""

from collections import Counter
from math import ceil

from facilitator.printing.document import Document, Piece
from facilitator.printing.job import Job
from facilitator.printing.slip_forms import slip_form
from facilitator.session.answers.items import SLIPS


def build(job: Job) -> Document:
    readers = Counter(t for table in job.setup.tables for t in job.translators_at(table))
    readers.update(map(job.translator_for, job.setup.observers))
    readers[job.t] += 1  # For a latecomer.
    children = job.plan.audience == "children"
    copies = 1 if job.plan.large_print else 2 if children else 3
    pieces: list[Piece] = []
    # A page holds only one of the two, since the second would give a hint if it were handed out early.
    for name in SLIPS:
        for t, count in readers.items():
            form = slip_form(name, t, children=children)
            page = job.lay_out("answer-slips", t, most_pages=1, form=form, copies=copies)
            pieces += [Piece(page)] * ceil(count / copies)
    return Document(job.title(), pieces)
