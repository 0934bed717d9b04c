"""The commands that add to the log, show it, and take a change back."""

from typing import Annotated

import typer

from facilitator.cli.advice import advice, tell
from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile
from facilitator.cli.output import columns, command, next_step, print_json, say
from facilitator.record.codec import kind_of
from facilitator.session.actions import disputes
from facilitator.session.history.replay import taken_back
from facilitator.wording.changes import Narrator
from facilitator.workshop import Workshop


def note(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="What you saw.")],
    table: Annotated[int | None, typer.Option(metavar="N", help="Where you saw it.")] = None,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Keep an observation for the debrief."""
    tell(Workshop(plan).change(lambda state: disputes.note(state, " ".join(text), table)), plan)


def log(as_json: AsJson = False, plan: PlanFile = DEFAULT_PLAN) -> None:
    """List every change, in order."""
    shop = Workshop(plan)
    entries, state = shop.entries(), shop.state()
    narrator = Narrator(state, entries)
    undone = taken_back(entries)
    lines = narrator.lines()
    if as_json:
        events = [
            {
                "number": entry.number,
                "time": entry.time,
                "kind": kind_of(entry.event),
                "text": line,
                "undone": entry.number in undone,
            }
            for entry, line in zip(entries, lines, strict=True)
        ]
        print_json({"events": events})
    elif entries:
        rows = [
            (
                entry.number,
                entry.time[:16].replace("T", " "),
                f"[undone] {line}" if entry.number in undone else line,
            )
            for entry, line in zip(entries, lines, strict=True)
        ]
        columns(rows, ("No.", "When", "What"))
    else:
        say("Nothing is recorded yet.")
    step = f"to take a change back, {command('undo NUMBER', plan)}" if entries else advice(state, plan)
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
    assert outcome.event
    say(Narrator(outcome.state, shop.entries()).describe(outcome.event))
    next_step(advice(outcome.state, plan))
