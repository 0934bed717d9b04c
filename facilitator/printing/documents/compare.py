"""Several groups side by side, as pages and as one long CSV file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from facilitator.files.exports import csv_file
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.report_group import group_in
from facilitator.printing.job import Job
from facilitator.report.comparison_rows import ComparisonRow, comparison_rows
from facilitator.report.group import Group
from facilitator.report.side_by_side import side_by_side
from facilitator.wording.voice import ENGLISH_VOICE, Voice


class Compared(NamedTuple):
    groups_in: Callable[[Voice], Sequence[Group]]
    """A group without a name, and a name that is taken out, are put in that language."""


def build(job: Job) -> Document:
    t, compared = job.voice, job.fact(Compared) or Compared(lambda voice: [group_in(job, voice)])
    pages = side_by_side(compared.groups_in(t), t)
    rows = comparison_rows(compared.groups_in(ENGLISH_VOICE))
    layout = job.lay_out("compare", t, styles=["blocks"], most_pages=2 if pages.brief else None, pages=pages)
    return Document(
        pages.title,
        [Piece(layout)],
        single_sided=False,
        files={"compare.csv": csv_file(ComparisonRow._fields, rows)},
        about={"compare.csv": "the same figures, a row for each"},
    )
