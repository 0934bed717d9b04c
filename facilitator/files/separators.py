"""Cutting the lines of a text file into cells."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice

from facilitator.errors import InputError
from facilitator.files.rows import Row, too_many_cells
from facilitator.files.text import MB
from facilitator.files.uploads import Source
from facilitator.messages.places import at_line
from facilitator.messages.reading import OpenQuote

IsHeading = Callable[[str], object]

_SAMPLE_LINES = 40
_SEPARATORS = "\t;,|；，"
# Decoding refuses these control characters, so no file has them.
_NO_SEPARATOR, _END = "\x1f", "\x1e"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)


def split_lines(text: str, source: Source, is_heading: IsHeading) -> tuple[Iterator[Row], str]:
    """The rows, and the separator that cut them."""
    if re.search(f"^.{{{MB}}}", text, re.MULTILINE):
        raise too_many_cells()
    if declared := _SEP_LINE.match(text):
        text, separator = text[declared.end() - 1 :], declared[1].replace('"', ",").replace(" ", "\t")
    else:
        text, separator = _separated(text, is_heading)
    return _split(text, separator, source), separator


def _split(text: str, separator: str, source: Source) -> Iterator[Row]:
    reader = csv.reader(StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    line = 0
    try:
        for cells in filter(any, reader):
            if cells == [_END]:
                return
            line = reader.line_num - "".join(cells).count("\n")
            if cells[-1].endswith(_END):
                break
            yield Row(line, cells)
    except csv.Error:
        line += 1
    raise InputError(OpenQuote(), place=at_line(source, line))


def _separated(text: str, is_heading: IsHeading) -> tuple[str, str]:
    """The text and its separator: the one that uncovers most headings, or else that splits most lines."""
    top = "\n".join(
        line[:5000] for line in islice(filter(str.strip, text[:200_000].split("\n")), _SAMPLE_LINES)
    )
    samples = {mark: _sample(top, mark) for mark in (*(m for m in _SEPARATORS if m in top), _NO_SEPARATOR)}

    def headings(rows: list[list[str]]) -> int:
        return max((sum(bool(is_heading(cell)) for cell in row[:100]) for row in rows), default=0)

    def split(mark: str) -> int:
        return sum(len(row) > 1 for row in samples[mark])

    known = {
        mark: headings([row for row in rows if len(row) > 1 or mark == _NO_SEPARATOR])
        for mark, rows in samples.items()
    }
    if max(known.values()) < 2 and headings(_sample(re.sub("  +", "\t", top), "\t")) > 1:
        return re.sub("  +", "\t", text), "\t"
    best = max(samples, key=lambda mark: (known[mark], split(mark)))
    is_table = any(mark in top for mark in "\t;") or _has_columns(samples.get(",", []), top)
    if known[best] and (best != _NO_SEPARATOR or not is_table):
        return text, best
    best = max(samples, key=split)
    if split(best) * 2 < len(samples[best]) and best != "\t":
        return text, _NO_SEPARATOR
    return text, _NO_SEPARATOR if best == "," and _are_inverted_names(top, samples[best]) else best


def _sample(top: str, separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(StringIO(top), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def _has_columns(rows: list[list[str]], top: str) -> bool:
    """Whether commas part the columns of a table under a title, and are not inside names under a heading."""
    wide = [row for row in rows if len(row) > 1]
    if 2 * len(wide) <= len(rows) or 2 * top.count(", ") > top.count(","):
        return False
    unlike_names = sum(len(row) > 2 or bool(re.search(r"[\d@]", "".join(row))) for row in wide)
    return 2 * unlike_names > len(wide) or 2 * len({row[1] for row in wide}) <= len(wide)


def _are_inverted_names(top: str, rows: list[list[str]]) -> bool:
    """Whether the lines are like “Okafor, Ada”, and not like “Ada Okafor, Sales”."""
    pairs = [row for row in rows if len(row) > 1]
    after = Counter(row[1] for row in pairs)
    return (
        top.count(", ") == top.count(",")
        and all(len(row) == 2 for row in pairs)
        and not any(re.search(r"[\d@]", text) for text in after)
        and len(after) > 0.7 * len(pairs)
        and sum(" " in row[0].lstrip("0123456789.)-•* ") for row in pairs) < 0.7 * len(pairs)
    )
