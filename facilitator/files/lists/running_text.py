"""Names that run on along the line: in a sentence, wrapped over lines, or after “To:” and “Cc:”."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from facilitator.files.headings import NAME_ROLES, heading_of, role_of
from facilitator.files.lists import shapes
from facilitator.files.lists.signs import is_not_playing
from facilitator.files.people import without_email
from facilitator.files.rows import Row
from facilitator.files.word_lists import phrases, table_of
from facilitator.session.names import tidy

_SEMICOLONS, _COMMAS = ";；؛", ",，、،"
_ENDS = tuple(_SEMICOLONS + _COMMAS)
_LABEL = re.compile(r"([^:：<@\"]{1,120})[:：]\s*(?=\S)")
_BETWEEN = re.compile(r"(?<=\S),? (?:[/·•]|\d{1,3}[.)]) ")
_ENCLOSED = r'"[^"]{0,200}"|\([^()]{0,200}\)|<[^<>]{0,200}>'


class _Line(NamedTuple):
    number: int
    label: str
    items: list[str]
    is_open: bool
    """It ends with a comma or an “and”."""
    has_and: bool

    @property
    def is_list(self) -> bool:
        is_phrased = self.label or self.has_and or self.is_open or all("<" in item for item in self.items)
        enough = len(self.items) > 2 or (len(self.items) == 2 and bool(is_phrased))
        return enough and shapes.share(map(_is_person, self.items)) > 0.6


def running_names(text: str) -> list[Row] | None:
    """A row for each name, with its line's number. None for a table, or for a name on each line."""
    text = text.replace(":\t", ": ")
    if "\t" in text.strip() or text.count("\n") > 600:
        return None
    text = "\n".join(
        _BETWEEN.sub(", ", line) if len(_BETWEEN.findall(line)) > 2 else line for line in text.split("\n")
    )
    marks = _marks(text)
    lines = [
        _line(number, tidy(line), marks) for number, line in enumerate(text.split("\n"), 1) if line.strip()
    ]
    lists = [line for line in lines if line.is_list]
    if not lists or not _is_running(lists, lines, text):
        return None
    whole = shapes.share(shapes.word_count(item) > 1 for line in lists for item in line.items) > 0.6
    is_wrapped = whole and any(line.is_open for line in lists[:-1])
    rows: list[Row] = []
    above: _Line | None = None
    for line in lines:
        goes_on = above is not None and line.number == above.number + 1 and not line.label
        if not _belongs(line, above if goes_on else None, lines):
            above = None
            continue
        items = list(line.items)
        if (
            above
            and goes_on
            and not above.is_open
            and _is_cut(rows[-1].cells[0], items[0], whole, is_wrapped)
        ):
            rows[-1].cells[0] += f" {items.pop(0)}"
        rows += [Row(line.number, [item]) for item in items]
        above = line
    return [row._replace(cells=[_unquoted(row.cells[0])]) for row in rows]


def each_of(text: str) -> list[str]:
    """“Ada Okafor and Ben Adler” is two people, and “García López, Ana María” is one."""
    if text.count(" ") < 2:
        return [text]
    people = _conjunctions("conjunctions").split(text)
    if len(items := _line(0, text, _marks(text)).items) > 2 and min(map(shapes.word_count, items)) > 1:
        people = items
    return people if len(people) > 1 and all(map(_is_person, people)) else [text]


def _marks(text: str) -> str:
    """Where there are semicolons, a comma is part of a name."""
    return _SEMICOLONS if any(mark in text for mark in _SEMICOLONS) else _COMMAS


def _line(number: int, text: str, marks: str) -> _Line:
    label = _LABEL.match(text)
    text = text[label.end() if label else 0 :].removeprefix("1. ").removeprefix("1) ")
    closed = re.sub(rf"{_conjunctions('conjunctions').pattern}$", "", f"{text} ").strip()
    items = [item.strip() for item in re.findall(rf"(?:{_ENCLOSED}|[^{marks}])+", closed) if item.strip()]
    if len(items) > 3 and all(("<" in item) == bool(at % 2) for at, item in enumerate(items)):
        items = [f"{last}, {first}" for last, first in zip(items[::2], items[1::2], strict=False)]
    if items and not re.search(r"\b(\w|Jr|Sr)\.$", items[-1]):
        items[-1] = items[-1].rstrip(".。!")
    people = [person for item in items for person in _without_and(item, items)]
    is_open = closed != text or text.endswith(_ENDS)
    return _Line(number, label[1] if label else "", people, is_open, people != items)


