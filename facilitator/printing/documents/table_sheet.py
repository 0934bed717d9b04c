"""A file for each table and language with its rule sheet alone, to send without the other tables' sheets."""

from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.rule_sheets import languages_at, sheet
from facilitator.printing.job import Job
from facilitator.printing.registry import KINDS


def build(job: Job) -> Document:
    parts = {}
    for table in job.setup.tables:
        for t in dict.fromkeys([job.t, *languages_at(job, table)]):
            language = "" if t is job.t else f"-{t.code}"
            parts[f"{table.number}{language}"] = [Piece(job.once(sheet, table.variant, t))]
    return Document(job.title(), parts=parts, about=dict.fromkeys(parts, KINDS["table-sheet"].summary))
