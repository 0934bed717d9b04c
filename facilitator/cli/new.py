"""`new`: from a headcount or a class list to a plan."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.check import check
from facilitator.cli.options import DEFAULT_PLAN, PlanFile
from facilitator.cli.output import command, on_terminal, refuse, say, warn
from facilitator.cli.plan_text import Choices, plan_text
from facilitator.cli.roster import NameColumn, reading_notes
from facilitator.errors import FacilitatorError, InputError, OutputError, Problems

_USUAL_PLAYERS = 24
_QUESTIONS = {
    "players": ("How many people will play? Or name a file that lists them", str(_USUAL_PLAYERS)),
    "minutes": ("How many minutes do you have, debrief included?", "60"),
    "audience": ("Who are they: children, youth, adults or workplace?", "adults"),
    "language": ("Which language do they read? For several, use commas", "English"),
    "paper": ("Which paper does your printer take: A4 or Letter?", "A4"),
}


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
    edition: Annotated[
        str | None, typer.Option(metavar="E", help="play-by-the-rules, four-groups, five-tricks, or a file.")
    ] = None,
    minutes: Annotated[int | None, typer.Option(metavar="N", help="The whole session. Default: 60.")] = None,
    audience: Annotated[
        str | None, typer.Option(metavar="A", help="children, youth, adults or workplace.")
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
        "roster": _from_plan(roster, path) if roster else None,
        "name_column": name_column,
        "tables": tables,
        "edition": _from_plan(Path(edition), path) if edition and os.path.isfile(edition) else edition,  # noqa: PTH113
        "minutes": minutes,
        "audience": audience,
        "language": _split(",".join(language)) if language else None,
        "paper": paper,
    }
    choices = {key: value for key, value in given.items() if value is not None}
    with _folder_for(path):
        if not choices.keys() & {"players", "roster", "tables"}:
            usual = {"players": _USUAL_PLAYERS} | choices
            _checked(usual, path)
            choices = dict(_asked(choices, path)) if on_terminal() else usual
        _write(path, _checked(choices, path))
    say(f"Wrote {path}. You can change it in any text editor.\n")
    if "roster" in choices:
        from facilitator.files.rosters import examine_roster

        warn(reading_notes(examine_roster(path.parent / str(choices["roster"]), name_column)))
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


def _from_plan(file: Path, plan: Path) -> str:
    """The path as the plan must give it, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(file.resolve(), plan.parent.resolve())).as_posix()
    except ValueError:  # On Windows, they are on different drives.
        return file.resolve().as_posix()


def _split(languages: str) -> list[str]:
    return [language.strip() for language in re.split(r"[,;]", languages) if language.strip()]


def _asked(given: Choices, path: Path) -> Choices:
    """Each answer is checked at once, and asked for again until it works."""
    say("A few questions. Press Enter to take the answer in brackets.\n")
    choices = dict(given)
    for key, (question, usual) in _QUESTIONS.items():
        while key not in given:
            answer = _answer(key, typer.prompt(question, default=usual).strip(), path)
            try:
                _checked({**choices, **answer}, path, flags=False)
            except FacilitatorError as error:
                refuse(error, path)
                continue
            choices |= answer
            break
    say()
    return choices


def _answer(key: str, typed: str, path: Path) -> Choices:
    if typed.isdecimal() and len(typed) < 10:
        return {key: int(typed)}
    # A file that is dragged onto a terminal arrives in quotes, or with its spaces escaped.
    file = os.path.expanduser(typed.strip("'\"").replace("\\ ", " "))  # noqa: PTH111 - Path's own raises
    if key == "players" and (os.path.isfile(file) or re.search(r"\.[A-Za-z]{3,4}$", file)):  # noqa: PTH113
        return {"roster": _from_plan(Path(file), path)}
    return {key: _split(typed) if key == "language" else typed}


def _checked(choices: Choices, path: Path, *, flags: bool = True) -> str:
    """The plan's text. A refusal names the option at fault, since there is no file to point into yet."""
    from facilitator.files.plans import read_plan

    text = plan_text(choices)
    try:
        read_plan(text, path)
    except InputError as error:
        options = {
            f"{path}, line {number}": f"--{line.partition(':')[0].replace('_', '-')}" if flags else ""
            for number, line in enumerate(text.splitlines(), 1)
        }
        problems = error.problems if isinstance(error, Problems) else (error,)
        for problem in problems:
            problem.place = options.get(problem.place, problem.place)
        raise Problems(problems) from None
    return text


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
