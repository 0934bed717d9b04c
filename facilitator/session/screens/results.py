"""Where the tables' games meet the session's history.

The bell also ends a round that its edition counts in hands. Another minute after the bell plays on, and
corrects the result. A result that was entered by hand before the bell stands. Undoing a rotation leaves
that round's tricks out.
"""

from collections.abc import Sequence

from facilitator.session.history.events import Decision, Entry, Imported, Rotated, Scored, Scores, Started
from facilitator.session.history.replay import standing
from facilitator.session.history.state import State
from facilitator.session.screens.game import Game


def openings(entries: Sequence[Entry]) -> dict[tuple[int, int], int]:
    """By circuit and round, the entry that opened it."""
    opened: dict[tuple[int, int], int] = {}
    for entry in standing(entries):
        match entry.event:
            case Started(seatings=seatings) | Imported(seatings=seatings):
                opened = {(seating.circuit, seating.round): entry.number for seating in seatings} | opened
            case Rotated(opens=opens):
                opened |= dict.fromkeys(opens.items(), entry.number)
    return opened


def result_of(state: State, game: Game) -> Decision:
    """A latecomer who was never dealt in gets no score, and a stand-in with its own seat has none.

    A result that somebody has entered by hand stands.
    """
    table, points = game.key.table, game.scores(state.setup.plan.edition)
    rounds = (round_ for round_ in state.rounds_to_score() if round_.number == game.key.round)
    sitting = next((round_.sittings[table] for round_ in rounds if table in round_.sittings), None)
    if sitting is None or (sitting.scores is not None and game.recorded is None):
        return Decision(None)
    scores: Scores = {
        player: points.get(player, 0)
        for player in sorted(sitting.entrants)
        if player in points or sitting.needs_score(player)
    }
    return Decision(Scored(game.key.round, table, scores) if scores and scores != sitting.scores else None)
