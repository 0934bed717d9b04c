"""The `print` command."""

from functools import partial
from typing import Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PlanFile
from facilitator.cli.output import command, next_step
from facilitator.printing.registry import PRINTABLE


def print_documents(
    plan: PlanFile = DEFAULT_PLAN,
    only: Annotated[
        list[str] | None,
        typer.Option(
            "--only",
            metavar="DOC",
            help=f"Just this document; give it again for more. One of: {', '.join(PRINTABLE)}.",
            autocompletion=lambda: list(PRINTABLE),
        ),
    ] = None,
    out: OutFolder = None,
    html: Annotated[bool, typer.Option("--html", help="Write HTML to print from a browser.")] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Forget what was printed before, and lay the room out anew.")
    ] = False,
    as_printed: Annotated[
        bool, typer.Option("--as-printed", help="Match the paper that you have, whatever the plan now says.")
    ] = False,
) -> None:
    """Write everything needed before the session."""
    from facilitator.workshop import Workshop, write

    if fresh and as_printed:
        raise typer.BadParameter("Give --fresh or --as-printed, not both.")
    shop = Workshop(plan)
    printing = partial(write.print_documents, shop, only or (), fresh=fresh, as_printed=as_printed)
    write_and_show(printing, out or shop.output, plan, html=html)
    paper = "A4" if shop.presented().setup.plan.paper == "a4" else "Letter"
    what = "these" if only else "pack, guide, reflection and debrief"
    next_step(
        f"Print {what} on {paper} paper, one-sided and at actual size. On the day, paper is enough; "
        f"to keep score here too, run `{command('start', plan)}`."
    )
