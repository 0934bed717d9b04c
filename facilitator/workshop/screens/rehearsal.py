"""A whole session on screens in which stand-ins play every card, on a clock of its own."""

from functools import partial
from itertools import count
from random import Random

from facilitator.record.log import Log
from facilitator.record.screens import write_trick
from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Sitting
from facilitator.session.history.state import State
from facilitator.session.screens.course import advance, has_ended, new_game
from facilitator.session.screens.game import Conditions, Game, GameKey, Pace
from facilitator.session.screens.lineup import Lineup, seats_at
from facilitator.session.screens.results import openings, result_of
from facilitator.session.screens.tricks import PlayedTrick
from facilitator.workshop.session import Workshop

_LIKE_PEOPLE = Pace(stand_in=2)

_Played = tuple[Game, list[PlayedTrick]]


def rehearse_on_screens(shop: Workshop, rounds: int, *, as_people: bool = False) -> None:
    """Start, and play until the last round is scored.

    With `as_people` the play is not marked as a stand-in's, so that a sample report has figures to show.
    """
    rng = Random(f"rehearsal/{shop.change(start_play).state.setup.plan.seed}")
    for number in range(1, rounds + 1):
        state = shop.change(rotation.rotate).state if number > 1 else shop.state()
        opened = openings(shop.entries())
        played = [
            _play(state, sitting, opened[round_.circuit, number], rng)
            for round_ in state.current()
            for sitting in round_.open
        ]
        shop.transact(partial(_keep, played=played, as_people=as_people))
        for game, _ in played:
            shop.change(partial(result_of, game=game))


def _play(state: State, sitting: Sitting, opened: int, rng: Random) -> _Played:
    plan = state.setup.plan
    during, after = (
        Conditions(
            GameKey(opened, sitting.round, sitting.table),
            plan.edition,
            state.setup.table(sitting.table).variant,
            seats_at(state, sitting, Lineup()),
            frozenset(),
            "bell" if rung else "play",
            plan.edition.round_hands,
            _LIKE_PEOPLE,
        )
        for rung in (False, True)
    )
    game, tricks = new_game(during, 0, rng), []
    for second in count():
        conditions = during if second < plan.round_minutes * 60 else after
        before, game = game, advance(game, conditions, second, rng)
        if game.last and game.tricks > before.tricks:
            tricks.append(game.last)
        if has_ended(game, conditions):
            break
    return game, tricks


def _keep(log: Log, played: list[_Played], as_people: bool) -> None:
    for game, tricks in played:
        for trick in tricks:
            write_trick(log, game.key, trick.as_by_people() if as_people else trick)
