"""Bare `score` on a terminal. Each answer is recorded at once, so stopping loses nothing."""

from collections.abc import Callable
from functools import partial

import typer

from facilitator.cli.advice import advice
from facilitator.cli.options import split_commas
from facilitator.cli.output import heading, next_step, refuse, say, warn
from facilitator.cli.rounds import after_rotation, show_moves
from facilitator.errors import InputError, SessionError
from facilitator.messages.room import RoundNotPlayed
from facilitator.session.actions import rotation, scoring
from facilitator.session.actions.doubts import open_doubt
from facilitator.session.actions.ranking import Tie
from facilitator.session.history.events import Decision, Sitting
from facilitator.session.history.state import State
from facilitator.wording.changes import Narrator
from facilitator.wording.messages import said
from facilitator.wording.phrases import label
from facilitator.workshop import Workshop
from facilitator.workshop.rounds import rotate


def walk(shop: Workshop, circuit: int | None, round_number: int | None) -> None:
    state = shop.state()
    if state.phase == "planned":
        state.require_playing()
    try:
        rotated = _walk(shop, circuit, round_number)
    except (typer.Abort, KeyboardInterrupt):
        rotated = False
        say("\nStopped. Every table that you completed is kept.")
    next_step((after_rotation if rotated else advice)(shop.state(), shop.plan_path))


def _walk(shop: Workshop, circuit: int | None, round_number: int | None) -> bool:
    state = shop.state()
    live = state.phase == "playing" and round_number is None
    rounds = rotation.due(state, circuit) if live else list(state.all_rounds())
    if not live and (round_number or not rounds):
        rounds = state.rounds_to_score()
    wanted = [
        round_
        for round_ in rounds
        if round_number in (None, round_.number) and circuit in (None, round_.circuit)
    ]
    if not wanted:
        raise SessionError(RoundNotPlayed(round_number))
    missing = [sitting for round_ in wanted for sitting in round_.sittings.values() if _awaited(sitting)]
    say("Type each score. Enter alone skips the table; Ctrl-C stops." if missing else "No result is missing.")
    for sitting in missing:
        _take_result(shop, sitting.table, sitting.round)
    if not live:
        return False

    def outlook_of() -> rotation.Outlook:
        state = shop.state()
        return rotation.outlook_of(state, rotation.due(state, circuit))

    while (ties := outlook_of().ties) and _until_taken(shop, partial(_ask_tie, shop.state(), ties[0])):
        pass
    if not outlook_of().ready or not typer.confirm(
        f"\nRotate into round {rounds[0].number + 1}?", default=False
    ):
        return False
    done = rotate(shop, circuit, closes=rounds[0].number)
    show_moves(done.state, done.event)
    warn(done.warnings, shop.plan_path)
    return True


Action = Callable[[State], Decision]


def _awaited(sitting: Sitting) -> bool:
    """A table that closed may have played first."""
    return sitting.missing or (sitting.closed and sitting.scores is None and bool(sitting.former))


def _take_result(shop: Workshop, table: int, round_number: int) -> None:
    state = shop.state()
    sitting = state.sitting(table, round_number)
    if not _awaited(sitting):  # Someone else entered it while we were asking about the tables before.
        return
    while _until_taken(shop, partial(_ask_scores, state, sitting)):
        state = shop.state()
        sitting = state.sitting(table, round_number)
        if not open_doubt(state, sitting):
            return
        if not typer.confirm("  Type this table again?", default=False):
            seen = sitting.scores or {}
            shop.change(
                partial(scoring.submit, table=table, round_number=round_number, scores=seen, seen=seen)
            )
            return


def _until_taken(shop: Workshop, ask: Callable[[], Action | None]) -> bool:
    """Ask until the answer is recorded, or is skipped."""
    while action := ask():
        try:
            outcome = shop.change(action)
        except (InputError, SessionError) as error:
            refuse(error, shop.plan_path)
            continue
        if outcome.event:
            say(f"Saved. {Narrator(outcome.state).describe(outcome.event)}")
        warn(outcome.warnings, shop.plan_path)
        return True
    return False


def _ask(question: str) -> str:
    return str(typer.prompt(f"  {question}", default="", show_default=False)).strip()


def _ask_scores(state: State, sitting: Sitting) -> Action | None:
    heading(f"\nRound {sitting.round}, table {sitting.table}")
    players = list(sitting.entrants)
    while sitting.assumed:
        say(f"  The seats here are a guess: {Narrator(state).table(players)}")
        try:
            named = split_commas([_ask("Who sat here? Numbers with commas, or Enter if that is right")], {})
            players = [state.find(who) for who in named] or players
            break
        except InputError as error:
            warn([str(error)])
    scores: dict[int, int | None] = {}
    while len(scores) < len(players):
        player = players[len(scores)]
        optional = player in sitting.entrants and not sitting.needs_score(player)
        why = "came late" if player in sitting.players else "left this table"
        answer = _ask(
            label(state.players[player]) + (f" ({why}; Enter if they did not play)" if optional else "")
        )
        if not answer and optional:
            players.remove(player)
            continue
        if not answer and not scores:
            return None
        try:
            scores[player] = scoring.parse_score(answer)
        except InputError as error:
            warn([error.remedy])
    if not scores:
        return None
    return lambda now: scoring.submit(now, sitting.table, sitting.round, scores, seen=sitting.scores)


def _ask_tie(state: State, tie: Tie) -> Action | None:
    heading(f"\n{said(rotation.open_tie(state, tie)).text}")
    sitting = state.sitting(tie.table)
    while answer := _ask("Who won rock, paper, scissors?"):
        try:
            winner = state.find(answer, near=tie.players)
        except InputError as error:
            warn([str(error)])
            continue
        if winner in tie.players:
            return lambda now: scoring.score(now, tie.table, (), sitting.round, [str(winner)])
        warn([f"Choose among {Narrator(state).people(tie.players)}."])
    return None
