"""Who sits or goes where. How much of it fits on a page is measured in the browser, by boards.js.

No text on a board is smaller than a thirtieth of the screen's height. A board takes the fewest pages that
this allows, and turns them every 8 seconds. Guessed movers are not shown: their table is told to follow its
sign.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from facilitator.session.history.state import State
from facilitator.web.stages import Stage
from facilitator.web.tickets import Ticket, name_order, tickets


@dataclass(frozen=True)
class Group:
    players: list[Ticket]
    target: int | None = None
    """The table that they go to."""


@dataclass(frozen=True)
class Tile:
    table: int
    groups: list[Group]
    by_sign: bool = False
    """Who leaves this table is not known here, so its sign must tell them."""


@dataclass(frozen=True)
class Board:
    tiles: list[Tile]
    language: str
    """The one whose alphabet orders the names."""

    @cached_property
    def seats(self) -> list[tuple[Ticket, int]]:
        """Each player and their table, by name. The nameless come last."""
        seats = [(p, tile.table) for tile in self.tiles for group in tile.groups for p in group.players]
        return sorted(seats, key=lambda seat: name_order(seat[0], self.language))

    @property
    def digits(self) -> int:
        """Of the longest ticket number."""
        return max((len(str(player.number)) for player, _ in self.seats), default=1)

    @property
    def named(self) -> bool:
        """Most decide it: one named latecomer does not make a list of names."""
        return 2 * sum(bool(player.name) for player, _ in self.seats) > len(self.seats)


def seat_board(state: State, stages: Sequence[Stage]) -> Board:
    # Someone who was expected in a late circuit may have joined another meanwhile.
    seats, observers = state.seats(), state.observers()
    return Board(
        [
            Tile(s.table, [Group(tickets(state, here))])
            for stage in stages
            for s in stage.sittings(state)
            if (here := [p for p in s.players if seats.get(p, s.table) == s.table and p not in observers])
        ],
        state.setup.plan.languages[0],
    )


def moved(state: State, stage: Stage) -> Iterator[tuple[int, int, int]]:
    """Each mover, from and to. Read from the seats, so that it follows a correction too."""
    for circuit in stage.circuits:
        before, after = (round_.seats() for round_ in state.rounds[circuit][-2:])
        yield from ((p, table, after[p]) for p, table in before.items() if after.get(p, table) != table)


def move_board(state: State, stages: Sequence[Stage]) -> Board:
    """A guessed move is never shown: the players at that table know better."""
    guessed = {player for stage in stages for sitting in stage.sittings(state) for player in sitting.assumed}
    ways: dict[int, dict[int, list[int]]] = {}
    by_sign = set()
    for stage in stages:
        for player, source, target in moved(state, stage):
            targets = ways.setdefault(source, {})
            if player in guessed:
                by_sign.add(source)
            else:
                targets.setdefault(target, []).append(player)
    return Board(
        [
            Tile(
                table,
                [Group(tickets(state, who), to) for to, who in sorted(targets.items())],
                table in by_sign,
            )
            for table, targets in sorted(ways.items())
        ],
        state.setup.plan.languages[0],
    )
