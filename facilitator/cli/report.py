"""`report`: what happened, for a reader who was not there."""

from typing import Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.options import DEFAULT_PLAN, AsJson, OutFolder, PlanFile
from facilitator.cli.output import command, next_step, print_json, warn

Names = Annotated[bool, typer.Option("--names", help="Show players' names, and not only their numbers.")]


def report(
    plan: PlanFile = DEFAULT_PLAN, names: Names = False, out: OutFolder = None, as_json: AsJson = False
) -> None:
    """Write a report that is fit to send on."""
    from facilitator.report.anonymity import without_names
    from facilitator.report.figures import Figures
    from facilitator.report.summary import day_of_play, progress, round_in_play
    from facilitator.workshop import Workshop

    workshop = Workshop(plan)
    state, entries = workshop.presented(), workshop.entries()
    named = state.has_names
    if not names:
        state = without_names(state, entries)
    figures = Figures(state)
    if as_json:
        print_json(figures.as_json())
        next_step(f"for the pages, {command('report', plan)}", as_json=True)
        return

    write_and_show(
        state,
        ["report"],
        out or workshop.output,
        folder=workshop.folder,
        forms=("pdf", "html"),
        names=names,
        day=day_of_play(entries),
    )
    if not figures.recorded:
        warn(["No play is recorded, so the report describes the plan, and says so."])
        next_step(f"send it as it is, or first read in the score cards: {command('score --from FILE', plan)}")
        return
    warn(filter(None, [progress(figures)]))
    if named and not names:
        nicknames = " Look over your notes for nicknames and misspelt names." if state.notes else ""
        warn([f"Players appear by number; --names shows their names.{nicknames}"])
    if round_in_play(state):
        next_step(f"when play is over, {command('finish', plan)}, and write the report again.")
    else:
        next_step(f"read it, and send it on. For a spreadsheet, {command('export', plan)}")
