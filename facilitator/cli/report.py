"""`report`: what happened, for a reader who was not there."""

from functools import partial
from typing import Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.options import DEFAULT_PLAN, AsJson, OutFolder, PdfWith, PlanFile, Tagged
from facilitator.cli.output import command, next_step, print_json
from facilitator.report.figures import Figures
from facilitator.report.summary import round_in_play
from facilitator.workshop import Workshop
from facilitator.workshop.write import report_figures, write_report

Names = Annotated[bool, typer.Option("--names", help="Show players' names, and not only their numbers.")]


def report(
    plan: PlanFile = DEFAULT_PLAN,
    names: Names = False,
    out: OutFolder = None,
    pdf_with: PdfWith = None,
    tagged: Tagged = False,
    as_json: AsJson = False,
) -> None:
    """Write a report that is fit to send on."""
    shop = Workshop(plan)
    if as_json:
        print_json(report_figures(shop, names=names).as_json())
        next_step(f"for the pages, {command('report', plan)}", as_json=True)
        return

    write_and_show(
        partial(write_report, shop, names=names), out or shop.output, plan, pdf_with=pdf_with, tagged=tagged
    )
    state = shop.state()
    if not Figures(state).recorded:
        next_step(f"send it as it is, or first read in the score cards: {command('score --from FILE', plan)}")
    elif round_in_play(state):
        next_step(f"when play is over, {command('finish', plan)}, and write the report again.")
    else:
        next_step(f"read it, and send it on. For a spreadsheet, {command('export', plan)}")
