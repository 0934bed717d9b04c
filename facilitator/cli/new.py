"""`new`: from a headcount or a class list to a plan."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from facilitator.cli.check import show_check
from facilitator.cli.options import DEFAULT_PLAN, PlanFile
from facilitator.cli.output import command, next_step, on_terminal, say, warn
from facilitator.cli.roster import NameColumn, show_account
from facilitator.errors import InputError, PlanError
from facilitator.messages.actions import Check, Print, ShowStatus
from facilitator.messages.general import Verbatim
from facilitator.messages.plan_files import NameTaken
from facilitator.workshop import Workshop
from facilitator.workshop.check import check_plan

if TYPE_CHECKING:
    from facilitator.workshop.plan_draft import Value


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
    play: Annotated[
        str | None, typer.Option(metavar="HOW", help="cards, or screens: everyone plays on a phone.")
    ] = None,
    facilitator_language: Annotated[
        str | None,
        typer.Option(metavar="L", help="Of your guide, console and report. Default: this computer's."),
    ] = None,
) -> None:
    """Write a plan from a headcount or a class list.

    Without --players, --roster or --tables it asks a few questions. It never overwrites a file.
    """
    from facilitator.cli.computer_language import computer_language
    from facilitator.cli.interview import USUAL_PLAYERS, interview, split_languages
    from facilitator.workshop.new import preview_new_plan, write_new_plan

    path, spoken = file or plan, computer_language()
    given: dict[str, Value] = {
        "players": players,
        "roster": roster,
        "name_column": name_column,
        "tables": tables,
        "circuits": circuits,
        "edition": Path(edition) if edition and os.path.isfile(edition) else edition,  # noqa: PTH113
        "minutes": minutes,
        "audience": audience,
        "theme": theme,
        "language": split_languages(",".join(language)) if language else None,
        "paper": paper,
        "play": play,
        "facilitator_language": facilitator_language or (None if spoken == "en" else spoken),
    }
    choices: dict[str, Value] = {key: value for key, value in given.items() if value is not None}
    with _naming_flags(choices.keys(), path):
        if not choices.keys() & {"players", "roster", "tables"}:
            usual = {"players": USUAL_PLAYERS, **choices}
            preview_new_plan(path, usual)
            choices = interview(choices, path) if on_terminal() else usual
        written = write_new_plan(path, choices)
    say(f"Wrote {path}. You can change it in any text editor.\n")
    checked = check_plan(Workshop(path))
    show_check(checked)
    warn(checked.warnings, path)
    if written.account:
        say()
        show_account(written.account)
    if checked.begun:
        next_step(f"a record of this name has play in it; see it with `{command(ShowStatus(), path)}`")
    elif written.plan.on_screens:
        next_step(f"run `{command('serve --lan', path)}`, and let the players join. Nothing need be printed.")
    else:
        next_step(
            f"run `{command(Print(), path)}`, then print kit.pdf: one file that runs the whole session.\n"
            "Beside it is the deluxe form: the full pack, with a ticket for each player, and its guide."
        )


@contextmanager
def _naming_flags(keys: Collection[str], path: Path) -> Iterator[None]:
    """A refusal names the option at fault, since there is no file to point into yet."""
    from facilitator.files.findings import each_problem

    try:
        yield
    except InputError as error:
        for problem in each_problem(error):
            if isinstance(problem, PlanError) and problem.place == problem.key:
                key = problem.key.partition(".")[0]
                problem.place = f"--{key.replace('_', '-')}" if key in keys else ""
        match error.messages:
            case [NameTaken(is_plan=True) as taken]:
                how = f"  {command(Check(), path)}\n  facilitator new other.yaml"
                raise InputError(taken, Verbatim("", how)) from None
            case [NameTaken() as taken]:
                raise InputError(taken, Verbatim("", "A list of people goes after --roster.")) from None
        raise
