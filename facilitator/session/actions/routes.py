"""Following the routes on the tickets, in a room that is not quite as it was printed."""

from collections import Counter
from collections.abc import Collection

from facilitator.messages import Message
from facilitator.messages.rotation import KeptOffRoute
from facilitator.session.actions.partners import parties
from facilitator.session.history.events import Move
from facilitator.session.history.reasons import Routed
from facilitator.session.history.state import Round, State
from facilitator.session.planning.mix import Party, table_on_route
from facilitator.session.planning.setup import Setup


def vacant_route(
    setup: Setup, taken: Collection[int | None], table: int, round_number: int, own: int
) -> int | None:
    """A route that is at this table in this round and that nobody follows: a route belongs to a seat."""
    free = [
        ticket
        for ticket, route in setup.routes.items()
        if ticket not in taken and table_on_route(route, round_number) == table
    ]
    return own if own in free else min(free, default=None)


def route_moves(state: State, closing: Round) -> tuple[list[Move], list[Message]]:
    """Everyone follows their ticket, but for the few who must not if each table is to keep its size."""
    now: dict[Party, int] = {
        party: sitting.table for sitting in closing.open for party in parties(state, sitting.players)
    }
    wanted = {party: _ticket_says(state, party, closing.number + 1) or table for party, table in now.items()}
    open_tables = {sitting.table for sitting in closing.open}
    going = {party: table if table in open_tables else now[party] for party, table in wanted.items()}
    excess = Counter(going.values())
    excess.subtract(now.values())
    for table in sorted(+excess):
        while excess[table] > 0:
            arriving = [party for party in now if going[party] == table != now[party]]
            party = min(arriving, key=lambda party: excess[now[party]] >= 0)
            going[party] = now[party] if excess[now[party]] < 0 else min(-excess)
            excess[table] -= 1
            excess[going[party]] += 1

    moves: list[Move] = []
    warnings: list[Message] = []
    for party, table in going.items():
        route = state.players[party[0]].route
        ticket = None if route == party[0] else route
        if table != now[party]:
            why = Routed(ticket, None if table == wanted[party] else wanted[party])
            guessed = closing.sittings[now[party]].assumed
            moves += [Move(player, now[party], table, assumed=player in guessed, why=why) for player in party]
        elif table != wanted[party]:
            warnings.append(KeptOffRoute(state.those(party), table, wanted[party], ticket))
    return moves, warnings


def _ticket_says(state: State, party: Party, round_number: int) -> int | None:
    players = [state.players[player] for player in party]
    tickets = [player.route for player in players if player.route]
    if not tickets or any(player.stays for player in players):
        return None
    return table_on_route(state.setup.routes[tickets[0]], round_number)
