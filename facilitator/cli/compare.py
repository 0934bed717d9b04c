"""`compare`: several groups, side by side."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.documents import show_figures, write_and_show
from facilitator.cli.options import DEFAULT_PLAN, AsJson, OutFolder, PdfWith, PlanFile, Tagged
from facilitator.cli.output import next_step
from facilitator.workshop import Workshop
from facilitator.workshop.compare import read_groups, write_comparison
from facilitator.workshop.write import Output

Records = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[RECORD]...", help="Files that end in .session. Default: all of this plan's."),
]


def compare(
    records: Records = None,
    plan: PlanFile = DEFAULT_PLAN,
    out: OutFolder = None,
    pdf_with: PdfWith = None,
    tagged: Tagged = False,
    as_json: AsJson = False,
) -> None:
    """Set several groups side by side, as a PDF and a CSV file."""
    shop = Workshop(plan)
    read = read_groups(shop, records or ())
    if as_json:
        output = Output(out, pdf_with=pdf_with, tagged=tagged)
        warnings = write_comparison(shop, read, output).warnings if out else read.warnings
        show_figures(read.as_json(), warnings, plan, "compare")
        return
    write = partial(write_comparison, shop, read)
    write_and_show(write, out or shop.output, plan, pdf_with=pdf_with, tagged=tagged)
    next_step("read the PDF, and open the CSV file in a spreadsheet for sums of your own.")
