"""What looks like a slip of the keyboard, in cards that have been read in."""

from collections.abc import Iterable, Iterator
from math import inf

from facilitator.messages import Message
from facilitator.messages.cards import MoreUnlikelyCards, OnNoCard, PartlyThere, UnlikelyCard, UnlikelyScore
from facilitator.session.actions.doubts import doubt_about
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.history.state import State

_SHOWN = 8
_FEWEST_TO_COMPARE = 8
_TIMES_A_GOOD_SCORE, _LEAST_GOOD_SCORE = 3, 3


def oddities(state: State, rows: Iterable[CardRow]) -> list[Message]:
    """Unlikely totals on these rows' cards, and who is missing from the rounds of their circuits."""
    cards = sorted({(row.round, row.table) for row in rows})
    warnings: list[Message] = []
    most = _most_likely(state)
    for number, table in cards:
        sitting = state.sitting(table, number)
        scores = sitting.scores or {}
        if not sitting.missing and (doubt := doubt_about(state, scores)):
            warnings.append(UnlikelyCard(number, table, doubt))
        else:
            warnings += [
                UnlikelyScore(number, table, state.players[player], score)
                for player, score in scores.items()
                if score and score > most
            ]
    if len(warnings) > _SHOWN:
        warnings[_SHOWN:] = [MoreUnlikelyCards(len(warnings) - _SHOWN)]
    return [*warnings, *_absences(state, {state.setup.table(table).circuit for _, table in cards})]


def _most_likely(state: State) -> float:
    """Well above what the best quarter of this room reach. A doubled key, as in 44, goes over it."""
    scores = sorted(
        score
        for sitting in state.sittings()
        for score in (sitting.scores or {}).values()
        if score is not None
    )
    if len(scores) < _FEWEST_TO_COMPARE:
        return inf
    return _TIMES_A_GOOD_SCORE * max(scores[len(scores) * 3 // 4], _LEAST_GOOD_SCORE)


def _absences(state: State, circuits: set[int]) -> Iterator[Message]:
    """Someone may change circuit, so a seat in any counts."""
    there: dict[int, set[int]] = {}
    last_circuit: dict[int, int] = {}
    for round_ in sorted(state.all_rounds(), key=lambda round_: round_.number):
        carded = (player for sitting in round_.sittings.values() for player in sitting.sources)
        for player in {*round_.seats(), *round_.observers, *carded}:
            there.setdefault(player, set()).add(round_.number)
            last_circuit[player] = round_.circuit
    printed = {
        player for circuit in circuits for table in state.setup.circuit(circuit) for player in table.players
    }
    if absent := sorted(printed - there.keys()):
        yield OnNoCard(state.those(absent))
    partly = [
        (state.players[player], tuple(sorted(there[player])))
        for player, circuit in sorted(last_circuit.items())
        if circuit in circuits and len(there[player]) < len(state.rounds[circuit])
    ]
    if partly:
        yield PartlyThere(tuple(partly))
