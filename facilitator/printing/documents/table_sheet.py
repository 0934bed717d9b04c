"""A file for each table and language with its rule sheet alone, to send without the other tables' sheets."""

from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.rule_sheets import sheet, to_send
from facilitator.printing.job import Job
from facilitator.printing.registry import KINDS


def build(job: Job) -> Document:
    parts = {}
    for table in job.setup.tables:
        for name, t in to_send(job, table).items():
            parts[name] = [Piece(job.once(sheet, table.variant, t))]
    return Document(job.title(), parts=parts, about=dict.fromkeys(parts, KINDS["table-sheet"].summary))
