"""The commands that record who came, who went, and who sat down where."""

from typing import Annotated

import typer

from facilitator.cli.advice import advice, tell
from facilitator.cli.options import DEFAULT_PLAN, CircuitNumber, PlanFile, RoundNumber, Who
from facilitator.cli.output import next_step, say, warn
from facilitator.session.actions import people
from facilitator.session.history.events import Reseated
from facilitator.wording.changes import Narrator
from facilitator.workshop import Workshop

TableNumber = Annotated[int, typer.Argument(metavar="TABLE", help="The table's number.")]
Home = Annotated[int | None, typer.Option(metavar="N", help="The table whose rules they learned.")]


def join(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="A newcomer's name, or someone who was absent.")
    ] = None,
    table: Annotated[int | None, typer.Option(metavar="N", help="Seat them here.")] = None,
    home: Home = None,
    circuit: CircuitNumber = None,
    new: Annotated[
        bool, typer.Option("--new", help="A new person, though someone absent has that name.")
    ] = False,
    observer: Annotated[bool, typer.Option("--observer", help="They watch and do not play.")] = False,
    stays: Annotated[bool, typer.Option("--stays", help="They are never sent to another table.")] = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Seat a latecomer at the smallest table."""
    outcome = Workshop(plan).change(
        lambda state: people.join(
            state, name, table, home, circuit=circuit, new=new, observer=observer, stays=stays
        )
    )
    assert isinstance(outcome.event, Reseated)
    state, event = outcome.state, outcome.event
    player = state.players[event.who]
    say(Narrator(state).describe(event))
    say(f"Their ticket is number {player.number}.")
    if player.number in state.seats():
        say(f"Their home rules are table {player.home}'s." if player.home else "They have no home rules.")
        if state.setup.routes and player.route != player.number:
            say(
                f"They follow the route on ticket {player.route}."
                if player.route
                else "They stay at that table."
            )
    warn(outcome.warnings, plan)
    next_step(advice(state, plan))


def leave(who: Who, round_number: RoundNumber = None, plan: PlanFile = DEFAULT_PLAN) -> None:
    """Record that someone has gone. Their scores stay."""
    tell(Workshop(plan).change(lambda state: people.leave(state, who, round_number)), plan)


def move(
    who: Who,
    table: TableNumber,
    home: Home = None,
    round_number: RoundNumber = None,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Record where someone really sits."""
    tell(Workshop(plan).change(lambda state: people.move(state, who, table, home, round_number)), plan, table)


def observe(who: Who, plan: PlanFile = DEFAULT_PLAN) -> None:
    """Let a player watch from now on."""
    tell(Workshop(plan).change(lambda state: people.observe(state, who)), plan)


def stay(
    who: Who,
    off: Annotated[bool, typer.Option("--off", help="Let them be sent on again.")] = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Keep a player at their table; whoever ranks next to them goes."""
    tell(Workshop(plan).change(lambda state: people.stay(state, who, stays=not off)), plan)


def close(table: TableNumber, plan: PlanFile = DEFAULT_PLAN) -> None:
    """Close a table, and seat its players elsewhere."""
    tell(Workshop(plan).change(lambda state: people.close(state, table)), plan, table)
