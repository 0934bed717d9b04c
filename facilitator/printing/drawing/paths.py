"""Each player's path: tables from top to bottom, rounds from left to right, and a line for each player."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil

from markupsafe import Markup

from facilitator.engine.rules import Variant
from facilitator.printing.drawing.canvas import BAND, WIDTH, Canvas, Look, Mark, box, windows
from facilitator.printing.drawing.pictures import ACCENT, MUTED, RULE
from facilitator.report.figures import Figures
from facilitator.wording.naming import tables_label
from facilitator.wording.voice import Voice

_MOST_ROUNDS = 7
_MOST_SEATS = 32
_MOST_HEIGHT = 312
_HEAD, _LABELS = 16, 70
_CHIP = 21
_BETWEEN_TABLES = 0.3
"""In seats."""


def path_charts(figures: Figures, marks: Mapping[Variant, Mark], t: Voice) -> Iterator[tuple[str, Markup]]:
    """Charts of at most half a page each, so that none leaves more blank before it.

    Where there are several, each has a caption.
    """
    seats = dict.fromkeys(figures.tables, 1)
    for (_, table), company in figures.journeys.companies.items():
        seats[table] = max(seats[table], len(company.known) + len(company.assumed))
    groups = _page_groups(figures, seats)
    for tables in groups:
        last = max(number for number, table in figures.journeys.companies if table in tables)
        runs = windows(last, _MOST_ROUNDS, overlap=1)
        for rounds in runs:
            parts = [tables_label(tables, t)] if len(groups) > 1 else []
            if len(runs) > 1:
                parts.append(t.gettext("Rounds %(first)s to %(last)s", first=rounds[0], last=rounds[-1]))
            chart = _Chart(figures, marks, {table: seats[table] for table in tables}, rounds, t)
            yield " · ".join(parts), chart.drawn()


def _page_groups(figures: Figures, seats: Mapping[int, int]) -> list[list[int]]:
    """Small circuits share a chart, and a large one is cut evenly."""
    groups: list[list[int]] = []
    for _, members in groupby(seats, key=lambda table: figures.state.setup.table(table).circuit):
        circuit = list(members)
        if groups and sum(seats[table] for table in (*groups[-1], *circuit)) <= _MOST_SEATS:
            groups[-1] += circuit
            continue
        each = ceil(len(circuit) / ceil(sum(seats[table] for table in circuit) / _MOST_SEATS))
        groups += [circuit[at : at + each] for at in range(0, len(circuit), each)]
    return groups


class _Chart:
    def __init__(
        self,
        figures: Figures,
        marks: Mapping[Variant, Mark],
        seats: Mapping[int, int],
        rounds: range,
        t: Voice,
    ) -> None:
        self._state, self._journeys = figures.state, figures.journeys
        self._marks, self._seats, self._rounds = marks, seats, rounds
        self._canvas, self._t = Canvas(t.direction), t
        room = _MOST_HEIGHT
        self._pitch = min(14.0, room / (sum(seats.values()) + _BETWEEN_TABLES * len(seats)))
        self._tops: dict[int, float] = {}
        self._height: float = _HEAD
        for table, count in seats.items():
            self._tops[table] = self._height
            self._height += (count + _BETWEEN_TABLES) * self._pitch
        first, last = _LABELS + _CHIP, WIDTH - _CHIP - 2
        step = (last - first) / max(len(rounds) - 1, 1)
        self._x = {number: first + at * step for at, number in enumerate(rounds)}
        self._y: dict[int, dict[int, float]] = {}
        """By round and player."""
        for number in rounds:
            self._y[number] = dict(self._seated(number))

    def _seated(self, number: int) -> Iterator[tuple[int, float]]:
        """Players keep the order in which they come, and then that in which they go, so few lines cross."""

        def table_in(player: int, other: int) -> int:
            path = self._journeys.paths[player]
            return (path[other - 1].table if 0 < other <= len(path) else None) or path[number - 1].table or 0

        before = self._y.get(number - 1, {})
        for table, top in self._tops.items():
            company = self._journeys.company(number, table)
            seated = sorted(
                (*company.known, *company.assumed),
                key=lambda p: (table_in(p, number - 1), table_in(p, number + 1), before.get(p, 0), p),
            )
            spare = (self._seats[table] - len(seated) + _BETWEEN_TABLES / 2) / 2
            yield from ((p, top + (spare + at + 0.5) * self._pitch) for at, p in enumerate(seated))

    def drawn(self) -> Markup:
        canvas, t = self._canvas, self._t
        for number, x in self._x.items():
            canvas.text(t.gettext("Round %(number)s", number=number), x, 6, 8.5, ACCENT, bold=True)
        for table, top in self._tops.items():
            height = (self._seats[table] + _BETWEEN_TABLES / 2) * self._pitch
            canvas.shape(box(0, top, WIDTH, height, 3), BAND)
        lines = [(player, pair) for pair in pairwise(self._rounds) for player in self._on_chart(pair)]
        # Those who stay are drawn first, and so lie beneath those who move.
        for player, (earlier, later) in sorted(lines, key=lambda line: self._moved(line[0], line[1][1])):
            self._line(player, earlier, later)
        for table, top in self._tops.items():
            middle = top + (self._seats[table] + _BETWEEN_TABLES / 2) * self._pitch / 2
            canvas.tile(self._marks[self._state.setup.table(table).variant], 13, middle, 12, "filled")
            canvas.text(tables_label([table], t), 24, middle, 8.5, bold=True, anchor="start")
        for number, places in self._y.items():
            for player, y in places.items():
                _player(canvas, player, self._x[number], y, self._pitch - 1.9, *self._look(player, number))
        # Translators: read aloud in place of a chart. In the brackets is a label, such as "Tables 1 to 9".
        description = t.gettext("The players’ paths (%(tables)s)", tables=tables_label(self._tops, t))
        return canvas.picture(WIDTH, self._height, description)

    def _on_chart(self, rounds: Sequence[int]) -> list[int]:
        """Those who had a table in each of these rounds, and one of this chart's in some."""
        seen = sorted({player for number in rounds for player in self._y[number]})
        return [p for p in seen if all(self._journeys.stop(p, number).table for number in rounds)]

    def _moved(self, player: int, number: int) -> bool:
        return self._journeys.stop(player, number - 1).table != self._journeys.stop(player, number).table

    def _colour(self, player: int) -> str:
        variant = self._state.home_variant(player)
        return self._marks[variant].colour if variant and variant in self._marks else MUTED

    def _look(self, player: int, number: int) -> tuple[str, Look]:
        stop = self._journeys.stop(player, number)
        if stop.presence == "assumed":
            return MUTED, "dashed"
        home = self._state.players[player].home
        if home is None:
            return MUTED, "grey"
        return self._colour(player), "hollow" if home == stop.table else "filled"

    def _line(self, player: int, earlier: int, later: int) -> None:
        source, target = self._journeys.stop(player, earlier), self._journeys.stop(player, later)
        guessed = "assumed" in (source.presence, target.presence)
        colour, width = (self._colour(player), 1.1) if source.table != target.table else (RULE, 0.6)
        left, right = self._x[earlier] + _CHIP / 2, self._x[later] - _CHIP / 2
        start, end = self._y[earlier].get(player), self._y[later].get(player)
        if start and end:
            middle = (left + right) / 2
            bend = f"{middle:.1f} {start:.1f} {middle:.1f} {end:.1f}"
            outline = f"M{left:.1f} {start:.1f}C{bend} {right:.1f} {end:.1f}"
        elif start:  # The other table is on another chart.
            outline = f"M{left:.1f} {start:.1f}h5"
            # Translators: a tiny label on a chart: the player goes on to the table of this number.
            words = self._t.gettext("to %(table)s", table=target.table)
            self._canvas.text(words, left + 7, start, 6.5, MUTED, anchor="start")
        else:
            outline = f"M{right:.1f} {end:.1f}h-5"
            # Translators: a tiny label on a chart: the player comes from the table of this number.
            words = self._t.gettext("from %(table)s", table=source.table)
            self._canvas.text(words, right - 7, end or 0, 6.5, MUTED, anchor="end")
        self._canvas.shape(outline, stroke=RULE if guessed else colour, width=width, dashed=guessed)


def _player(
    canvas: Canvas, words: object, x: float, y: float, height: float, colour: str, look: Look
) -> None:
    outline = box(x - _CHIP / 2, y - height / 2, _CHIP, height, height / 2)
    canvas.chip(words, outline, x, y, min(7.6, height * 0.92), colour, look)


def player_key(look: Look) -> Markup:
    canvas = Canvas()
    _player(canvas, "#", 11.5, 6.5, 11.5, MUTED, look)
    return canvas.inline(23, 13)
