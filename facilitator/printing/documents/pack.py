"""Everything for the tables, collated so that the stack goes straight onto them. Each sign starts a pile."""

from dataclasses import replace

from facilitator.printing.document import Document, Piece
from facilitator.printing.documents import her_pages, rule_sheets, score_cards, table_signs, tickets
from facilitator.printing.job import Job


def build(job: Job) -> Document:
    circuits = {f"circuit-{circuit}": _circuit(job, circuit) for circuit in job.setup.circuits}
    everything = [piece for pieces in circuits.values() for piece in pieces]
    return Document(job.title(), everything, circuits if len(circuits) > 1 else {})


def _circuit(job: Job, circuit: int) -> list[Piece]:
    tables = job.setup.circuits[circuit]
    pieces = []
    if len(job.setup.circuits) > 1:
        pieces.append(her_pages.divider(job, circuit))
    for table in tables:
        name = job.t.gettext("Table %(number)s", number=table.number)
        pieces.append(replace(table_signs.for_table(job, table), bookmark=name))
        pieces += score_cards.for_table(job, table)
        pieces += tickets.pages(job, table.players)
        pieces += rule_sheets.for_table(job, table)
    return pieces + tickets.pages(job, tickets.unseated(job, circuit))
