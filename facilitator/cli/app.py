"""The table of commands."""

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup

from facilitator.cli.arguments import with_files_expanded
from facilitator.cli.endings import refuse_if_output_was_lost, with_exit_codes
from facilitator.cli.loading import loading
from facilitator.cli.streams import guard_streams


class Command(NamedTuple):
    stage: str
    function: str
    """`module.function` inside this package."""
    example: str
    stops_by_ctrl_c: bool = False
    """That is its ordinary end, and it says so itself."""


BEFORE, DURING, AFTER = "Before the session", "During the session", "After the session"

COMMANDS = {
    "open": Command(BEFORE, "open_planner.open_planner", "", stops_by_ctrl_c=True),
    "demo": Command(BEFORE, "demo.demo", ""),
    "try": Command(BEFORE, "trying.try_alone", "", stops_by_ctrl_c=True),
    "new": Command(BEFORE, "new.new", "--players 24 --minutes 60"),
    "check": Command(BEFORE, "check.check", "--plan class.yaml"),
    "roster": Command(BEFORE, "roster.roster", "class.xlsx"),
    "rules": Command(BEFORE, "rules.rules", "low-diamonds"),
    "print": Command(BEFORE, "printing.print_documents", "--only pack --only guide"),
    "translate": Command(BEFORE, "translate.translate", "nl"),
    "doctor": Command(BEFORE, "doctor.doctor", ""),
    "start": Command(DURING, "rounds.start", "--absent 7 --absent Maria"),
    "status": Command(DURING, "status.status", "--round 2"),
    "score": Command(DURING, "scores.score", "2 5=3 6=0 7=4 8=3", stops_by_ctrl_c=True),
    "rotate": Command(DURING, "rounds.rotate", "--dry-run"),
    "judge": Command(DURING, "judge.judge", "7H AH 2D 5H --table 2"),
    "note": Command(DURING, "history.note", '"Table 3 is drawing pictures" --table 3'),
    "join": Command(DURING, "people.join", "Sam"),
    "leave": Command(DURING, "people.leave", "12"),
    "move": Command(DURING, "people.move", "9 4"),
    "observe": Command(DURING, "people.observe", "Maria"),
    "stay": Command(DURING, "people.stay", "5"),
    "close": Command(DURING, "people.close", "6"),
    "log": Command(DURING, "history.log", ""),
    "undo": Command(DURING, "history.undo", "14"),
    "serve": Command(DURING, "serve.serve", "--lan", stops_by_ctrl_c=True),
    "finish": Command(DURING, "rounds.finish", ""),
    "answers": Command(AFTER, "answers.answers", "--from slips.xlsx"),
    "debrief": Command(AFTER, "debrief.debrief", ""),
    "report": Command(AFTER, "report.report", "--summary"),
    "export": Command(AFTER, "export.export", "--out results"),
    "again": Command(AFTER, "groups.again", "--name Monday"),
    "compare": Command(AFTER, "compare.compare", "--out results"),
}


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"facilitator {version('facilitator')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Plan, print, run and debrief a session of Barnga.

    New here? Run `facilitator open`, and do it all in your browser. Or run `facilitator new`, then
    `facilitator print`. The printed kit says the rest.
    """


def _without_types(parameters: Iterable[Any]) -> None:
    """Help would otherwise show Python's names, such as `<bool>` beside a flag."""
    for parameter in parameters:
        if parameter.param_type_name == "argument" or parameter.is_flag:
            parameter.display_type_rich = lambda ctx: None


class _Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _without_types(self.get_params(ctx))
        super().format_help(ctx, formatter)


class _Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _without_types(self.get_params(ctx))
        super().format_help(ctx, formatter)


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(name="facilitator", cls=_Group, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    for name in names:
        stage, path, example, stops_by_ctrl_c = COMMANDS[name]
        module, _, attribute = path.partition(".")
        function = getattr(import_module(f"facilitator.cli.{module}"), attribute)
        line = f"facilitator {name} {example}".strip()
        summary = function.__doc__.splitlines()[0]
        app.command(
            name,
            cls=_Command,
            rich_help_panel=stage,
            short_help=f"\b{summary}\n[dim]$ {line}[/]",
            epilog=f"Example: {line}",
        )(with_exit_codes(function, stops_by_ctrl_c=stops_by_ctrl_c))
    return app


def app_for(arguments: list[str]) -> typer.Typer:
    """Only the command that is asked for is imported and built, since people are waiting."""
    return build_app(arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS)


def main() -> None:
    guard_streams()
    arguments = list(with_files_expanded(sys.argv[1:])) if sys.platform == "win32" else sys.argv[1:]
    try:
        with loading():
            app = app_for(arguments)
        app(arguments, prog_name="facilitator")
    except SystemExit as ending:
        if not ending.code:
            refuse_if_output_was_lost()
        raise
