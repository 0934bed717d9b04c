"""The guide's key to marks and rules, and the chart that settles any trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.rules import Rules, Variant
from facilitator.engine.tricks import Verdict, rule_on
from facilitator.printing.documents.rule_sheets import copies_at
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.session.planning.setup import Setup, Table
from facilitator.wording.examples import examples


@dataclass(frozen=True)
class Entry:
    """One sheet, and the tables that learn from it."""

    variant: Variant
    mark: str
    tables: list[int]
    highest_first: tuple[str, ...]
    answers: tuple[Verdict, Verdict]


def entries(setup: Setup, only: Sequence[Table] = ()) -> list[Entry]:
    tables: dict[Rules, list[int]] = {}
    for table in only or setup.tables:
        tables.setdefault(setup.rules(table.number), []).append(table.number)
    return [
        Entry(rules.variant, mark(rules.variant), numbers, rules.rank_order[::-1], examples(rules).to_try)
        for rules, numbers in tables.items()
    ]


def directions(job: Job) -> list[str]:
    """The ways in which the rule sheets read, which decide on which side each trick to try stands."""
    return sorted({t.direction for table in job.setup.tables for t in copies_at(job, table)})


def example(setup: Setup, key: list[Entry]) -> list[tuple[int, Verdict]]:
    """One trick at two tables that disagree on it, or at one where none do."""
    rules = [(entry.tables[0], setup.rules(entry.tables[0])) for entry in key]
    tricks = [trick.cards for entry in key for trick in reversed(entry.answers)]
    for cards in tricks:
        (table, first), *others = [(table, rule_on(cards, theirs)) for table, theirs in rules]
        for other in others:
            if other[1].winner != first.winner:
                return [(table, first), other]
    return [(key[0].tables[0], key[0].answers[1])]
