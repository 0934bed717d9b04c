"""How much of a page a user's text takes, and cutting it to the room that there is."""

from collections.abc import Sequence
from itertools import accumulate, takewhile
from math import ceil
from unicodedata import east_asian_width

LINE = 100
"""Ordinary letters in a line across the page."""
_BETWEEN_ITEMS = 0.35


def _width(letter: str) -> float:
    if east_asian_width(letter) in "WF" or letter in "MWЖШЩЮ@%—":
        return 2
    return 1.6 if letter in "mwжшщю" else 1.25 if letter.isupper() else 1 if letter.isascii() else 1.15


def width_of(text: str) -> float:
    return sum(map(_width, text))


def lines_of(items: Sequence[str]) -> float:
    return sum(ceil(width_of(item) / LINE) + _BETWEEN_ITEMS for item in items)


def shortened(text: str, width: float) -> str:
    """With an ellipsis, and between words where there are any."""
    if width_of(text) <= width:
        return text
    kept = text[: sum(1 for _ in takewhile(lambda used: used < width - 2, accumulate(map(_width, text))))]
    words = kept.rpartition(" ")[0]
    return f"{(words if len(words) > len(kept) * 0.7 else kept).rstrip(' ,;:.')} …"


def fitted(items: Sequence[str], lines: float, *, whole: bool = False) -> list[str]:
    """The first that fit. The last may be shortened, unless each is `whole`, as a quotation must be."""
    kept: list[str] = []
    for item in items:
        left = lines - lines_of(kept)
        if lines_of([item]) <= left:
            kept.append(item)
        elif not whole:
            full_lines = int(left - _BETWEEN_ITEMS)
            return [*kept, shortened(item, full_lines * LINE)] if full_lines > 0 else kept
    return kept
