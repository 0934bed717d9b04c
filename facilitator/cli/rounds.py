"""The commands that open and close rounds and sessions."""

from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.advice import advice
from facilitator.cli.options import DEFAULT_PLAN, AsJson, CircuitNumber, PlanFile, split_commas
from facilitator.cli.output import columns, command, heading, next_step, print_json, say, warn
from facilitator.messages.actions import Rotate
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Rotated, Started
from facilitator.session.history.state import State
from facilitator.wording.changes import Narrator
from facilitator.wording.messages.reasons import reason_for
from facilitator.wording.phrases import counted, label, listed, short_labels
from facilitator.workshop import Workshop, rounds


def start(
    absent: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO", help="Someone who did not come. Repeat it, or write 3,7,12."),
    ] = None,
    observer: Annotated[
        list[str] | None, typer.Option(metavar="WHO", help="Someone who watches, as one who knows the game.")
    ] = None,
    circuit: CircuitNumber = None,
    as_printed: Annotated[
        bool, typer.Option("--as-printed", help="Follow the paper, though the plan has changed since.")
    ] = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Seat those who came, for practice and round 1."""
    outcome = Workshop(plan).change(
        lambda state: start_play(
            state, split_commas(absent, state.players), circuit, split_commas(observer, state.players)
        ),
        as_printed=as_printed,
    )
    assert isinstance(outcome.event, Started)
    _show_seats(outcome.state, outcome.event)
    warn(outcome.warnings, plan)
    next_step(
        "let them practise, collect every rule sheet, and play round 1 in silence.\n"
        f"Then {command('rotate' if outcome.state.setup.routes else 'score', plan)}"
    )


def _show_seats(state: State, started: Started) -> None:
    sittings = [sitting for seating in started.seatings for sitting in seating.sittings]
    heading(f"Round 1: {sum(len(sitting.players) for sitting in sittings)} players at {len(sittings)} tables")
    columns([(f"Table {sitting.table}", short_labels(state.those(sitting.players))) for sitting in sittings])
    if started.absent:
        say(f"Absent: {Narrator(state).people(started.absent)}")
    if observers := sorted(player for seating in started.seatings for player in seating.observers):
        say(f"Observing: {Narrator(state).people(observers)}")
    printed = state.setup.seats()
    walks = [
        (label(state.players[player]), f"goes to table {sitting.table}" + _route_remark(state, player))
        for sitting in sittings
        for player in sitting.players
        if printed.get(player) != sitting.table
    ]
    if walks:
        heading("\nBefore anyone reads the rules, even out the tables. Rule sheets stay where they are.")
        columns(walks)


def _route_remark(state: State, player: int) -> str:
    if not state.setup.routes:
        return ""
    route = state.players[player].route
    return f", and follows the route on ticket {route}" if route else ", and stays there in every round"


def rotate(
    circuit: CircuitNumber = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the moves and record nothing.")] = False,
    force: Annotated[
        bool,
        typer.Option("--force", help="Go on without missing results; seats that hang on them are guessed."),
    ] = False,
    as_json: AsJson = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Close the round, say who moves, and open the next."""
    done = rounds.rotate(Workshop(plan), circuit, force=force, dry_run=dry_run)
    if as_json:
        moves = [
            {
                "player": move.player,
                "from": move.source,
                "to": move.target,
                "reason": reason_for(move, done.state),
                "assumed": move.assumed,
            }
            for move in done.event.moves
        ]
        print_json({"round": done.round, "circuits": list(done.event.opens), "moves": moves})
    else:
        show_moves(done.state, done.event)
    warn(done.warnings, plan)
    unrecorded = f"nothing is recorded yet. To make these moves: {command(Rotate(circuit, force), plan)}"
    next_step(unrecorded if dry_run else after_rotation(done.state, plan), as_json=as_json)


def after_rotation(state: State, plan: Path) -> str:
    following = "rotate" if state.setup.routes else "score"
    return f"send them on in silence, and play the round. Then {command(following, plan)}"


def show_moves(state: State, event: Rotated) -> None:
    where = f" in circuit {listed(event.opens)}" if len(event.opens) < len(state.setup.circuits) else ""
    movers = counted(len(event.moves), "player moves", "players move") if event.moves else "no players move"
    heading(f"Round {max(event.opens.values())}{where}: {movers}")
    if event.moves:
        rows = [
            (label(state.players[m.player]), f"table {m.source} → {m.target}", reason_for(m, state))
            for m in event.moves
        ]
        columns(rows, ("Who", "Goes", "Why"))


def finish(
    keep_round: Annotated[
        bool, typer.Option("--keep-round", help="Count the last round as played, though it has no result.")
    ] = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """End play. Corrections still work afterwards."""
    outcome = rounds.finish(Workshop(plan), keep_round=keep_round)
    say(f"Play is over, after {counted(outcome.state.last_round, 'round')}.")
    warn(outcome.warnings, plan)
    next_step(f"hand out the reflection page. Then {advice(outcome.state, plan)}")
