"""How any command writes documents: with progress, and then a list of the files."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import typer

from facilitator.cli.loading import printing
from facilitator.cli.output import columns, command, heading, next_step, print_json, remark, warn
from facilitator.messages import Message
from facilitator.wording.phrases import counted

if TYPE_CHECKING:
    from facilitator.printing.pdf.makers import MakerName
    from facilitator.printing.write import Progress, Written
    from facilitator.workshop.write import Output

_PATIENCE = 5
"""Seconds between lines of progress, where there is no terminal to draw a bar on."""


def write_and_show(
    write: "Callable[[Output], Written]",
    folder: Path,
    plan: Path | None = None,
    *,
    html: bool = False,
    pdf_with: "MakerName | None" = None,
    tagged: bool = False,
) -> None:
    from facilitator.workshop.write import Output

    if html and pdf_with:
        raise typer.BadParameter("Give --html or --pdf-with, not both.")
    with _progress() as progress, printing():
        written = write(Output(folder, html, progress, pdf_with, tagged))
    heading(f"Written to {folder}")
    columns(
        [
            (
                file.path.relative_to(folder).as_posix(),
                counted(file.pages, "page") if file.pages else "",
                file.summary,
            )
            for file in written.files
        ]
    )
    warn(written.warnings, plan)


def show_figures(figures: dict[str, object], warnings: Sequence[Message], plan: Path, pages: str) -> None:
    """A document's figures as JSON. `pages` is the command that writes the document itself."""
    print_json(figures)
    warn(warnings, plan)
    next_step(f"for the pages, {command(pages, plan)}", as_json=True)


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
