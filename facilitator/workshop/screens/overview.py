"""The tables as a facilitator sees them: who is there, how far each has got, and where it is split."""

from dataclasses import dataclass
from typing import Literal

from facilitator.session.history.events import Sitting
from facilitator.session.history.state import State
from facilitator.session.screens.course import has_ended
from facilitator.session.screens.game import Game
from facilitator.session.screens.lineup import has_seat_for_stand_in, stand_ins_at
from facilitator.session.screens.view import TableView, table_view
from facilitator.workshop.screens.dealer import Dealer

Presence = Literal["not-joined", "away", "replaced", "idle", "reading", "here"]


@dataclass(frozen=True)
class TableOverview:
    table: int
    players: dict[int, Presence]
    stand_ins: int
    """With seats of their own."""
    may_add: bool
    may_remove: bool
    game: Game | None
    view: TableView | None
    ended: bool


def presence(state: State, dealer: Dealer, player: int, game: Game | None = None) -> Presence:
    lineup = dealer.tables.lineup
    if player in lineup.replaced:
        return "replaced"
    if not lineup.phone_of(player, state):
        return "not-joined"
    if not dealer.is_there(player):
        return "away"
    if game and game.practice and player not in game.ready:
        return "reading"
    return "idle" if game and player in game.idle else "here"


def overview_of(state: State, dealer: Dealer, sitting: Sitting) -> TableOverview:
    tables, plan = dealer.tables, state.setup.plan
    game, stand_ins = tables.games.get(sitting.table), stand_ins_at(state, sitting, tables.lineup)
    return TableOverview(
        sitting.table,
        {player: presence(state, dealer, player, game) for player in sitting.players},
        stand_ins,
        game is not None and has_seat_for_stand_in(state, sitting, tables.lineup),
        game is not None and stand_ins > 0 and len(sitting.players) + stand_ins > plan.fewest_seats,
        game,
        table_view(game, plan.edition, None) if game else None,
        game is not None and has_ended(game, tables.conditions[sitting.table]),
    )
