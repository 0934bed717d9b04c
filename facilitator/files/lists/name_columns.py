"""Which of a block's columns hold the names.

First and last names are joined, with a Dutch “Tussenvoegsel” between them. The family name comes first in
Chinese, Japanese and Korean script, and under Vietnamese and Hungarian headings. A preferred name is taken
before the legal one, a holder before a buyer, a pupil before a parent, and real names before a short code
that is headed “Name”. A nickname beside a whole name is not read. One heading over two columns takes both.

Without a known heading, the names are the one column whose cells look like different people's names, or two
such columns of single words side by side. Common given names tell which comes first. So a first name beside
a column of towns that all differ is joined with it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from facilitator.files.headings import NAME_ROLES, Heading
from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block
from facilitator.files.lists.systems import WIDEST
from facilitator.files.people import without_email
from facilitator.files.rows import Row
from facilitator.files.sheets import column_letter, unguarded
from facilitator.files.values import squeezed
from facilitator.session.names import fold

Part = tuple[int, ...]
"""The columns for one part of a name. The first that is filled counts: the preferred name, else the legal."""


class NameColumns(NamedTuple):
    parts: Sequence[Part]
    by_heading: bool = True
    """A heading or the user has said so. Otherwise the cells alone have."""
    in_order: bool = False
    """The parts are in the order of writing, and not first name and then last."""

    @property
    def columns(self) -> list[int]:
        return [at for part in self.parts for at in part]

    def pieces(self, row: Row) -> list[str]:
        """Each part of this row's name, blank or not."""
        return [next(filter(None, (unguarded(row.cell(at)) for at in part)), "") for part in self.parts]

    def name(self, row: Row) -> str:
        pieces = list(filter(None, self.pieces(row)))
        if len(pieces) == 2 and all(map(shapes.UNSPACED.fullmatch, pieces)):
            return "".join(pieces if self.in_order else reversed(pieces))
        return " ".join(pieces)


def is_position(chosen: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]|[1-9]\d{0,2}", chosen.split("+")[0].strip()))


def chosen_heading(chosen: str | None) -> str | None:
    """The user's choice of column, unless it is a letter or a number."""
    return None if not chosen or is_position(chosen) else chosen


def chosen_columns(block: Block, chosen: str) -> NameColumns | None:
    texts = [squeezed(cell) for cell in block.headings.cells[:WIDEST]] if block.headings else []
    spellings = {str(at + 1): at for at in range(WIDEST)}
    spellings |= {column_letter(at).lower(): at for at in range(WIDEST)}
    spellings |= {text: texts.index(text) for text in texts if text}
    parts = [chosen] if squeezed(chosen) in texts else chosen.split("+")
    columns = [spellings.get(squeezed(part), -1) for part in parts]
    return NameColumns([(at,) for at in columns]) if all(at in block.columns for at in columns) else None


def name_columns(block: Block) -> NameColumns | None:
    """None where there are none, or where it is not clear which."""
    headed = _headed(block)
    if any(headed.values()):
        return _by_heading(block, headed)
    # In a list of teachers or of contacts, theirs are the names.
    return _by_content(block, (None,)) or _by_content(block, (None, "someone"))


def _headed(block: Block) -> dict[str, list[int]]:
    """The columns that are headed as names, by role, without those that their cells belie."""
    columns = {at: block.columns[at] for at in block.dialect.columns(*NAME_ROLES) if at in block.columns}
    named = [at for at, cells in columns.items() if shapes.are_names(cells)]
    whole = block.dialect.columns("full", "name", "person")
    if any(at in whole and shapes.variety(columns[at]) > 0.6 for at in named):
        named = [
            at for at in named if at not in whole or len(set(columns[at])) > 0.4 * sum(map(bool, columns[at]))
        ]
    roles: dict[str, list[int]] = {role: [] for role in NAME_ROLES}
    for at, cells in columns.items():
        role = str(block.dialect.headings[at].role)
        # “Student” may head their numbers, and “Name” a short code or a kind of ticket.
        is_belied = at in whole and at not in named and (named or role == "person")
        if not is_belied and all(cells != columns[other] for other in roles[role]):
            roles[role].append(at)
    return roles


def _by_heading(block: Block, headed: dict[str, list[int]]) -> NameColumns | None:
    headings, columns = block.dialect.headings, block.columns
    full, name, first, last, person = (_parts(headed[role], block) for role in NAME_ROLES)
    two_surnames = block.headings and len({fold(block.headings.cell(part[0])) for part in last}) == 2
    has_last = len(last) == 1 or (len(last) == 2 and two_surnames)
    if has_last:
        last = [(at,) for at in block.dialect.columns("infix") if at in columns] + last
    family_first = bool(last) and headings[last[0][0]].family_first
    if len(first) == 1 and has_last:
        return NameColumns(last + first if family_first else first + last)
    if full:
        return _whole(block, full[0], person) if len(full) == 1 else None
    if len(name) == 1 and ((len(first) == 1 and not last) or (has_last and not first)):
        pairs = list(zip(columns[name[0][0]], columns[(first or last)[-1][0]], strict=True))
        # Where “Name” mostly holds the other column's part already, it is the whole name.
        repeats = sum(f" {part} " in f" {whole} ".replace(",", " ") for whole, part in pairs if part)
        is_extra = bool(first) and headings[first[0][0]].preferred and _is_whole(columns[name[0][0]])
        if repeats < len(pairs) / 2 and not is_extra:
            return NameColumns(last + name if family_first else first + name + last)
    if len(person) > 1:
        person = [part for part in person if _is_whole(columns[part[0]])]
    if first and all(headings[part[0]].preferred for part in first) and person:
        first = []
    # “Student” beside “First name” is the whole name.
    alone = name or person or first + last
    return _whole(block, alone[0], person) if len(alone) == 1 else None


