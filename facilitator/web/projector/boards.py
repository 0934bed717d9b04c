"""Who sits or goes where, laid out so that it can be read from the back of the room."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import ceil

from facilitator.session.history.state import State
from facilitator.session.planning.seating import even_split
from facilitator.web.stages import Stage
from facilitator.web.tickets import Ticket, tickets

# What one screen holds, in columns of tiles and lines of type. More than that is shown page by page.
_NUMBERS = 4, 10
_NAMES = 3, 15
_LONG_NAME = 12
# What a line of a tile holds, in digits. A ticket's frame takes the room of one more.
_SEAT_LINE = 12
_MOVE_LINE = 8


@dataclass(frozen=True)
class Group:
    players: list[Ticket]
    target: int | None = None
    """The table that they go to."""

    def lines(self, across: int) -> list[list[Ticket]]:
        """As even as can be: where three fit, four players stand two and two."""
        count, players = len(self.players), iter(self.players)
        return [list(islice(players, size)) for size in even_split(count, ceil(count / across) or 1)]


@dataclass(frozen=True)
class Tile:
    table: int
    groups: list[Group]


@dataclass(frozen=True)
class Board:
    pages: list[list[Tile]]
    """Shown in turn, where one screen cannot hold all."""
    columns: int
    lines: int
    """The lines of type in a tile."""
    across: int
    """The most players on a line."""
    named: bool
    long_names: bool


def seat_board(state: State, stage: Stage, share: int) -> Board:
    """`share` is how many boards stand side by side."""
    tiles = [Tile(s.table, [Group(tickets(state, s.players))]) for s in stage.sittings(state)]
    # At the door nobody knows their number yet, so names are worth the turning of pages.
    return _lay_out(tiles, share, _SEAT_LINE, insist_on_names=True)


def moved(state: State, stage: Stage) -> Iterator[tuple[int, int, int]]:
    """Each mover, from and to. Read from the seats, so that it follows a correction too."""
    for circuit in stage.circuits:
        before, after = (round_.seats() for round_ in state.rounds[circuit][-2:])
        yield from ((p, table, after[p]) for p, table in before.items() if after.get(p, table) != table)


def move_board(state: State, stage: Stage, share: int) -> Board:
    ways: dict[int, dict[int, list[int]]] = {}
    for player, source, target in moved(state, stage):
        ways.setdefault(source, {}).setdefault(target, []).append(player)
    tiles = [
        Tile(table, [Group(tickets(state, players), target) for target, players in sorted(targets.items())])
        for table, targets in sorted(ways.items())
    ]
    return _lay_out(tiles, share, _MOVE_LINE, insist_on_names=False)


def _lay_out(tiles: list[Tile], share: int, line: int, *, insist_on_names: bool) -> Board:
    def grid(lines: int, across: int, down: int) -> tuple[int, int]:
        return max(across // share, 1), max(down // max(lines, 2), 1)

    players = [player for tile in tiles for group in tile.groups for player in group.players]
    longest = max((len(player.name or "") for player in players), default=0)
    digits = max([2, *(len(str(player.number)) for player in players)])
    lines = max((sum(len(group.players) for group in tile.groups) for tile in tiles), default=1)
    columns, rows = grid(lines, *_NAMES)
    named = longest > 0 and (insist_on_names or len(tiles) <= columns * rows)
    across = 1 if named else line // (digits + 1)
    if not named:
        lines = max((sum(len(group.lines(across)) for group in tile.groups) for tile in tiles), default=1)
        columns, rows = grid(lines, *_NUMBERS)
    count = ceil(len(tiles) / (columns * rows)) or 1
    size = ceil(len(tiles) / count) or 1
    # The fewest columns that keep a tile in shape: the more lines it has, the taller.
    fitting = (n for n in range(1, columns) if ceil(size / n) <= min(rows, n * share + (lines <= 2)))
    pages = [tiles[at : at + size] for at in range(0, size * count, size)]
    return Board(pages, next(fitting, columns), lines, across, named, longest > _LONG_NAME)
