"""Rows that are one person: a rejoin, a form sent twice, a name in a merged cell. Namesakes stay apart.

They share a name and an id or address of their own, or a merged cell. In a log of joining and leaving, the
name or the address is enough. The last row's group and language count.
"""

from collections.abc import Sequence
from typing import NamedTuple

from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block
from facilitator.files.people import EMAIL
from facilitator.files.rows import Row
from facilitator.session.names import fold


class Entry(NamedTuple):
    row: Row
    name: str


def same_people(block: Block, name_columns: Sequence[int], entries: Sequence[Entry]) -> list[list[Entry]]:
    """Each person's rows, in the order in which the people first appear."""
    names = [frozenset(fold(shapes.bare(entry.name)).replace(",", " ").split()) for entry in entries]
    addresses, ids, codes = _identifying(block, name_columns, entries, names)
    is_log = block.dialect.row_per_visit or _is_log(block, names)
    person_of: list[int] = []
    seen: dict[object, list[int]] = {}
    for at, entry in enumerate(entries):
        keys: list[object] = [(n, column[at]) for n, column in enumerate(addresses + ids) if column[at]]
        keys += [(n, column[at], names[at]) for n, column in enumerate(codes) if column[at]]
        keys += [names[at]] if is_log else []
        same = [
            other
            for key in keys
            for other in seen.get(key, ())[:20]
            if (is_log or names[at] <= names[other] or names[other] <= names[at])
            and not _differ(at, other, ids + (addresses if key is names[at] else []))
        ]
        if at and entry.row.from_above.issuperset(name_columns):
            same = [at - 1]
        person_of.append(person_of[same[0]] if same else at)
        for key in keys:
            seen.setdefault(key, []).append(at)
    people: dict[int, list[Entry]] = {}
    for person, entry in zip(person_of, entries, strict=True):
        people.setdefault(person, []).append(entry)
    return list(people.values())


def _differ(this: int, that: int, columns: list[list[str]]) -> bool:
    return any(column[this] and column[that] and column[this] != column[that] for column in columns)


def _identifying(
    block: Block, name_columns: Sequence[int], entries: Sequence[Entry], names: list[frozenset[str]]
) -> tuple[list[list[str]], list[list[str]], list[list[str]]]:
    """The columns in which each person has a value of their own: addresses, ids, and other codes or dates."""
    addresses, ids, codes = [], [], []
    for at, sample in block.columns.items():
        has_addresses = any("@" in cell for cell in sample)
        is_id = at in block.dialect.columns("id")
        is_code = (
            shapes.usual_kind(sample) == "figures" and shapes.share(len(cell) > 3 for cell in sample) > 0.8
        )
        if not (has_addresses or (at not in name_columns and (is_id or is_code))):
            continue
        cells = [entry.row.cell(at).lower() for entry in entries]
        column = list(map(_address, cells)) if has_addresses else cells
        owners = {name for name, value in zip(names, column, strict=True) if value}
        if len(set(column) - {""}) < (0.7 if has_addresses or is_id else 0.9) * len(owners):
            continue
        if has_addresses:
            addresses.append(column)
        elif is_id and not _counts_rows(column):
            ids.append(column)
        elif is_code:
            codes.append(column)
    # A second column of addresses is a parent's or a buyer's.
    return addresses[:1], ids[:3], codes[:3]


def _address(text: str) -> str:
    address = EMAIL.search(text[:300]) if "@" in text else None
    return address[0].strip("<>()[]").removeprefix("mailto:") if address else ""


def _counts_rows(column: list[str]) -> bool:
    """A form numbers its responses under the heading “ID”."""
    is_short = all(cell.isdecimal() and len(cell) < 5 for cell in column)
    return is_short and len(set(column)) == len(column) and max(map(int, column)) <= 2 * len(column)


def _is_log(block: Block, names: list[frozenset[str]]) -> bool:
    """A meeting's report in a language that we do not know: a time of coming and of going, and a duration."""
    times = [cells for cells in block.columns.values() if shapes.share(map(shapes.TIME.search, cells)) > 0.8]
    has_ids = bool(block.dialect.columns("id"))
    return len(times) > 1 and not has_ids and len(set(names)) < len(names)
