"""The page from which a table learns its rules.

A sheet shows no table number, and the winning card is in the same place on every sheet, so that two tables'
sheets look alike from a step away. It gives no minutes, so a round's length may change after printing.
Where one would not fit its page, all sheets of that language are set smaller together, to 74% at the least.
"""

from facilitator.engine.cards import Card, Suit
from facilitator.engine.rules import Variant
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.session.planning.setup import Table
from facilitator.wording.catalogue import Translator
from facilitator.wording.examples import examples
from facilitator.wording.sheet import sentences, why


def build(job: Job) -> Document:
    return Document(job.title(), [piece for table in job.setup.tables for piece in for_table(job, table)])


def for_table(job: Job, table: Table) -> list[Piece]:
    return [Piece(job.once(sheet, table.variant, t)) for t in copies_at(job, table)]


def copies_at(job: Job, table: Table) -> list[Translator]:
    """The language of each sheet that goes onto a table, and that must be collected again."""
    return languages_at(job, table) if job.plan.sheets == "per-table" else job.translators_at(table)


def languages_at(job: Job, table: Table) -> list[Translator]:
    return list(dict.fromkeys(job.translators_at(table)))


def to_send(job: Job, table: Table) -> dict[str, Translator]:
    """The shared language and each other that is read there, by the end of its file's name: `3`, `3-ar`."""
    others = {f"{table.number}-{t.code}": t for t in languages_at(job, table) if t is not job.t}
    return {str(table.number): job.t, **others}


def sheet(job: Job, variant: Variant, t: Translator) -> Layout:
    """The template gets one table's rules as sentences and cards: no variant, and no other table."""
    rules = job.plan.edition.rules(variant)
    shown = examples(rules)
    return job.lay_out(
        "rule-sheet",
        t,
        most_pages=2 if job.plan.large_print else 1,
        say=sentences(job.plan, variant, t, job.setup.links),
        house_rule=job.plan.edition.house_rule,
        suits=list(Suit),
        trump=variant.trump,
        rank_order=[Card(rank, shown.ace.card.suit) for rank in rules.rank_order],
        worked=[
            (trick.cards, trick.winner, why(trick, t, job.plan.tiles)) for trick in (shown.ace, shown.trump)
        ],
        to_try=[trick.cards for trick in shown.to_try],
        mark=mark(variant),
    )
