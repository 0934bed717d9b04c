"""The `score` command: one table, a file of cards, or a walk through the room."""

from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.advice import tell
from facilitator.cli.options import DEFAULT_PLAN, CircuitNumber, PlanFile, RoundNumber, split_commas
from facilitator.cli.output import command, next_step, on_terminal, say, warn
from facilitator.errors import InputError
from facilitator.session.actions import scoring
from facilitator.wording.messages import said
from facilitator.workshop import Workshop


def score(
    table: Annotated[int | None, typer.Argument(metavar="TABLE", help="The table's number.")] = None,
    scores: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="WHO=N...", help="Each player's number or name, and their score; ? if unknown."
        ),
    ] = None,
    round_number: RoundNumber = None,
    tiebreak: Annotated[
        list[str] | None, typer.Option(metavar="WHO", help="Who won a tie. Repeat it for more, best first.")
    ] = None,
    remove: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO", help="Take off the score of someone who did not play at this table."),
    ] = None,
    files: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="FILE", help="Read score cards: columns round, table, player, score."),
    ] = None,
    trust_cards: Annotated[
        bool, typer.Option("--trust-cards", help="With --from: the cards overrule seats that were announced.")
    ] = False,
    circuit: CircuitNumber = None,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Record a table's result; again, to correct it.

    With nothing after it, `score` asks you table by table.
    """
    shop = Workshop(plan)
    if files:
        if table is not None or round_number is not None or tiebreak or remove:
            raise typer.BadParameter("--from takes its rounds, tables and scores from the file alone.")
        _read_cards(shop, files, trust_cards)
    elif table is not None:
        typed = [split_score(text) for text in scores or ()]
        outcome = shop.change(
            lambda state: scoring.score(
                state,
                table,
                typed,
                round_number,
                split_commas(tiebreak, state.players),
                split_commas(remove, state.players),
            )
        )
        tell(outcome, plan, table)
    elif tiebreak:
        raise typer.BadParameter("--tiebreak needs a table, as in: facilitator score 2 --tiebreak 7")
    elif remove:
        raise typer.BadParameter("--remove needs a table, as in: facilitator score 2 --remove 7")
    elif on_terminal():
        from facilitator.cli.score_prompt import walk

        walk(shop, circuit, round_number)
    else:
        raise InputError(
            "No table is given, and there is no terminal to ask on.",
            "Give a table and its scores, as in `facilitator score 2 5=3 6=0 7=4 8=3`, or use --from FILE.",
        )


def split_score(text: str) -> tuple[str, int | None]:
    who, equals, points = text.removesuffix(",").rpartition("=")
    if not equals or not who.strip():
        raise InputError(
            f"“{text}” does not say who scored what.",
            'Write WHO=N without spaces, as in 5=3 or Ada=3. Put a whole name in quotes: "Ada Okafor=3".',
        )
    try:
        return who, scoring.parse_score(points)
    except InputError as error:
        raise InputError(*error.messages, place=text) from error


def _read_cards(shop: Workshop, files: list[Path], trust: bool) -> None:
    from facilitator.workshop.cards import read_cards

    account, outcome = read_cards(shop, files, trust=trust)
    say(said(account).text)
    warn(outcome.warnings, shop.plan_path)
    finish = f"{command('finish', shop.plan_path)} and " if outcome.state.phase == "playing" else ""
    next_step(f"read in any other cards. Then {finish}{command('report', shop.plan_path)}")
