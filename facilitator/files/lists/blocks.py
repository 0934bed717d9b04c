"""Cutting a sheet into blocks: runs of rows that belong together, each under its own headings or none.

A row of headings has a known word for “name”, or has words above columns of figures and addresses, in any
language.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median_low

from facilitator.files.headings import NAME_ROLES, heading_of, role_of
from facilitator.files.lists import shapes
from facilitator.files.lists.systems import WIDEST, Dialect, dialect_of
from facilitator.files.rows import Row
from facilitator.files.sheets import TOP_ROWS, Sheet, is_aside
from facilitator.files.values import squeezed
from facilitator.files.word_lists import list_words
from facilitator.session.names import fold

_LOOK_AHEAD = 8


@dataclass
class Block:
    headings: Row | None
    rows: list[Row] = field(default_factory=list)
    title: str = ""
    """The line above the headings."""

    @cached_property
    def dialect(self) -> Dialect:
        return dialect_of(self.headings)

    @cached_property
    def columns(self) -> dict[int, list[str]]:
        """A sample of each column that has anything in it, from the rows that are not titles."""
        rows = [row for row in self.rows if not is_aside(row.filled)]
        wide = [row for row in rows if len(row.filled) > 1]
        sample = shapes.sampled(wide if 2 * len(wide) > len(rows) and not self.headings else rows)
        width = min(max((len(row.cells) for row in sample), default=0), WIDEST)
        return {at: cells for at in range(width) if any(cells := [row.cell(at) for row in sample])}


def after_gaps(sheet: Sheet) -> set[int]:
    """The numbers of the rows that have more blank lines above them than is usual in this sheet."""
    steps = {
        row.number: row.number - above.number - ("".join(above.cells).count("\n") if sheet.separator else 0)
        for above, row in pairwise(sheet.rows)
    }
    usual = median_low(steps.values()) if steps else 1
    return {number for number, step in steps.items() if step > usual}


def blocks_of(rows: Sequence[Row], gaps: set[int], named: str | None) -> list[Block]:
    """`named` is a heading that the user has given."""
    wanted = {squeezed(named), squeezed(named.split("+")[0])} - {""} if named else set()
    top = sorted(rows[:TOP_ROWS], key=lambda row: len(row.filled) < 2)
    given = (
        next((row for row in top if wanted & set(map(squeezed, row.cells[:WIDEST]))), None)
        if wanted
        else None
    )
    values = Counter(
        cell for cells in {tuple(row.cells[:WIDEST]) for row in rows} for cell in enumerate(cells)
    )
    blocks = [Block(None)]
    for at, row in enumerate(rows):
        block, below = blocks[-1], rows[at + 1 : at + 1 + _LOOK_AHEAD]
        if block.headings and _is_again(row, block.headings):
            continue
        above = rows[at - 1] if at else None
        opens = not above or row.number in gaps or (len(above.filled) == 1 and len(row.filled) > 1)
        if len(row.filled) == 1:
            is_heading = _heads_a_list(row, block, below, len(blocks) == 1)
        else:
            early = at < TOP_ROWS and not (block.headings and block.dialect.columns(*NAME_ROLES))
            is_heading = _says_name(row) or (
                (opens or early) and _heads_a_table(row, None if opens else above, _run(below, gaps), values)
            )
        if row is given or (is_heading and len(blocks) < 100):
            if block.headings and block.rows[-1:] == [above] and _is_title(block.rows[-1], gaps):
                block.rows.pop()
            blocks.append(_block_under(row, block, above))
        else:
            block.rows.append(row)
    is_blank_form = len(blocks) == 2 and not blocks[1].rows and len(blocks[0].rows) < 4
    return [] if is_blank_form else [block for block in blocks if block.rows]


def _is_title(row: Row, gaps: set[int]) -> bool:
    return len(row.filled) == 1 and row.number in gaps


def _is_again(row: Row, headings: Row) -> bool:
    return "\t".join(row.filled).casefold() == "\t".join(headings.filled).casefold()


def _block_under(headings: Row, before: Block, above: Row | None) -> Block:
    if before.headings and not before.rows and len(before.headings.filled) > 1:
        # Headings in two tiers: “Name” over “First” and “Last”, beside a “Group” that stands alone.
        width = max(len(headings.cells), len(before.headings.cells))
        cells = [headings.cell(at) or before.headings.cell(at) for at in range(width)]
        return Block(headings._replace(cells=cells), title=before.title)
    return Block(headings, title=above.filled[0] if above and len(above.filled) == 1 else "")


def _run(below: Sequence[Row], gaps: set[int]) -> list[Row]:
    """The rows of a table, up to the next gap."""
    end = next((at for at, row in enumerate(below) if at and row.number in gaps), len(below))
    return [row for row in below[:end] if len(row.filled) > 1 and not is_aside(row.filled)]


def _says_name(row: Row) -> bool:
    """A word for “name” is a heading wherever it stands, unless it labels the cell beside it."""
    cells = row.cells[:WIDEST]
    if any("@" in cell and shapes.kind_of(cell) == "address" for cell in cells):
        return False
    headings = [heading_of(cell) for cell in cells if cell and not cell.endswith(":")]
    names = [heading for heading in headings if heading.role in NAME_ROLES and heading.role != "person"]
    return any(not heading.could_be_a_name for heading in names) or len({name.role for name in names}) > 1


def _heads_a_list(row: Row, block: Block, below: Sequence[Row], is_first: bool) -> bool:
    """Whether a word on a line of its own is the heading of the names under it."""
    text = row.filled[0]
    heading, at = heading_of(text), row.cells.index(text)
    if heading.role not in NAME_ROLES:
        cells = [other.cell(at) for other in below]
        has_people = shapes.are_varied_names(cells)
        is_top = is_first and not block.rows
        return heading.is_sure and is_top and ("@" in "".join(cells[:1]) or not has_people)
    if heading.could_be_a_name:
        whole_names = shapes.share(shapes.word_count(other.cell(at)) > 1 for other in below) > 0.8
        return heading.role == "name" and is_first and not block.rows and whole_names
    # Above rows that have something in other columns, “Participants” is a table's title.
    beside = (len(other.filled) > bool(other.cell(at)) for other in below)
    if heading.role == "person" and shapes.share(beside) > 0.5:
        return False
    people_above = sum(shapes.has_given_name(other.filled[0]) for other in block.rows[:_LOOK_AHEAD])
    is_late = len(block.rows) > 3 or people_above > 1 or (block.headings and block.rows)
    return not is_late


def _heads_a_table(
    row: Row, above: Row | None, below: Sequence[Row], values: Counter[tuple[int, str]]
) -> bool:
    """By the words that we know, or else by having words above columns of figures and addresses."""
    cells = {at: cell for at, cell in enumerate(row.cells[:WIDEST]) if cell}
    columns = {at: [other.cell(at) for other in below] for at in cells}
    usual = {at: shapes.usual_kind([cell for cell in column if cell]) for at, column in columns.items()}
    typed = [at for at in cells if usual[at] in ("address", "figures")]
    contrast = [
        at for at in typed if shapes.kind_of(cells[at]) == "words" and not _is_stopgap(cells[at], row)
    ]
    known = [at for at in cells if values[at, cells[at]] == 1 and _fits(cells[at], columns[at])]
    if any(shapes.kind_of(cell) == "address" for cell in cells.values()) or row.filled[0].endswith(":"):
        return False
    if any(shapes.has_given_name(cell) and not role_of(cell) for cell in cells.values()):
        return len(known) > 2
    if len(known) > 1:
        return True
    worded = [at for at in cells if usual[at] == "words"]
    if any(cells[at] in columns[at] for at in worded) or 2 * len(cells) < max(map(_width, below), default=0):
        return False
    if (
        above
        and _width(above) >= len(cells)
        and all(shapes.kind_of(above.cell(at)) == usual[at] for at in typed)
    ):
        return bool(known) and (bool(contrast) or not typed) and not shapes.has_given_name(above.filled[0])
    # Dates may head the columns of a register, but a row that has figures like the rest is one of them.
    unlike = bool(contrast) and len(below) > 1 and (len(contrast) == len(typed) or contrast[0] == typed[0])
    return bool(known) or unlike


def _is_stopgap(text: str, row: Row) -> bool:
    """“n/a”, or “none yet” in a row that otherwise has capitals."""
    has_name = any(shapes.word_count(cell) > 1 and cell.istitle() for cell in row.filled[:WIDEST])
    return fold(text) in list_words("blanks") or (text.islower() and has_name)


def _fits(text: str, column: Sequence[str]) -> bool:
    """Whether this is a known heading, and not a value such as “Student” above “Staff” and “Staff”."""
    heading = heading_of(text)
    if heading.role == "person":
        return shapes.are_varied_names(column) and not any(map(role_of, column))
    return heading.is_sure and not any(role_of(cell) == heading.role for cell in column)


def _width(row: Row) -> int:
    return len(row.filled)
