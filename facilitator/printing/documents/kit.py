"""One file that runs a whole session: the tables' pages, and then the facilitator's."""

from facilitator.printing.document import Document, Piece
from facilitator.printing.documents import kit_facilitator, kit_tables
from facilitator.printing.job import Job


def build(job: Job) -> Document:
    """In a hall, each circuit's facilitator also gets a whole kit with only their own tables."""
    circuits = job.setup.circuits
    tables: dict[int, list[Piece]] = {
        circuit: [piece for table in circuits[circuit] for piece in kit_tables.pile(job, table)]
        for circuit in circuits
    }
    private = {circuit: kit_facilitator.pages(job, circuit) for circuit in circuits}
    # No page for a table comes after one of the facilitator's, so that the stack parts in one place.
    whole = [piece for part in (tables, private) for pieces in part.values() for piece in pieces]
    parts = {
        f"circuit-{circuit}": [*tables[circuit], *private[circuit], *kit_facilitator.door_list(job, circuit)]
        for circuit in circuits
        if len(circuits) > 1
    }
    return Document(job.title(), [*whole, *kit_facilitator.door_list(job)], parts)
