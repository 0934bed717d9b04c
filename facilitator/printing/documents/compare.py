"""Several groups side by side, as pages and as one long CSV file."""

from collections.abc import Sequence
from typing import NamedTuple

from facilitator.files.exports import csv_file
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.report_group import group_in
from facilitator.printing.job import Job
from facilitator.report.comparison_rows import ComparisonRow, comparison_rows
from facilitator.report.group import Group
from facilitator.report.side_by_side import side_by_side
from facilitator.wording.voice import ENGLISH_VOICE


class Compared(NamedTuple):
    groups: Sequence[Group]


def build(job: Job) -> Document:
    t = ENGLISH_VOICE
    groups = compared.groups if (compared := job.fact(Compared)) else [group_in(job, t)]
    pages = side_by_side(groups, t)
    layout = job.lay_out("compare", t, styles=["blocks"], most_pages=2 if pages.brief else None, pages=pages)
    return Document(
        pages.title,
        [Piece(layout)],
        single_sided=False,
        files={"compare.csv": csv_file(ComparisonRow._fields, comparison_rows(groups))},
        about={"compare.csv": "the same figures, a row for each"},
    )
