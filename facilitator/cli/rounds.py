"""The commands that open and close rounds and sessions."""

from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.advice import advice
from facilitator.cli.options import DEFAULT_PLAN, AsJson, CircuitNumber, PlanFile, split_commas
from facilitator.cli.output import columns, command, heading, next_step, print_json, say, warn
from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Rotated, Started
from facilitator.session.history.state import State
from facilitator.wording.phrases import counted, listed
from facilitator.workshop import Workshop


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
    columns([(f"Table {sitting.table}", state.names(sitting.players)) for sitting in sittings])
    if started.absent:
        say(f"Absent: {state.labels(started.absent)}")
    if observers := sorted(player for seating in started.seatings for player in seating.observers):
        say(f"Observing: {state.labels(observers)}")
    printed = state.setup.seats()
    walks = [
        (state.label(player), f"goes to table {sitting.table}" + _route_remark(state, player))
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
    shop = Workshop(plan)
    if dry_run:
        state = shop.state()
        decision = rotation.rotate(state, circuit, force=force)
        event, warnings = decision.event, decision.warnings
        after = f"nothing is recorded yet. To make these moves: {command(_rotate_line(circuit, force), plan)}"
    else:
        outcome = shop.change(lambda state: rotation.rotate(state, circuit, force=force))
        state, event, warnings = outcome.state, outcome.event, outcome.warnings
        after = after_rotation(state, plan)
    assert isinstance(event, Rotated)
    if as_json:
        moves = [
            {"player": m.player, "from": m.source, "to": m.target, "reason": m.reason, "assumed": m.assumed}
            for m in event.moves
        ]
        print_json({"round": max(event.opens.values()), "circuits": list(event.opens), "moves": moves})
    else:
        show_moves(state, event)
    warn(warnings)
    next_step(after, as_json=as_json)


def _rotate_line(circuit: int | None, force: bool) -> str:
    return "rotate" + (f" --circuit {circuit}" if circuit else "") + (" --force" if force else "")


def after_rotation(state: State, plan: Path) -> str:
    following = "rotate" if state.setup.routes else "score"
    return f"send them on in silence, and play the round. Then {command(following, plan)}"


def show_moves(state: State, event: Rotated) -> None:
    where = f" in circuit {listed(event.opens)}" if len(event.opens) < len(state.setup.circuits) else ""
    heading(f"Round {max(event.opens.values())}{where}: {len(event.moves) or 'no'} players move")
    if event.moves:
        rows = [(state.label(m.player), f"table {m.source} → {m.target}", m.reason) for m in event.moves]
        columns(rows, ("Who", "Goes", "Why"))


def finish(
    keep_round: Annotated[
        bool, typer.Option("--keep-round", help="Count the last round as played, though it has no result.")
    ] = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """End play. Corrections still work afterwards."""
    outcome = Workshop(plan).change(lambda state: rotation.finish(state, keep_round=keep_round))
    rounds = outcome.state.last_round
    say(f"Play is over, after {counted(rounds, 'round')}.")
    warn([*outcome.warnings, *rotation.gaps(outcome.state)], plan)
    next_step(f"hand out the reflection page. Then {advice(outcome.state, plan)}")


def again(plan: PlanFile = DEFAULT_PLAN) -> None:
    """Put this session away, to run the plan with another group."""
    kept = Workshop(plan).again()
    say(f"The session is kept as {kept}. It stays usable, as in: {command('report', kept)}")
    next_step(f"what you printed can be used again. With the next group: {command('start', plan)}")
