"""What looks like a slip of the keyboard, in cards that have been read in."""

from collections.abc import Iterable

from facilitator.session.actions.scoring import doubt_about
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.history.state import Round, State
from facilitator.wording.phrases import first_few, listed

_SHOWN = 8


def oddities(state: State, rows: Iterable[CardRow]) -> list[str]:
    """Unlikely totals on these rows' cards, and who is missing from the rounds of their circuits."""
    cards = sorted({(row.round, row.table) for row in rows})
    found = [
        f"Check round {number}, table {table}: {doubt}."
        for number, table in cards
        if not (sitting := state.sitting(table, number)).missing
        and (doubt := doubt_about(state, sitting.scores or {}))
    ]
    if len(found) > _SHOWN:
        found[_SHOWN:] = [f"{len(found) - _SHOWN} more results have unlikely totals."]
    for circuit in sorted({state.setup.table(table).circuit for _, table in cards}):
        found += _absences(state, circuit, state.rounds[circuit])
    return found


def _absences(state: State, circuit: int, rounds: list[Round]) -> list[str]:
    printed = {player for table in state.setup.circuit(circuit) for player in table.players}
    seated = [round_.seats().keys() | round_.observers for round_ in rounds]
    ever = set().union(*seated)
    found = []
    if absent := sorted(printed - ever):
        found.append(f"On no card, and so taken as absent: {first_few([*map(state.label, absent)], _SHOWN)}.")
    partly = [
        f"{state.label(player)} in round {listed(there)}"
        for player in sorted(ever)
        if len(
            there := [round_.number for round_, here in zip(rounds, seated, strict=True) if player in here]
        )
        < len(rounds)
    ]
    if partly:
        shown = "; ".join(partly[:_SHOWN]) + ("; and others" if partly[_SHOWN:] else "")
        found.append(f"There for only a part, unless a number is mistyped: {shown}.")
    return found
