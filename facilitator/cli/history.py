"""The commands that add to the log, show it, and take a change back."""

from typing import Annotated

import typer

from facilitator.cli.advice import advice, tell
from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile, RoundNumber
from facilitator.cli.output import columns, command, next_step, print_json, say
from facilitator.session.actions import disputes
from facilitator.workshop import Workshop
from facilitator.workshop.log import line_for, log_of


def note(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="What you saw.")],
    table: Annotated[int | None, typer.Option(metavar="N", help="Where you saw it.")] = None,
    round_number: RoundNumber = None,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Keep an observation for the debrief."""
    tell(Workshop(plan).change(lambda state: disputes.note(state, " ".join(text), table, round_number)), plan)


def log(as_json: AsJson = False, plan: PlanFile = DEFAULT_PLAN) -> None:
    """List every change, in order."""
    shop = Workshop(plan)
    entries = log_of(shop)
    if as_json:
        print_json({"events": entries})
    elif entries:
        rows = [
            (
                entry.number,
                entry.time[:16].replace("T", " "),
                f"[undone] {entry.text}" if entry.undone else entry.text,
            )
            for entry in entries
        ]
        columns(rows, ("No.", "When", "What"))
    else:
        say("Nothing is recorded yet.")
    step = f"to take a change back, {command('undo NUMBER', plan)}" if entries else advice(shop.state(), plan)
    next_step(step, as_json=as_json)


def undo(
    event: Annotated[
        int | None, typer.Argument(metavar="EVENT", help="Its number in the log. Default: the last change.")
    ] = None,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Take back the last change, or the one that you name."""
    shop = Workshop(plan)
    outcome = shop.undo(event)
    say(line_for(shop, outcome))
    next_step(advice(outcome.state, plan))
