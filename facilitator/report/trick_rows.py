"""The rows of tricks.csv."""

from collections.abc import Iterable
from typing import NamedTuple

from facilitator.debrief.trick_story import rightful_winner
from facilitator.session.history.state import State
from facilitator.session.screens.tricks import PlayedTrick


class TrickRow(NamedTuple):
    round: int
    table: int
    trick: int
    position: int
    player: int | None
    card: str
    home_rules: str | None
    home_winner: int | None
    pointed_first: int | None
    pointed_last: int | None
    taken: int | None
    stand_in: str


def trick_rows(state: State, tricks: Iterable[PlayedTrick]) -> list[TrickRow]:
    return [
        TrickRow(
            trick.round,
            trick.table,
            trick.number,
            position,
            play.player,
            str(play.card),
            play.home.name if play.home else None,
            rightful_winner(state, trick, play.home),
            play.pointed_first,
            play.pointed_last,
            trick.taken,
            "yes" if play.stand_in else "",
        )
        for trick in tricks
        for position, play in enumerate(trick.plays, 1)
    ]
