"""What looks like a slip of the keyboard, in cards that have been read in."""

from collections.abc import Iterable, Iterator

from facilitator.messages import Message
from facilitator.messages.cards import MoreUnlikelyCards, OnNoCard, PartlyThere, UnlikelyCard
from facilitator.session.actions.scoring import doubt_about
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.history.state import Round, State

_SHOWN = 8


def oddities(state: State, rows: Iterable[CardRow]) -> list[Message]:
    """Unlikely totals on these rows' cards, and who is missing from the rounds of their circuits."""
    cards = sorted({(row.round, row.table) for row in rows})
    warnings: list[Message] = [
        UnlikelyCard(number, table, doubt)
        for number, table in cards
        if not (sitting := state.sitting(table, number)).missing
        and (doubt := doubt_about(state, sitting.scores or {}))
    ]
    if len(warnings) > _SHOWN:
        warnings[_SHOWN:] = [MoreUnlikelyCards(len(warnings) - _SHOWN)]
    for circuit in sorted({state.setup.table(table).circuit for _, table in cards}):
        warnings += _absences(state, circuit, state.rounds[circuit])
    return warnings


def _absences(state: State, circuit: int, rounds: list[Round]) -> Iterator[Message]:
    printed = {player for table in state.setup.circuit(circuit) for player in table.players}
    there: dict[int, list[int]] = {}
    for round_ in rounds:
        for player in round_.seats().keys() | round_.observers:
            there.setdefault(player, []).append(round_.number)
    if absent := sorted(printed - there.keys()):
        yield OnNoCard(state.those(absent))
    if partly := [player for player in sorted(there) if len(there[player]) < len(rounds)]:
        yield PartlyThere(tuple((state.players[player], tuple(there[player])) for player in partly))
