"""What is known of particular systems' exports. It is all in `words/systems.toml`."""

import re
from dataclasses import dataclass

from facilitator.files.headings import Heading, heading_of
from facilitator.files.rows import Row
from facilitator.files.values import squeezed
from facilitator.files.word_lists import table_of

WIDEST = 200
"""Columns further right are not looked at."""


@dataclass(frozen=True)
class Dialect:
    headings: dict[int, Heading]
    """By column."""
    row_per_visit: bool
    not_people: re.Pattern[str]

    def columns(self, *roles: str) -> list[int]:
        return [at for at, heading in self.headings.items() if heading.role in roles]


def dialect_of(headings: Row | None) -> Dialect:
    texts = headings.cells[:WIDEST] if headings else []
    present = set(map(squeezed, texts))
    systems = [
        system
        for system in table_of("systems")["system"]
        if present.issuperset(map(squeezed, system["headings"]))
    ]
    roles = {
        squeezed(text): Heading(role) for system in systems for text, role in system.get("roles", {}).items()
    }
    return Dialect(
        {at: roles.get(squeezed(text)) or heading_of(text) for at, text in enumerate(texts) if text},
        any(system.get("row_per_visit") for system in systems),
        re.compile("|".join(pattern for system in systems for pattern in system.get("not_people", ()))),
    )