def _without_and(item: str, items: Sequence[str]) -> list[str]:
    people = [part.strip() for part in _conjunctions("conjunctions").split(f" {item}") if part.strip()]
    if item is items[-1] and people == [item] and len(items) > 1:
        # “Ortega y Gasset” is one name, so each side must be as long as the shortest of the others.
        least = min(map(shapes.word_count, items[:-1]))
        sides = [
            side.strip() for side in _conjunctions("last_conjunctions").split(f" {item}") if side.strip()
        ]
        if shapes.UNSPACED.fullmatch(item) and len(item) > max(map(len, items[:-1])) + 1:
            sides = re.split("(?<=..)[和及与與と](?=..)", item, maxsplit=1)
        return sides if sides and min(map(shapes.word_count, sides)) >= least else people
    return people


@cache
def _conjunctions(key: str) -> re.Pattern[str]:
    return re.compile(rf" (?:{'|'.join(map(re.escape, phrases(table_of('lists')[key])))}) ")


def _is_person(item: str) -> bool:
    return shapes.kind_of(item) == "address" or (shapes.is_name_like(item) and not _is_heading(item))


def are_headings(cells: Sequence[str]) -> bool:
    headings = [heading for heading in map(heading_of, cells[:200]) if heading.is_sure]
    return len(headings) > 2 or any(heading.role in NAME_ROLES for heading in headings)


def _is_heading(item: str) -> bool:
    return role_of(item) in ("full", "name", "person", "group") and shapes.word_count(item) < 3


def _is_running(lists: list[_Line], lines: list[_Line], text: str) -> bool:
    """A table's rows also have several cells, but they are alike, and its columns differ."""
    items = [item for line in lists for item in line.items]
    others = [line for line in lines if not line.is_list]
    has_headings = any(len(line.items) > 1 and any(map(_is_heading, line.items)) for line in others)
    if has_headings or len(items) <= sum(map(_is_person, (item for line in others for item in line.items))):
        return False
    if len(lists) == 1:
        return len(items) > 3 and not are_headings(items)
    addressed = shapes.share("@" in item and without_email(item) for item in items) > 0.6
    phrased = any(line.label or line.has_and or line.is_open for line in lists)
    spaced = len(re.findall(r"[,;] |[、，،]", text)) > len(re.findall(r"[,;]\S", text))
    whole = shapes.share(shapes.word_count(item) > 1 for item in items) > 0.6
    is_long = len(items) > 4 * len(lists) or len(lists) == 2 == len(lines)
    is_varied = shapes.variety(items) > 0.85 and "address" not in map(shapes.kind_of, items)
    return addressed or (is_varied and spaced and (phrased or whole or is_long))


def _belongs(line: _Line, above: _Line | None, lines: list[_Line]) -> bool:
    if is_not_playing(line.label) or not line.items:
        return False
    if line.is_list:
        return True
    if line.label:
        return all("@" in item or shapes.has_given_name(item) for item in line.items)
    below = next((other for other in lines if other.number == line.number + 1), None)
    leads_in = (
        below is not None and below.is_list and not below.label and shapes.has_given_name(line.items[0])
    )
    follows = above is not None and (above.is_open or len(line.items) > 1 or not line.is_open)
    return (follows or leads_in) and all(map(_is_person, line.items))


def _is_cut(end: str, start: str, whole: bool, is_wrapped: bool) -> bool:
    """Whether a line ended in the middle of a name."""
    if "@" in end:
        return False
    is_half = whole and 1 in (shapes.word_count(end), shapes.word_count(start))
    return shapes.kind_of(start) == "address" or is_half or is_wrapped


def _unquoted(item: str) -> str:
    """Outlook puts single quotes around a name from outside."""
    return re.sub(r"""^(["'])(.+)\1(?=\s*(<|$))""", r"\2", item)
