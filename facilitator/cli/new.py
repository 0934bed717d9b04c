"""`new`: from a headcount or a class list to a plan."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.check import check
from facilitator.cli.interview import USUAL_PLAYERS, interview
from facilitator.cli.options import DEFAULT_PLAN, PlanFile
from facilitator.cli.output import command, on_terminal, say
from facilitator.cli.plan_text import checked_text, path_from_plan, split_languages
from facilitator.cli.roster import NameColumn, show_account
from facilitator.errors import InputError, OutputError


def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Where to write it. Default: plan.yaml.")
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many people will play.")] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A list of the people: text, CSV or a spreadsheet.")
    ] = None,
    name_column: NameColumn = None,
    tables: Annotated[int | None, typer.Option(metavar="N", help="Default: about four players each.")] = None,
    circuits: Annotated[
        int | None, typer.Option(metavar="N", help="In a hall: groups of tables that rotate on their own.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="E", help="play-by-the-rules, four-groups, five-tricks, or a file.")
    ] = None,
    minutes: Annotated[int | None, typer.Option(metavar="N", help="The whole session. Default: 60.")] = None,
    audience: Annotated[
        str | None, typer.Option(metavar="A", help="children, youth, adults or workplace.")
    ] = None,
    theme: Annotated[
        str | None, typer.Option(metavar="T", help="culture, newcomers, exchange, teams or care.")
    ] = None,
    language: Annotated[
        list[str] | None, typer.Option(metavar="L", help="Such as es or Spanish. Repeat it for several.")
    ] = None,
    paper: Annotated[str | None, typer.Option(metavar="P", help="a4 or letter.")] = None,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Write a plan from a headcount or a class list.

    Without --players, --roster or --tables it asks a few questions. It never overwrites a file.
    """
    path = file or plan
    _require_unused(path)
    given = {
        "players": players,
        "roster": path_from_plan(roster, path) if roster else None,
        "name_column": name_column,
        "tables": tables,
        "circuits": circuits,
        "edition": path_from_plan(Path(edition), path) if edition and os.path.isfile(edition) else edition,  # noqa: PTH113
        "minutes": minutes,
        "audience": audience,
        "theme": theme,
        "language": split_languages(",".join(language)) if language else None,
        "paper": paper,
    }
    choices = {key: value for key, value in given.items() if value is not None}
    with _folder_for(path):
        if not choices.keys() & {"players", "roster", "tables"}:
            usual = {"players": USUAL_PLAYERS} | choices
            checked_text(usual, path)
            choices = dict(interview(choices, path)) if on_terminal() else usual
        _write(path, checked_text(choices, path))
    say(f"Wrote {path}. You can change it in any text editor.\n")
    if "roster" in choices:
        from facilitator.files.rosters import examine_roster

        show_account(examine_roster(path.parent / str(choices["roster"]), name_column).account)
    check(path)


def _require_unused(path: Path) -> None:
    if os.path.lexists(path):
        remedy = f"See what it holds with `{command('check', path)}`, or choose another name"
        if path.suffix.lower() not in (".yaml", ".yml"):
            remedy = "A list of people goes after --roster. The plan needs a name of its own"
        raise InputError(
            f"“{path}” is already there, and stays as it is.", f"{remedy}: facilitator new other.yaml"
        )
    if path.suffix.lower() == ".session":
        raise InputError("A name that ends in .session is kept for a session's record.", "End it in .yaml.")


@contextmanager
def _folder_for(path: Path) -> Iterator[None]:
    """Make the plan's folder, through which its roster is found, and take it back if no plan comes of it."""
    missing = [folder for folder in path.parents if not os.path.lexists(folder)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise OutputError(
            f"The plan cannot be saved: {error.strerror}.", "Choose another name or folder.", place=str(path)
        ) from None
    finally:
        with suppress(OSError):  # A folder that holds the plan stays.
            for folder in missing:
                folder.rmdir()


def _write(path: Path, text: str) -> None:
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except OSError:
        path.unlink()
        raise
