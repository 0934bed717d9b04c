"""Where a session stands, for people and for scripts."""

from pathlib import Path

from facilitator.cli.advice import advice
from facilitator.cli.options import DEFAULT_PLAN, AsJson, CircuitNumber, PlanFile, RoundNumber
from facilitator.cli.output import columns, heading, next_step, print_json, say, warn
from facilitator.session.actions.doubts import concern_about, concerns
from facilitator.session.history.state import Round, State
from facilitator.wording.changes import Narrator
from facilitator.wording.phrases import label, listed
from facilitator.workshop import Workshop
from facilitator.workshop.status import rounds_to_show, status_of

_STANDINGS_SHOWN = 10
_CONCERNS_SHOWN = 5


def status(
    round_number: RoundNumber = None,
    circuit: CircuitNumber = None,
    as_json: AsJson = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Show who sits where, what is missing, and the standings."""
    state = Workshop(plan).state()
    rounds = rounds_to_show(state, round_number, circuit)
    if as_json:
        print_json(status_of(state, round_number, circuit))
    else:
        for round_ in rounds:
            _show_round(state, round_)
        if circuit is None:
            _show_absent(state, rounds)
        _show_standings(state)
    _warn_of_doubts(state, plan)
    table = state.setup.circuit(circuit)[0].number if circuit in state.rounds and circuit else None
    next_step(advice(state, plan, table), as_json=as_json)


def _warn_of_doubts(state: State, plan: Path) -> None:
    every = concerns(state, state.sittings())
    warn(every[:_CONCERNS_SHOWN], plan)
    if more := len(every[_CONCERNS_SHOWN:]):
        warn([f"More results to check after these: {more}."])


def _show_round(state: State, round_: Round) -> None:
    title = f"Round {round_.number}" if round_.number else "Not started: the seats as planned"
    where = f"Circuit {round_.circuit} · " if len(state.setup.circuits) > 1 else ""
    over = " (play is over)" if state.phase == "finished" else ""
    heading(where + title + over)
    narrator, rows = Narrator(state), []
    for sitting in round_.sittings.values():
        if sitting.closed:
            rows.append((f"Table {sitting.table}", "closed", narrator.scores(sitting.scores or {})))
        elif sitting.scores is None:
            rows.append(
                (
                    f"Table {sitting.table}",
                    "no result" if round_.number else "",
                    narrator.table(sitting.players),
                )
            )
        else:
            shown = dict.fromkeys(sitting.players) | sitting.scores
            doubt = "conflict" if sitting.rivals else "to check" if concern_about(state, sitting) else None
            result = "incomplete" if sitting.missing else doubt or "scored"
            rows.append((f"Table {sitting.table}", result, narrator.scores(shown)))
        rows += [("", "also sent", narrator.scores(rival)) for rival in sitting.rivals]
        if sitting.assumed:
            rows.append(("", "assumed", f"the seat is a guess for {listed(sorted(sitting.assumed))}"))
    columns(rows)
    if round_.observers:
        say(f"Observing: {narrator.people(sorted(round_.observers))}")


def _show_absent(state: State, rounds: list[Round]) -> None:
    if len(rounds) < len(state.setup.circuits):
        return
    present = {player for round_ in rounds for player in (*round_.seats(), *round_.observers)}
    played = {p for round_ in rounds for sitting in round_.sittings.values() for p in sitting.entrants}
    if left := sorted(played - present):
        say(f"Left during this round: {Narrator(state).people(left)}")
    if absent := sorted(state.players.keys() - present - played):
        say(f"Absent: {Narrator(state).people(absent)}")


def _show_standings(state: State) -> None:
    totals = state.totals()
    if not totals:
        return
    best = sorted(totals, key=lambda player: (-totals[player], player))[:_STANDINGS_SHOWN]
    scores = [totals[player] for player in best]
    part = f", the first {len(best)} of {len(totals)}" if len(best) < len(totals) else ""
    heading(f"\nStandings in {state.setup.plan.edition.scoring}{part}")
    columns(
        [
            (f"{scores.index(totals[player]) + 1:>2}.", label(state.players[player]), totals[player])
            for player in best
        ]
    )
