"""What to watch for. It holds no secret, since an observer carries it past the tables and may yet play."""

from facilitator.printing.document import Document, Piece
from facilitator.printing.job import Job


def build(job: Job) -> Document:
    """A copy for each observer in the plan, and at least one in each of the plan's languages."""
    copies = [job.translator_for(number) for number in job.setup.observers]
    copies += [t for t in dict.fromkeys(map(job.translator, job.plan.languages)) if t not in copies]
    most_pages = 2 if job.plan.large_print else 1
    return Document(job.title(), [Piece(job.lay_out("observer", t, most_pages=most_pages)) for t in copies])
