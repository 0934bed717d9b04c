"""A private page for each person, in their own language. Its template is given prompts and nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.wording.catalogue import Translator


def build(job: Job) -> Document:
    prompts = bank_for(job.plan).reflection

    @cache
    def page(t: Translator) -> Layout:
        # Not t.gettext, since a plan's own prompt may hold a percent sign.
        translated = [replace(prompt, text=t.catalogue.gettext(prompt.text)) for prompt in prompts]
        return job.lay_out("reflection", t, most_pages=1, prompts=translated)

    def pieces(circuit: int) -> list[Piece]:
        copies = list(_copies(job, circuit))
        # Pages in one language need no sorting, and so no table on them.
        collated = len({t for _, t in copies}) > 1
        return [
            Piece(
                page(t), {"table": t.gettext("Table %(number)s", number=table)} if table and collated else {}
            )
            for table, t in copies
        ]

    circuits = {f"circuit-{circuit}": pieces(circuit) for circuit in job.setup.circuits}
    whole = [piece for own in circuits.values() for piece in own]
    return Document(job.title(), whole, circuits if len(circuits) > 1 else {})


def _copies(job: Job, circuit: int) -> Iterator[tuple[int | None, Translator]]:
    """By the table where each sits, if the record knows that for sure. Otherwise a pile for each language."""
    setup, rounds = job.setup, job.state.rounds.get(circuit)
    if not rounds:
        copies = [t for table in setup.circuit(circuit) for t in job.translators_at(table)]
        copies += map(job.translator_for, setup.observers_in(circuit))
        yield from ((None, t) for t in sorted(copies, key=lambda t: (t is not job.t, t.code)))
        return
    for sitting in rounds[-1].open:
        table = replace(setup.table(sitting.table), players=tuple(sitting.players))
        yield from ((None if sitting.assumed else table.number, t) for t in job.translators_at(table))
    yield from ((None, job.translator_for(player)) for player in sorted(rounds[-1].observers))
