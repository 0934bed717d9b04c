"""Twelve players at high-none, low-diamonds and low-clubs, where the top two move on clockwise."""

from facilitator.session.actions.rotation import rotate
from facilitator.session.actions.scoring import score
from tests.support import do, started

NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lev"]


def play_round(state, *rankings, force=False):
    """Score table 1, 2 and so on, each from a ranking with the best first, and rotate."""
    for table, ranking in enumerate(rankings, 1):
        if ranking:
            do(state, score, table, [(str(player), 4 - at) for at, player in enumerate(ranking)])
    do(state, rotate, force=force)


def two_rounds_in(**changes):
    """Round 2 has 3 4 9 10, 1 2 7 8 and 5 6 11 12. Round 3 has 3 4 11 12, 1 2 9 10 and 5 6 7 8."""
    state = started(NAMES, **changes)
    play_round(state, (1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12))
    play_round(state, (9, 10, 3, 4), (7, 8, 1, 2), (11, 12, 5, 6))
    return state
