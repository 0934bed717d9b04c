"""Counts and lists in English, for the terminal. What a page shows goes through the catalogues."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from facilitator.messages import Named


def plural(count: int, one: str, many: str = "") -> str:
    """The word that goes with this count. Without `many`, the plural ends in s."""
    return one if count == 1 else many or f"{one}s"


def counted(count: int, one: str, many: str = "") -> str:
    """`1 table`, `2,000 players`."""
    return f"{count:,} {plural(count, one, many)}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def spans(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each long run of numbers. Any other number is a span by itself."""
    for _, group in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        yield from [(run[0], run[-1])] if len(run) > 6 else zip(run, run, strict=True)


def runs(numbers: Iterable[int]) -> str:
    """`1 and 3`, or `1 to 9 and 12`."""
    return listed(first if first == last else f"{first} to {last}" for first, last in spans(numbers))


def tables_named(tables: Iterable[int]) -> str:
    """`table 3`, or `tables 1 and 3`."""
    numbers = list(tables)
    return f"{plural(len(numbers), 'table')} {runs(numbers)}"


def label(person: Named) -> str:
    """`Ada (3)`, or `Player 3` for someone without a name."""
    return f"{person.name} ({person.number})" if person.name else f"Player {person.number}"


def short_labels(people: Iterable[Named]) -> str:
    """A table's players in short: `Ada (3), Sam (4)`, or just `3, 4` for those without names."""
    return ", ".join(label(person) if person.name else str(person.number) for person in people)
