"""Who won the ties at a table."""

from collections.abc import Sequence

from facilitator.errors import InputError
from facilitator.messages.scoring import NotInTie
from facilitator.session.actions.partners import parties
from facilitator.session.actions.ranking import party_score
from facilitator.session.history.events import Sitting
from facilitator.session.history.state import State


def _tied(state: State, sitting: Sitting) -> dict[int, frozenset[int]]:
    """For each player in a tie, everyone in that tie."""
    scores = sitting.scores or {}
    # Someone who has left has no partner any more, and whoever stepped in ranks in their place.
    present = sitting.players if state.setup.plan.partners and not sitting.closed else [*scores]
    level: dict[int | None, list[tuple[int, ...]]] = {}
    for party in parties(state, present):
        level.setdefault(party_score(sitting, party), []).append(party)
    ties = [frozenset(p for party in group for p in party) for group in level.values() if group[1:]]
    return {player: tie for tie in ties for player in tie}


def still_winners(state: State, before: Sitting, corrected: Sitting) -> tuple[int, ...]:
    """A winner outlasts a correction while they are tied with nobody whom they have not played."""
    old, new = _tied(state, before), _tied(state, corrected)
    return tuple(p for p in before.tiebreak if p in new and new[p] <= old.get(p, frozenset()))


def with_winners(
    state: State, sitting: Sitting, names: Sequence[str], still_open: frozenset[int] = frozenset()
) -> tuple[int, ...]:
    """The names follow the earlier winners of a tie that is still open, and replace a settled one's."""
    tied = _tied(state, sitting)
    winners = tuple(dict.fromkeys(state.find(who, near=sitting.entrants) for who in names))
    for player in winners:
        if player not in tied:
            raise InputError(NotInTie(sitting.table, state.players[player], state.those(sorted(tied))))
    replaced = set() if still_open.issuperset(winners) else {p for winner in winners for p in tied[winner]}
    return tuple(dict.fromkeys((*(p for p in sitting.tiebreak if p not in replaced), *winners)))
