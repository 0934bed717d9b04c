"""Where a session stands, for people and for scripts."""

from facilitator.cli.advice import advice
from facilitator.cli.options import DEFAULT_PLAN, AsJson, CircuitNumber, PlanFile, RoundNumber
from facilitator.cli.output import columns, heading, next_step, print_json, say, warn
from facilitator.errors import SessionError
from facilitator.session.history.state import Round, State
from facilitator.wording.changes import Narrator
from facilitator.wording.phrases import listed
from facilitator.workshop import Workshop

_STANDINGS_SHOWN = 10


def status(
    round_number: RoundNumber = None,
    circuit: CircuitNumber = None,
    as_json: AsJson = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Show who sits where, what is missing, and the standings."""
    state = Workshop(plan).state()
    rounds = _rounds_to_show(state, round_number, circuit)
    if as_json:
        print_json(_as_data(state, rounds, circuit))
    else:
        for round_ in rounds:
            _show_round(state, round_)
        if circuit is None:
            _show_absent(state, rounds)
        _show_standings(state)
    warn(
        f"The result of table {sitting.table} in round {sitting.round} does not fit who sat there."
        for sitting in state.sittings()
        if not sitting.fits
    )
    table = state.setup.circuit(circuit)[0].number if circuit in state.rounds and circuit else None
    next_step(advice(state, plan, table), as_json=as_json)


def _rounds_to_show(state: State, number: int | None, circuit: int | None) -> list[Round]:
    """A circuit that has not started is shown as it is planned, in round 0."""
    circuits = {circuit: state.setup.circuit(circuit)} if circuit is not None else state.setup.circuits
    if number is not None:
        rounds = [
            round_ for round_ in state.all_rounds() if round_.number == number and round_.circuit in circuits
        ]
        if not rounds:
            raise SessionError(
                f"Round {number} has not been played.", "Leave out --round to see the room as it is."
            )
        return rounds
    return [
        state.round_at(tables[0].number) if at in state.rounds else Round.as_printed(state.setup, at, 0)
        for at, tables in circuits.items()
    ]


def _as_data(state: State, rounds: list[Round], circuit: int | None) -> dict[str, object]:
    seats = {player: table for round_ in rounds for player, table in round_.seats().items()}
    observers = {player for round_ in rounds for player in round_.observers}
    printed = {player for table in state.setup.tables if table.circuit == circuit for player in table.players}
    shown = seats.keys() | observers | (printed - state.seats().keys()) if circuit else state.players.keys()
    totals = state.totals()
    return {
        "phase": state.phase,
        "round": min((round_.number for round_ in rounds if state.rounds.get(round_.circuit)), default=0),
        "tables": [
            {
                "number": sitting.table,
                "circuit": round_.circuit,
                "round": round_.number,
                "rules": state.setup.table(sitting.table).variant.name,
                "players": sitting.players,
                "scores": sitting.scores,
                "assumed": sorted(sitting.assumed),
                "fits": sitting.fits,
                "conflicts": sitting.rivals,
            }
            for round_ in rounds
            for sitting in round_.open
        ],
        "players": [
            {
                "number": number,
                "name": player.name,
                "home": player.home,
                "table": seats.get(number),
                "total": totals.get(number, 0),
                "scored": number in totals,
                "observer": number in observers,
                "stays": player.stays,
            }
            for number, player in sorted(state.players.items())
            if number in shown
        ],
    }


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
                (f"Table {sitting.table}", "no result" if round_.number else "", state.names(sitting.players))
            )
        else:
            shown = dict.fromkeys(sitting.players) | sitting.scores
            result = "incomplete" if sitting.missing else "conflict" if sitting.rivals else "scored"
            rows.append((f"Table {sitting.table}", result, narrator.scores(shown)))
        rows += [("", "also sent", narrator.scores(rival)) for rival in sitting.rivals]
        if sitting.assumed:
            rows.append(("", "assumed", f"the seat is a guess for {listed(sorted(sitting.assumed))}"))
    columns(rows)
    if round_.observers:
        say(f"Observing: {state.labels(sorted(round_.observers))}")


def _show_absent(state: State, rounds: list[Round]) -> None:
    if len(rounds) == len(state.setup.circuits):
        present = {player for round_ in rounds for player in (*round_.seats(), *round_.observers)}
        if absent := sorted(state.players.keys() - present):
            say(f"Absent: {state.labels(absent)}")


def _show_standings(state: State) -> None:
    totals = state.totals()
    if not totals:
        return
    best = sorted(totals, key=lambda player: (-totals[player], player))[:_STANDINGS_SHOWN]
    scores = [totals[player] for player in best]
    part = f", the first {len(best)} of {len(totals)}" if len(best) < len(totals) else ""
    heading(f"\nStandings in {state.setup.plan.edition.scoring}{part}")
    columns(
        [(f"{scores.index(totals[player]) + 1:>2}.", state.label(player), totals[player]) for player in best]
    )