def _parts(columns: list[int], block: Block) -> list[Part]:
    """Columns with the same role are rivals, unless one is preferred or fills the other's blanks."""
    headings = block.dialect.headings
    preferred = [at for at in columns if headings[at].preferred] or [
        at for at in columns if not headings[at].legal
    ]
    if len(columns) == 2 and len(preferred) == 1 and headings[columns[0]].role != "person":
        return [(*preferred, *(at for at in columns if at not in preferred))]
    if len(columns) == 2 and headings[columns[0]].role != "last":
        pairs = zip(block.columns[columns[0]], block.columns[columns[1]], strict=True)
        if shapes.share(not (this and that) or fold(this) == fold(that) for this, that in pairs) > 0.7:
            return [tuple(columns)]
    return [(at,) for at in columns]


def _whole(block: Block, part: Part, person: list[Part]) -> NameColumns:
    """A whole name, with the preferred one in its place, or with its end in the next column."""
    headings, at = block.dialect.headings, part[0]
    if headings[at].legal:
        preferred = [
            other for other, *_ in person if headings[other].preferred and _is_whole(block.columns[other])
        ]
        part = (*preferred, *part)
    beside = block.columns.get(at + 1, [])
    if block.headings and not block.headings.cell(at + 1) and shapes.are_names(beside):
        is_split = headings[at].role == "full" or not _is_whole(block.columns[at])
        is_merged = at + 1 in block.headings.from_left
        has_cell = at + 1 < len(block.headings.cells)
        if is_merged or (is_split and has_cell and shapes.variety(beside) > 0.6 and not _is_whole(beside)):
            return NameColumns([part, (at + 1,)], in_order=True)
    return NameColumns([part])


def _is_whole(cells: Sequence[str]) -> bool:
    return shapes.share(shapes.word_count(cell) > 1 for cell in cells if cell) > 0.6


def _by_content(block: Block, roles: Sequence[str | None]) -> NameColumns | None:
    """Among the columns whose headings have these roles."""
    headings = block.dialect.headings
    columns = {at: cells for at, cells in block.columns.items() if headings.get(at, Heading()).role in roles}
    if len(block.columns) == 1 and any(
        map(str.isalpha, "".join(map(without_email, *block.columns.values())))
    ):
        return NameColumns([tuple(block.columns)], by_heading=False) if columns else None
    worded = {at: cells for at, cells in columns.items() if shapes.are_names(cells)}
    most = max(map(shapes.variety, worded.values()), default=0)
    # Names seldom repeat, where groups and languages do. Remarks lack the capitals that names have.
    varied = [at for at, cells in worded.items() if shapes.variety(cells) > min(0.6, 0.7 * most)]
    varied = [at for at in varied if shapes.share(map(shapes.small_words, worded[at])) < 0.5] or varied
    varied = [at for at in varied if len(set(worded[at]) - {""}) > min(8, 0.4 * len(worded[at]))]
    parts = [varied[0]] if len(varied) == 1 else _among(block, varied)
    return NameColumns([(at,) for at in parts], by_heading=False, in_order=True) if parts else None


def _among(block: Block, candidates: list[int]) -> list[int]:
    """Of several columns that look like names: the one of whole names, or the pair of first and last."""
    columns = block.columns
    if (
        len(candidates) == 2
        and candidates[1] == candidates[0] + 1
        and all(_is_unspaced(columns[at]) for at in candidates)
    ):
        return (
            candidates
            if shapes.share(len(cell) < 3 for at in candidates for cell in columns[at]) > 0.8
            else []
        )
    given = {at: shapes.share(map(shapes.has_given_name, columns[at])) for at in candidates}
    likely = [at for at in candidates if given[at] >= max(0.25, 0.5 * max(given.values()))]
    said = [at for at in candidates if block.dialect.headings.get(at, Heading()).mentions_name]
    whole = [at for at in candidates if _is_whole(columns[at])]
    # Two columns of whole names may be children and parents, of whom either could have the commoner names.
    firms = [at for at in whole if shapes.variety([cell.rpartition(" ")[2] for cell in columns[at]]) < 0.4]
    for narrowed in (said, [at for at in likely if at not in firms and set(whole) <= {at, *firms}]):
        if len(agreed := [at for at in whole if at in narrowed]) == 1:
            return agreed
    if len(whole) > 1:
        return []
    if len(likely) == 1:
        beside = [at for at in candidates if abs(at - likely[0]) == 1]
        if len(beside) > 1:
            beside = [at for at in beside if _in_addresses(block, at)]
        return likely + beside if len(beside) == 1 and shapes.variety(columns[beside[0]]) > 0.75 else []
    if not likely and whole == candidates[:1]:
        return whole
    is_pair = len(candidates) == 2 and candidates[1] == candidates[0] + 1 and not whole
    is_pair = is_pair and all(shapes.variety(columns[at]) > 0.75 for at in candidates)
    return candidates if is_pair and (block.headings or _in_addresses(block, candidates[1])) else []


def _is_unspaced(cells: Sequence[str]) -> bool:
    return shapes.share(map(shapes.UNSPACED.fullmatch, cells)) > 0.8


def _in_addresses(block: Block, at: int) -> bool:
    """Whether people's addresses hold this column's words, as they hold a name and not a town."""
    return any(
        shapes.share(
            "@" in address and squeezed(cell) in squeezed(address.partition("@")[0])
            for cell, address in zip(block.columns[at], addresses, strict=True)
            if cell
        )
        > 0.5
        for addresses in block.columns.values()
    )
