"""Several groups in one long table, for a spreadsheet or a statistics program."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from facilitator.report.answer_rows import answer_rows
from facilitator.report.group import Group
from facilitator.session.answers.items import ITEMS
from facilitator.session.answers.tallies import mean_of


class ComparisonRow(NamedTuple):
    session: str
    measure: str
    item: str
    choice: int | None
    label: str
    value: float | None
    n: int | None


def comparison_rows(groups: Sequence[Group]) -> list[ComparisonRow]:
    return [row for group in groups for row in _rows(group)]


def _rows(group: Group) -> Iterator[ComparisonRow]:
    figures, tallies = group.figures, group.tallies
    play = {"planned": len(figures.state.setup.people)}
    if figures.recorded:
        play |= {
            "players": figures.players,
            "tables": len(figures.tables),
            "rounds": figures.rounds,
            "moves": len(figures.journeys.moves),
            "visited": len(figures.journeys.visitors),
            "disputes": len(figures.cases),
            "missing": len(figures.missing),
        }
    for item, count in play.items():
        yield ComparisonRow(group.name, "play", item, None, "", count, None)
    for slip, count in tallies.slips.items():
        yield ComparisonRow(group.name, "slips", slip, None, "", count, None)
    for row in answer_rows(tallies, children=group.plan.audience == "children"):
        measure = "count" if row.choice else "quote"
        yield ComparisonRow(group.name, measure, row.item, row.choice, row.label, row.count, row.n)
    for item, tally in tallies.shown.items():
        if not ITEMS[item].choices:
            yield ComparisonRow(group.name, "mean", item, None, "", mean_of(tally, 2), tally.n)
