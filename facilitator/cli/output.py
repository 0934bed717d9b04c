"""What commands print. Plain text and no markup, so that a name is only ever a name."""

import json
import os
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from textwrap import TextWrapper

import typer

from facilitator.cli.options import DEFAULT_PLAN
from facilitator.errors import FacilitatorError
from facilitator.messages import Action, Message
from facilitator.messages.general import Verbatim
from facilitator.wording.commands import command_line, quoted
from facilitator.wording.terminal import as_notes, refusal


def say(text: str = "") -> None:
    typer.echo(text)


def heading(text: str) -> None:
    typer.secho(text, bold=True)


def remark(text: str) -> None:
    """A note or progress, beside the command's result."""
    typer.echo(text, err=True)


def warn(warnings: Iterable[Message | str], plan: Path | None = None) -> None:
    """A string is a note that only the terminal has."""
    messages = (Verbatim(warning) if isinstance(warning, str) else warning for warning in warnings)
    for text in as_notes(messages, named_plan(plan)):
        typer.echo(typer.style("Note: ", fg="yellow", bold=True) + _wrapped(text), err=True)


def _wrapped(note: str) -> str:
    """Between words on a terminal. In a log or a pipe, a sentence stays on one line."""
    if not on_terminal():
        return note
    wrapper = TextWrapper(
        min(shutil.get_terminal_size().columns, 110) - 7, break_on_hyphens=False, break_long_words=False
    )
    # An indented line is a command, which must stay whole to be copied.
    lines = ([part] if part.startswith(" ") else wrapper.wrap(part) for part in note.splitlines())
    return "\n      ".join(chain.from_iterable(lines))


def refuse(error: FacilitatorError, plan: Path) -> None:
    typer.echo(typer.style("Error: ", fg="red", bold=True) + str(refusal(error, named_plan(plan))), err=True)


def print_json(value: object) -> None:
    """A dataclass is an object of its fields."""
    typer.echo(json.dumps(value, default=vars))


def next_step(text: str, *, as_json: bool = False) -> None:
    """Every command ends with this."""
    typer.echo(("" if as_json else "\n") + typer.style("Next: ", fg="cyan", bold=True) + text, err=as_json)


def command(what: Action | str, plan: Path = DEFAULT_PLAN) -> str:
    """A command line that can be copied as it stands. A string is taken to be quoted already."""
    path = named_plan(plan)
    if isinstance(what, Action):
        return command_line(what, path)
    return f"facilitator {what}" + (f" -p {quoted(path)}" if path else "")


def named_plan(plan: Path | None) -> str | None:
    """The plan's path, where a command would not take it unless told to."""
    assumed = Path(os.environ.get("FACILITATOR_PLAN") or DEFAULT_PLAN)
    return None if plan is None or plan == assumed else plan.as_posix()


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
