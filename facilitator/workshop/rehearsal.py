"""A whole session with simulated players, recorded by the same actions as a real one."""

from functools import partial
from random import Random

from facilitator.session.actions import disputes, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Decision
from facilitator.session.history.state import State
from facilitator.session.simulation import PlayedRound, play_round
from facilitator.workshop.session import Workshop


def rehearse(shop: Workshop, rounds: int) -> None:
    """Start, and play until the last round is scored. One dispute a round is recorded, where there is one."""
    rng = Random(f"rehearsal/{shop.change(start_play).state.setup.plan.seed}")
    for number in range(1, rounds + 1):
        state = shop.change(rotation.rotate).state if number > 1 else shop.state()
        played = {s.table: play_round(state, s, rng) for round_ in state.current() for s in round_.open}
        for table, result in played.items():
            shop.change(partial(_score, table=table, result=result, rng=rng))
        if quarrels := [table for table, result in played.items() if result.clashes]:
            table = rng.choice(quarrels)
            shop.change(partial(_dispute, table=table, result=played[table]))


def _score(state: State, table: int, result: PlayedRound, rng: Random) -> Decision:
    points = list(result.scores.values())
    plan = state.setup.plan
    by_hand = plan.ties == "rock-paper-scissors" and plan.movement != "mix" and not plan.partners
    tied = [str(player) for player, score in result.scores.items() if by_hand and points.count(score) > 1]
    rng.shuffle(tied)
    return scoring.score(state, table, [(str(p), score) for p, score in result.scores.items()], tiebreak=tied)


def _dispute(state: State, table: int, result: PlayedRound) -> Decision:
    trick, seated = result.clashes[0], state.sitting(table).players
    by = [str(seated[seat]) for seat in trick.seats]
    taken = trick.seats.index(trick.taker) + 1
    return disputes.record_dispute(disputes.dispute_at(state, table, trick.cards, by=by, taken=taken))
