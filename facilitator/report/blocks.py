"""What the summary, the comparison and the report's newer parts are made of, whether as pages or in Word.

Every string is plain text, and each `kind` names a macro in `print/blocks.html`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Heading:
    text: str
    kind = "heading"


@dataclass(frozen=True)
class Paragraph:
    text: str
    small: bool = False
    introduces: bool = False
    """It stays on the page of what follows."""
    kind = "paragraph"


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]
    small: bool = False
    kind = "bullets"


@dataclass(frozen=True)
class Quotes:
    items: Sequence[str]
    kind = "quotes"


@dataclass(frozen=True)
class Facts:
    """Labels with their values, which stand side by side while they are short."""

    pairs: Sequence[tuple[str, str]]
    stacked: bool
    kind = "facts"


class Card(NamedTuple):
    label: str
    title: str
    text: str


@dataclass(frozen=True)
class Cards:
    """Side by side."""

    items: Sequence[Card]
    kind = "cards"


@dataclass(frozen=True)
class Numbers:
    """A few large figures, each with what it counts."""

    pairs: Sequence[tuple[str, str]]
    kind = "numbers"


@dataclass(frozen=True)
class Listing:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    widths: Sequence[int]
    """In hundredths."""
    figures: Sequence[int] = ()
    """The columns that hold numbers, from 0."""
    kind = "listing"


class Bar(NamedTuple):
    value: float
    top: float
    """The value of a bar of full length."""
    text: str
    pale: bool = False


class Chart(NamedTuple):
    title: str
    note: str
    rows: Sequence[tuple[str, Sequence[Bar]]]
    series: Sequence[str]
    """A name for each of a row's bars."""


@dataclass(frozen=True)
class Charts:
    """One or two, side by side."""

    items: Sequence[Chart]
    kind = "charts"


class GridRow(NamedTuple):
    name: str
    n: str
    cells: Sequence[Sequence[Bar] | str]
    instead: str = ""
    """Why the row has no cells."""


@dataclass(frozen=True)
class Grid:
    """Small bars, with a row for each group."""

    title: str
    head: Sequence[str]
    """Over the names, the counts, and then each cell."""
    rows: Sequence[GridRow]
    series: Sequence[str] = ()
    note: str = ""
    kind = "grid"


Block = Heading | Paragraph | Bullets | Quotes | Facts | Cards | Numbers | Listing | Charts
"""Those that Word can show too."""
