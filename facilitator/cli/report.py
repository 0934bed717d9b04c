"""`report`: what happened, for a reader who was not there."""

from functools import partial
from typing import Annotated

import typer

from facilitator.cli.documents import show_figures, write_and_show
from facilitator.cli.options import DEFAULT_PLAN, AsJson, OutFolder, PdfWith, PlanFile, Tagged
from facilitator.cli.output import command, next_step
from facilitator.report.summary import round_in_play
from facilitator.workshop import Workshop
from facilitator.workshop.write import report_figures, write_report, write_summary

Names = Annotated[bool, typer.Option("--names", help="Show players' names, and not only their numbers.")]
Summary = Annotated[
    bool, typer.Option("--summary", help="Write two pages for a funder instead, as PDF and for Word.")
]


def report(
    plan: PlanFile = DEFAULT_PLAN,
    names: Names = False,
    summary: Summary = False,
    out: OutFolder = None,
    pdf_with: PdfWith = None,
    tagged: Tagged = False,
    as_json: AsJson = False,
) -> None:
    """Write a report that is fit to send on."""
    if summary and names:
        raise typer.BadParameter("The summary never has names. Give --summary or --names, not both.")
    shop = Workshop(plan)
    if as_json:
        figures = report_figures(shop, names=names).as_json()
        show_figures(figures, shop.plan_warnings, plan, "report --summary" if summary else "report")
        return

    write = partial(write_summary, shop) if summary else partial(write_report, shop, names=names)
    write_and_show(write, out or shop.output, plan, pdf_with=pdf_with, tagged=tagged)
    state = shop.state()
    if summary:
        next_step("read it, and send it on. To keep changes to the Word file, save it under another name.")
    elif not state.last_round:
        next_step(f"send it as it is, or first read in the score cards: {command('score --from FILE', plan)}")
    elif round_in_play(state):
        next_step(f"when play is over, {command('finish', plan)}, and write the report again.")
    else:
        next_step(f"read it, and send it on. For two pages alone, {command('report --summary', plan)}")
