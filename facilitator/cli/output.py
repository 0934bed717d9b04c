"""What commands print. Plain text and no markup, so that a name is only ever a name."""

import json
import os
import shlex
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import TextWrapper

import typer

from facilitator.cli.options import DEFAULT_PLAN
from facilitator.errors import FacilitatorError


def say(text: str = "") -> None:
    typer.echo(text)


def heading(text: str) -> None:
    typer.secho(text, bold=True)


def remark(text: str) -> None:
    """A note or progress, beside the command's result."""
    typer.echo(text, err=True)


def warn(warnings: Iterable[str], plan: Path | None = None) -> None:
    warnings = list(warnings)
    for warning in warnings:
        typer.echo(typer.style("Note: ", fg="yellow", bold=True) + _wrapped(warning), err=True)
    if plan:
        _name_the_plan(" ".join(warnings), plan)


def _wrapped(note: str) -> str:
    """Between words on a terminal. In a log or a pipe, a sentence stays on one line."""
    if not on_terminal():
        return note
    wrapper = TextWrapper(
        min(shutil.get_terminal_size().columns, 110) - 7, break_on_hyphens=False, break_long_words=False
    )
    return "\n      ".join(line for part in note.splitlines() for line in wrapper.wrap(part))


def refuse(error: FacilitatorError, plan: Path) -> None:
    typer.echo(typer.style("Error: ", fg="red", bold=True) + str(error), err=True)
    _name_the_plan(error.remedy, plan)


def _name_the_plan(text: str, plan: Path) -> None:
    """A command in a remedy would otherwise act on plan.yaml."""
    if (option := _plan_option(plan)) and "facilitator " in text and plan.exists():
        remark(f"(For this plan, add{option} to the command.)")


def print_json(value: object) -> None:
    typer.echo(json.dumps(value))


def next_step(text: str, *, as_json: bool = False) -> None:
    """Every command ends with this."""
    typer.echo(("" if as_json else "\n") + typer.style("Next: ", fg="cyan", bold=True) + text, err=as_json)


def command(words: str, plan: Path = DEFAULT_PLAN) -> str:
    """A command line that can be copied as it stands."""
    return f"facilitator {words}{_plan_option(plan)}"


def _plan_option(plan: Path) -> str:
    assumed = Path(os.environ.get("FACILITATOR_PLAN") or DEFAULT_PLAN)
    path = plan.as_posix()
    # Double quotes mean the same in the shells of Linux, macOS and Windows.
    return "" if plan == assumed else f" -p {path}" if shlex.quote(path) == path else f' -p "{path}"'


def on_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def columns(rows: Sequence[Sequence[object]], header: Sequence[str] = ()) -> None:
    """An indented table. The last column is not padded, so it may be long."""
    cells = [[str(cell) for cell in row] for row in ([header, *rows] if header else rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  "
        + "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    ]
    if header:
        lines[0] = typer.style(lines[0], dim=True)
    typer.echo("\n".join(lines))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if unicodedata.category(c) != "Mn")
