"""The answers for a spreadsheet: totals, since no single slip is kept."""

from typing import NamedTuple

from facilitator.session.answers.items import COMMENT, ITEMS
from facilitator.session.answers.tallies import Tallies
from facilitator.wording.answers import choice_label, question


class AnswerRow(NamedTuple):
    slip: str
    item: str
    question: str
    choice: int | None
    label: str
    count: int | None  # type: ignore[assignment]
    n: int


def answer_rows(tallies: Tallies, *, children: bool = False) -> list[AnswerRow]:
    """A row for each choice of each item that may be shown, and one for each picked quote."""
    rows = [
        AnswerRow(
            ITEMS[item].slip,
            item,
            question(item, children=children),
            choice,
            choice_label(item, choice),
            count,
            tally.n,
        )
        for item, tally in tallies.shown.items()
        for choice, count in (tally.counts or {}).items()
    ]
    return rows + [
        AnswerRow("second", COMMENT, question(COMMENT), None, quote, None, tallies.comments)
        for quote in tallies.quotes
    ]
