"""Simulated players, each of whom plays by the rules that they learned."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from facilitator.engine.cards import Card
from facilitator.engine.hands import Trick, play_hand
from facilitator.engine.tricks import winner
from facilitator.session.history.events import Sitting
from facilitator.session.history.state import State

_HANDS_BEFORE_THE_BELL = (2, 4)


@dataclass(frozen=True)
class PlayedRound:
    scores: dict[int, int]
    clashes: list[Trick]
    """The tricks for which the players' rules name different winners. Seats index `Sitting.players`."""


def play_round(state: State, sitting: Sitting, rng: Random) -> PlayedRound:
    """Where players disagree, the view of one of them, taken at random, prevails."""
    edition, here = state.setup.plan.edition, state.setup.table(sitting.table).variant
    seated = [edition.rules(state.home_variant(player) or here) for player in sitting.players]

    def award(cards: Sequence[Card]) -> int:
        return winner(cards, rng.choice(seated))

    scores = dict.fromkeys(sitting.players, 0)
    clashes = []
    for hand in range(edition.round_hands or rng.randint(*_HANDS_BEFORE_THE_BELL)):
        tricks = list(play_hand(seated, edition.deal, rng, hand % len(seated), award))
        clashes += [trick for trick in tricks if len({winner(trick.cards, rules) for rules in seated}) > 1]
        taken = Counter(trick.taker for trick in tricks)
        for seat, count in taken.items():
            if edition.scoring == "tricks":
                scores[sitting.players[seat]] += count
            elif count == max(taken.values()):
                scores[sitting.players[seat]] += 1
    return PlayedRound(scores, clashes)
