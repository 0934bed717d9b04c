"""Files for spreadsheets and scripts."""

import csv
import json
from collections.abc import Iterable, Sequence
from io import StringIO

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def csv_file(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark, without which Excel misreads every accent."""
    text = StringIO()
    csv.writer(text).writerows([headings, *(map(_cell, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA):
        return f"'{value}"
    return value


def json_file(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
