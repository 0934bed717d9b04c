"""The `print` command, and how any command shows the documents that it writes."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, remark, warn
from facilitator.printing.registry import KINDS, PRINTABLE, chosen
from facilitator.session.phrases import counted

if TYPE_CHECKING:
    from facilitator.printing.press import Form, Progress, Written
    from facilitator.session.state import State

_PATIENCE = 5
"""Seconds between lines of progress, where there is no terminal to draw a bar on."""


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
    from facilitator.workshop import Workshop

    if fresh and as_printed:
        raise typer.BadParameter("Give --fresh or --as-printed, not both.")
    documents = chosen(only or ())
    workshop = Workshop(plan)
    with workshop.printing(documents, fresh=fresh, as_printed=as_printed) as state:
        write_and_show(
            state,
            documents,
            out or workshop.output,
            folder=workshop.folder,
            forms=["html" if html else "pdf"],
        )
    if not as_printed:
        warn(workshop.outline().notices)
    paper = "A4" if state.setup.plan.paper == "a4" else "Letter"
    what = "these" if only else "pack, guide, reflection and debrief"
    next_step(
        f"Print {what} on {paper} paper, one-sided and at actual size. On the day, paper is enough; "
        f"to keep score here too, run `{command('start', plan)}`."
    )


def write_and_show(
    state: "State",
    documents: Sequence[str],
    out: Path,
    *,
    folder: Path,
    forms: "Sequence[Form]" = ("pdf",),
    names: bool = False,
) -> "Written":
    """`press.write_documents`, with progress, and then the files and the warnings."""
    from facilitator.printing.press import write_documents

    with _progress() as progress:
        written = write_documents(
            state, documents, out, folder=folder, forms=forms, names=names, progress=progress
        )
    heading(f"Written to {out}")
    columns(
        [
            (
                file.path.name,
                counted(file.pages, "page") if file.pages else "",
                KINDS[file.document].summary
                if file.path.stem == file.document
                else f"the same, for {file.path.stem.removeprefix(file.document)[1:]} alone",
            )
            for file in written.files
        ]
    )
    warn(written.warnings)
    return written


@contextmanager
def _progress() -> "Iterator[Progress]":
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress as Bar

        with Bar(*Bar.get_default_columns()[:3], console=Console(file=sys.stderr), transient=True) as bar:
            task = bar.add_task("Getting ready", total=1)
            yield lambda name, share: bar.update(task, description=f"Writing {name:<11}", completed=share)
        return
    told = monotonic()

    def tell(name: str, share: float) -> None:
        nonlocal told
        if monotonic() - told > _PATIENCE:
            told = monotonic()
            remark(f"Writing {name}… {share:.0%}")

    yield tell
