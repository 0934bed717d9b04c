"""The `print` command."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PdfWith, PlanFile, Tagged
from facilitator.cli.output import command, next_step
from facilitator.printing.registry import KINDS, PRINTABLE, chosen

if TYPE_CHECKING:
    from facilitator.session.planning.plan import Plan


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
    pdf_with: PdfWith = None,
    tagged: Tagged = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Forget what was printed before, and lay the room out anew.")
    ] = False,
    as_printed: Annotated[
        bool, typer.Option("--as-printed", help="Match the paper that you have, whatever the plan now says.")
    ] = False,
) -> None:
    """Write the kit, and everything else for before the session."""
    from facilitator.workshop import Workshop, write

    if fresh and as_printed:
        raise typer.BadParameter("Give --fresh or --as-printed, not both.")
    shop = Workshop(plan)
    printing = partial(write.print_documents, shop, only or (), fresh=fresh, as_printed=as_printed)
    write_and_show(printing, out or shop.output, plan, html=html, pdf_with=pdf_with, tagged=tagged)
    printed = shop.presented().setup.plan
    if printed.on_screens and not only:
        next_step(f"read the guide; players need no paper. On the day, run `{command('serve --lan', plan)}`.")
        return
    next_step(_what_to_print(printed, chosen(only or (), with_deck=printed.shapes), plan))


def _what_to_print(plan: "Plan", documents: Sequence[str], path: Path) -> str:
    """The kit comes first, since it is enough."""
    if set(documents) <= {"rule-text", "table-sheet"}:
        return "send each file to its own table, or read it out there. No table may get another's."
    if not any(KINDS[name].pages for name in documents):
        return "open these on this computer; they need no printing."
    how = f"on {'A4' if plan.paper == 'a4' else 'Letter'} paper, one-sided and at actual size"
    lines = [f"print these {how}."]
    if "kit" in documents:
        pieces = "set of tiles" if plan.tiles else "deck of cards"
        lines = [f"print the kit {how}. With a {pieces} for each table, it runs the whole session."]
    if plan.shapes and not {"kit", "pack"}.isdisjoint(documents):
        source = (
            "print the deck"
            if "deck" in documents
            else f"run `{command('print --only deck', path)}`, print that"
        )
        lines.append(f"For the {'tiles' if plan.tiles else 'cards'}, {source} on thick paper and cut it up.")
    if plan.answers and {"kit", "pack"} <= set(documents):
        lines.append("Unless players answer on phones, print the answer slips too, and cut them apart.")
    if {"kit", "pack", "guide"} <= set(documents):
        lines.append(
            "For the deluxe form, with a sheet and a ticket for each player and packets for the debrief, "
            "print pack, guide, reflection and debrief instead of the kit."
        )
    lines.append(f"On the day, paper is enough; to keep score here too, run `{command('start', path)}`.")
    return "\n".join(lines)
