"""What to do next, from where the session stands."""

from pathlib import Path

from facilitator.cli.output import command, next_step, say, warn
from facilitator.messages.actions import EnterScores, Rotate, SettleTie, Start
from facilitator.session.actions.rotation import due, open_tie, outlook_of
from facilitator.session.history.state import Round, State
from facilitator.wording.changes import Narrator
from facilitator.wording.messages import said
from facilitator.wording.phrases import listed, tables_named
from facilitator.workshop import Outcome


def advice(state: State, plan: Path, table: int | None = None) -> str:
    """With `table`, the advice is for that table's circuit."""
    if state.phase == "planned":
        return f"once the pack is printed and people are seated, {command('start', plan)}"
    if state.phase == "finished":
        return f"{command('debrief', plan)}, and afterwards {command('report', plan)}"
    rounds = due(state, state.setup.table(table).circuit if table else None)
    text = _in_round(state, rounds, plan)
    if waiting := [circuit for circuit in state.setup.circuits if circuit not in state.rounds]:
        text += f"\nNot started: circuit {listed(waiting)}. {command(Start(waiting[0]), plan)}"
    return text


def _in_round(state: State, rounds: list[Round], plan: Path) -> str:
    outlook = outlook_of(state, rounds)
    if outlook.contested:
        return f"different results came for {tables_named(outlook.contested)}. Enter the right one again."
    if outlook.ties:
        tie = outlook.ties[0]
        repeat = " (repeat --tiebreak, best first)" if len(tie.parties) > 2 else ""
        return (
            f"settle a tie. {said(open_tie(state, tie)).text}\n"
            f"After rock, paper, scissors: {command(SettleTie(tie.table), plan)}{repeat}"
        )
    if outlook.missing:
        sitting = state.sitting(outlook.missing[0])
        return (
            f"round {sitting.round} needs the result of {tables_named(outlook.missing)}.\n"
            f"Type {command(EnterScores(sitting.table, blank=sitting.players), plan)}, "
            f"or just {command('score', plan)} to be asked."
        )
    alone = len(rounds) < len(state.current())
    rotate = command(Rotate(rounds[0].circuit if alone else None), plan)
    return f"{rotate} for round {rounds[0].number + 1}, or {command('finish', plan)} to end play"


def tell(outcome: Outcome, plan: Path, table: int | None = None) -> None:
    """Say what was recorded, what to mind, and what comes next."""
    say(Narrator(outcome.state).describe(outcome.event))
    warn(outcome.warnings, plan)
    next_step(advice(outcome.state, plan, table))
