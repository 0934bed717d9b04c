"""A session for one person, who learns at one table and is then moved to another."""

from pathlib import Path
from random import Random

from facilitator.engine.cards import Suit
from facilitator.engine.rules import Ace, Variant
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Decision, Move, Rotated
from facilitator.session.history.state import State
from facilitator.session.screens.game import Pace
from facilitator.session.screens.tricks import PlayedTrick
from facilitator.workshop.new import write_new_plan
from facilitator.workshop.session import Workshop

PLAYER = 1
HANDS = (1, 1, 2)
"""In practice, at home, and as a visitor."""
PACE = Pace(turn=3600, point=3600, split=15, coached=5)
"""Nobody else is waiting."""


def begin_trial(folder: Path, rng: Random) -> Workshop:
    """The two tables differ in both the ace and the trump, so that two hands are sure to clash."""
    variants = map(Variant, rng.sample(list(Ace), 2), rng.sample(list(Suit), 2))
    path = folder / "plan.yaml"
    write_new_plan(
        path,
        {"players": 8, "play": "screens", "round_minutes": 60, "variants": [v.name for v in variants]},
    )
    shop = Workshop(path)
    shop.change(start_play)
    return shop


def was_played(trick: PlayedTrick) -> bool:
    """Whether the one person sat there."""
    return any(play.player == PLAYER for play in trick.plays)


def move_on(state: State) -> Decision:
    """Whatever the scores, the one person changes places with a stand-in."""
    if state.round != 1:
        return Decision(None)
    return Decision(Rotated({1: 2}, (Move(PLAYER, 1, 2), Move(state.sitting(2).players[0], 2, 1))))
