"""Laying out a page that the facilitator reads, in her language."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from facilitator.printing.document import Layout, Piece
from facilitator.printing.job import Job
from facilitator.printing.no_terminal import NoTerminal
from facilitator.report.occasion import translation_note
from facilitator.wording.rulings import Words
from facilitator.wording.spacing import closed_up


def lay_out(job: Job, template: str, styles: Sequence[str] = (), **values: Any) -> Layout:
    """As `Job.lay_out`. Also given: her voice as `t`, `words`, `plan`, `terminal` and `model_translated`."""
    t = job.voice
    layout = job.lay_out(
        template,
        t,
        styles=["her-pages", *styles],
        t=t,
        words=Words.of(job.plan, t),
        plan=job.plan,
        terminal=not job.fact(NoTerminal),
        model_translated=bool(translation_note(t)),
        **values,
    )
    return replace(layout, body=closed_up(layout.body), hers=True)


def divider(job: Job, circuit: int) -> Piece:
    """The page that opens a circuit's part of the pack."""
    t, tables = job.voice, job.setup.circuits[circuit]
    stamps = {
        "circuit": t.gettext("Circuit %(circuit)s", circuit=circuit),
        "tables": t.gettext("Tables %(first)s to %(last)s", first=tables[0].number, last=tables[-1].number),
    }
    return Piece(lay_out(job, "divider"), stamps)
