"""Choosing the block that has the people. Where that is unclear, we ask.

Of the sheets, the first visible one with a heading for names is read, or else the first with names in it.
Of a meeting report's blocks, the first that lists everyone is read. Two tables of different people are
refused.
"""

from collections.abc import Sequence
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block, blocks_of
from facilitator.files.lists.name_columns import NameColumns, chosen_columns, chosen_heading, name_columns
from facilitator.files.lists.signs import is_not_playing
from facilitator.files.lists.systems import WIDEST
from facilitator.files.people import without_email
from facilitator.files.rows import Row
from facilitator.files.sheets import Sheet, column_letter
from facilitator.files.values import closest
from facilitator.messages import rosters as m
from facilitator.session.names import fold


class Choice(NamedTuple):
    block: Block
    names: NameColumns

    @property
    def people(self) -> set[str]:
        """Roughly: titles and footers are still among them."""
        names = filter(None, map(self.names.name, self.block.rows))
        return {fold(name) for name in names if self.names.by_heading or shapes.is_name_like(name)}


def choose(sheet: Sheet, gaps: set[int], chosen: str | None) -> Choice:
    rows = [row for row in sheet.rows if not row.hidden]
    blocks = blocks_of(rows, gaps, chosen_heading(chosen))
    if not blocks:
        raise InputError(m.NobodyListed(), place=str(sheet.path))
    columns = [chosen_columns(block, chosen) if chosen else name_columns(block) for block in blocks]
    choices = [Choice(block, names) for block, names in zip(blocks, columns, strict=True) if names]
    largest = max(blocks, key=lambda block: len(block.rows) * len(block.columns))
    if not choices:
        raise _unclear(sheet, largest, chosen)
    if len(blocks) == 1:
        return choices[0]
    choices = [choice for choice in choices if not is_not_playing(choice.block.title)] or choices
    best = max(
        choices,
        key=lambda choice: (len(people := choice.people) > 2 and choice.names.by_heading, len(people)),
    )
    # A meeting's report lists everyone twice, and its log may add those who never came in.
    best = next(choice for choice in choices if _covers(choice, best))
    is_outweighed = len(largest.rows) > 2 * len(best.block.rows) and all(
        other.block is not largest for other in choices
    )
    if is_outweighed and (len(best.people) < 3 or not best.names.by_heading):
        raise _unclear(sheet, largest, chosen)
    for other in choices:
        if _is_rival(other, best):
            starts = sorted(
                (choice.block.headings or choice.block.rows[0]).number for choice in (best, other)
            )
            raise InputError(m.SeveralLists(*starts), place=sheet.place(other.block.rows[0]))
    return best


def _covers(choice: Choice, best: Choice) -> bool:
    return choice is best or (
        choice.block.headings is not None and len(choice.people & best.people) > 0.7 * len(best.people)
    )


def _is_rival(other: Choice, best: Choice) -> bool:
    """Whether another block has people of its own, and is no summary or preamble."""
    people = other.people
    new = people - best.people
    if 2 * len(new) <= len(people):
        return False
    is_after = other.block.rows[0].number > best.block.rows[0].number
    if other.block.headings and other.names.by_heading:
        return len(new) > 2 or is_after
    if (
        is_after
        and other.block.columns.keys() == best.block.columns.keys()
        and other.names.columns == best.names.columns
    ):
        return len(new) > 1 and shapes.share(shapes.word_count(name) > 1 for name in new) > 0.5
    is_alike = len(other.block.columns) * 2 > len(best.block.columns)
    return len(new) > 2 and (sum(map(shapes.has_given_name, new)) > 1 or (is_alike and len(new) > 4))


def column(headings: Row | None, at: int, cells: Sequence[str] = ()) -> m.Column:
    samples = [without_email(cell)[:24] or "…@…" for cell in cells if cell][:3]
    heading = without_email(headings.cell(at))[:60] if headings else ""
    return m.Column(column_letter(at), heading, tuple(samples))


def _unclear(sheet: Sheet, block: Block, chosen: str | None) -> InputError:
    shown = list(block.columns.items())[:30]
    columns = tuple(column(block.headings, at, cells) for at, cells in shown)
    named = [at for at, cells in shown if shapes.are_varied_names(cells)]
    suggested = column_letter(named[0]) if named else None
    message: m.UnclearNameColumn | m.NoSuchColumn = m.UnclearNameColumn(str(sheet.path), columns, suggested)
    if chosen:
        close = closest(chosen, (block.headings or block.rows[0]).filled[:WIDEST])
        message = m.NoSuchColumn(str(sheet.path), columns, close or suggested, chosen[:60], bool(close))
    return InputError(message, place=sheet.place(block.headings or block.rows[0]))
