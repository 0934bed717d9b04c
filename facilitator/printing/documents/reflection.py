"""A private page for each person, in their own language. Its template is given prompts and nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from facilitator.files.questions import load_bank
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.wording.catalogue import Translator


def build(job: Job) -> Document:
    prompts = load_bank(job.plan.audience).reflection

    @cache
    def page(t: Translator) -> Layout:
        translated = [replace(prompt, text=t.gettext(prompt.text)) for prompt in prompts]
        return job.lay_out("reflection", t, most_pages=1, prompts=translated)

    copies = list(_copies(job))
    # Pages in one language need no sorting, and so no table on them.
    collated = len({t for _, t in copies}) > 1
    pieces = [
        Piece(page(t), {"table": t.gettext("Table %(number)s", number=table)} if table and collated else {})
        for table, t in copies
    ]
    return Document(job.title(), pieces)


def _copies(job: Job) -> Iterator[tuple[int | None, Translator]]:
    """By home table, where the guide sends everyone back, and then the observers."""
    state = job.state
    current = {one.circuit for one in state.current()}
    gathered = {
        table.number: list(table.players) for table in job.setup.tables if table.circuit not in current
    }
    for player, seat in state.seats().items():
        gathered.setdefault(state.players[player].home or seat, []).append(player)
    for number, players in sorted(gathered.items()):
        table = replace(job.setup.table(number), players=tuple(players))
        yield from ((number, t) for t in job.translators_at(table))
    waiting = [player for player, circuit in job.setup.observers.items() if circuit not in current]
    yield from ((None, job.translator_for(player)) for player in sorted({*waiting, *state.observers()}))
