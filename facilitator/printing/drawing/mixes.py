"""Whose rules met at each table in each round: a lettered square for each player."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from markupsafe import Markup

from facilitator.engine.rules import Variant
from facilitator.printing.drawing.canvas import GUESS, NO_RULES, WIDTH, Canvas, Look, Mark, windows
from facilitator.printing.drawing.pictures import ACCENT, MUTED, RULE
from facilitator.report.figures import Figures, TableRound
from facilitator.wording.naming import tables_label
from facilitator.wording.voice import Voice

_MOST_TABLES = 12
_HEAD, _LABELS, _GAP = 15, 76, 12
_WIDEST_STEP, _NARROWEST_STEP = 15.5, 10.5


def mix_charts(figures: Figures, marks: Mapping[Variant, Mark], t: Voice) -> Iterator[Markup]:
    """In blocks of a few tables, between which a page can break."""
    seats = max(len(c.known) + len(c.assumed) for c in figures.journeys.companies.values())
    runs = windows(figures.rounds, max(1, int((WIDTH - _LABELS) / (seats * _NARROWEST_STEP + _GAP))))
    column = (WIDTH - _LABELS) / len(runs[0])
    step = min(_WIDEST_STEP if len(figures.tables) <= _MOST_TABLES else 12, (column - _GAP) / seats)
    each = ceil(len(figures.tables) / ceil(len(figures.tables) / _MOST_TABLES))
    for rounds in runs:
        for at in range(0, len(figures.tables), each):
            yield _block(figures, marks, figures.tables[at : at + each], rounds, column, step, t)


def _block(
    figures: Figures,
    marks: Mapping[Variant, Mark],
    tables: Sequence[int],
    rounds: range,
    column: float,
    step: float,
    t: Voice,
) -> Markup:
    canvas, row = Canvas(t.direction), step * 1.3
    for at, number in enumerate(rounds):
        canvas.text(
            t.gettext("Round %(number)s", number=number),
            _LABELS + at * column,
            6,
            8.5,
            ACCENT,
            bold=True,
            anchor="start",
        )
    canvas.shape(f"M0 {_HEAD}h{WIDTH}", stroke=ACCENT, width=1)
    for down, table in enumerate(tables):
        y = _HEAD + (down + 0.5) * row
        canvas.shape(f"M0 {y + row / 2:.1f}h{WIDTH}", stroke=RULE, width=0.3)
        canvas.text(tables_label([table], t), 0, y, 8.5, bold=True, anchor="start")
        for at, number in enumerate(rounds):
            left = _LABELS + at * column
            squares = _squares(figures, marks, TableRound(number, table))
            for seat, (mark, look) in enumerate(squares):
                canvas.tile(mark, left + (seat + 0.5) * step - 0.7, y, step - 2, look)
            if not squares:
                played = number <= len(figures.state.rounds.get(figures.state.setup.table(table).circuit, ()))
                # Translators: a table that was closed, and so had no players in a round.
                why = t.pgettext("table", "Closed") if played else t.gettext("Not on record")
                canvas.text(why, left, y, 7.5, MUTED, anchor="start")
    description = t.gettext(
        # Translators: read aloud in place of a chart. In the brackets is a label, such as "Tables 1 to 9".
        "The rules that the players had learned, round by round (%(tables)s)",
        tables=tables_label(tables, t),
    )
    return canvas.picture(WIDTH, _HEAD + len(tables) * row + 1, description)


def _squares(figures: Figures, marks: Mapping[Variant, Mark], place: TableRound) -> list[tuple[Mark, Look]]:
    own, company = figures.state.setup.table(place.table).variant, figures.journeys.company(*place)
    learned = figures.mixes[place].elements() if place in figures.mixes else iter(())
    squares: list[tuple[Mark, Look]] = [
        (marks[variant], "hollow" if variant == own else "filled")
        for variant in sorted(learned, key=lambda variant: (variant != own, marks[variant]))
    ]
    return (
        squares
        + [(NO_RULES, "grey")] * len(company.without_home)
        + [(GUESS, "dashed")] * len(company.assumed)
    )
