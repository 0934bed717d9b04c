"""Who moves together: a player alone, or a pair of partners.

A pair's score is the sum of its two, and one pair moves. Whoever is left over observes, and steps in when a
partner leaves; if the result is already in, they rank by the leaver's score.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from facilitator.session.history.events import Player
from facilitator.session.history.state import State
from facilitator.session.planning.mix import Party


def parties(state: State, seated: Iterable[int]) -> list[Party]:
    """A table's parties. With partners, someone who has none is in no party, and does not move."""
    if not state.setup.plan.partners:
        return [(player,) for player in seated]
    return _pairs(state.players, seated)


def _pairs(players: Mapping[int, Player], seated: Iterable[int]) -> list[Party]:
    """The pairs that sit together, and then the rest, paired off by number."""
    here = sorted(seated)
    kept: list[Party] = [
        (player, partner)
        for player in here
        if (partner := players[player].partner) in here
        and partner is not None
        and player < partner
        and players[partner].partner == player
    ]
    loose = [player for player in here if not any(player in pair for pair in kept)]
    return sorted([*kept, *zip(loose[0::2], loose[1::2], strict=False)])


def paired_anew(players: Mapping[int, Player], seated: Iterable[int]) -> list[Player]:
    """The players at a table whose partner is now another."""
    return [
        replace(players[player], partner=partner)
        for pair in _pairs(players, seated)
        for player, partner in (pair, pair[::-1])
        if players[player].partner != partner
    ]
