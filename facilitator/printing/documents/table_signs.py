"""A tent for each table: who moves where on one side, and the silence on the other."""

from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.session.planning.setup import Link, Table
from facilitator.wording.movement import tie_rule, who_follows


def build(job: Job) -> Document:
    return Document(job.title(), [for_table(job, table) for table in job.setup.tables])


def for_table(job: Job, table: Table) -> Piece:
    links = job.once(arrows).get(table.number, [])
    stamps = {"number": str(table.number), "code": table.code}
    for at, link in enumerate(links):
        stamps |= {f"who-{at}": who_follows(link, job.plan, job.t), f"target-{at}": str(link.target)}
    return Piece(job.once(_sign, len(links)), stamps)


def arrows(job: Job) -> dict[int, list[Link]]:
    """By table, the winners' first. Routes are on the tickets instead."""
    by_table: dict[int, list[Link]] = {}
    for link in sorted(job.setup.links, key=lambda link: link.who != "top"):
        if link.who != "route":
            by_table.setdefault(link.source, []).append(link)
    return by_table


def _sign(job: Job, arrows: int) -> Layout:
    return job.lay_out("table-sign", most_pages=1, arrows=arrows, tie_rule=tie_rule(job.plan, job.t))
