"""A row of cells, and what merging and hiding in a spreadsheet do to it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.messages.reading import TooManyCells
from facilitator.session.limits import MAX_PLAYERS, MAX_ROUNDS
from facilitator.session.names import tidy

MAX_ROWS = MAX_PLAYERS * MAX_ROUNDS + 1000
MAX_CELLS = 1_200_000
MAX_COLUMNS = 16_384


class Row(NamedTuple):
    number: int
    cells: list[str]
    hidden: bool = False
    from_above: frozenset[int] = frozenset()
    """The columns whose text is that of a cell merged down over this row."""
    from_left: frozenset[int] = frozenset()
    """The blank columns that a cell to their left is merged over."""

    def cell(self, column: int | None) -> str:
        """One tidy line; blank where the row has no such column."""
        return tidy(self.cells[column]) if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Merge(NamedTuple):
    """Rows count from 1 and columns from 0, as in a Row."""

    row: int
    column: int
    height: int
    width: int


def laid_out(
    cells: dict[int, list[str]], merges: Iterable[Merge], hidden: Collection[int] = ()
) -> Iterator[Row]:
    """Rows by their numbers. A cell that is merged down belongs to each row that has anything else in it."""
    from_above: dict[int, set[int]] = {}
    from_left: dict[int, set[int]] = {}
    budget, last = MAX_CELLS, max(cells, default=0)
    for top, column, height, width in merges:
        if top not in cells or column >= len(cells[top]):
            continue
        covered = range(column + 1, min(column + width, len(cells[top])))
        under = range(top + 1, min(top + height, last + 1))
        if (budget := budget - len(covered) - len(under)) < 0:
            raise too_many_cells()
        from_left.setdefault(top, set()).update(covered)
        for number in under:
            if number in cells and column < len(cells[number]):
                cells[number][column] = cells[top][column]
                from_above.setdefault(number, set()).add(column)
    for number, texts in cells.items():
        above, left = frozenset(from_above.get(number, ())), frozenset(from_left.get(number, ()))
        yield Row(number, texts, number in hidden, above, left)


def too_many_cells() -> InputError:
    return InputError(TooManyCells(MAX_PLAYERS))
