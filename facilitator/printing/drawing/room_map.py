"""A circuit's tables and the arrows between them, as SVG.

Tables snake across the page in order, so that neighbours are always side by side at any size.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, hypot

from markupsafe import Markup

from facilitator.printing.drawing.pictures import ACCENT, INK, MUTED, RED, draw_suit
from facilitator.printing.drawing.svg import Svg
from facilitator.session.planning.forecast import WEAK
from facilitator.session.planning.setup import Link, Table
from facilitator.wording.catalogue import ENGLISH, Translator
from facilitator.wording.pictures import map_in_words

Point = tuple[float, float]
Rates = Mapping[tuple[int, int], float]

_BOX, _GAP, _ROW_GAP, _LINE = 68, 58, 42, 14
_LANE = 7
"""How far each of two opposite arrows keeps from the middle."""
_NARROWEST = 4 * (_BOX + _GAP)


@dataclass(frozen=True)
class _Arrow:
    players: int
    dashed: bool
    rate: float | None

    @property
    def label(self) -> str:
        return "" if self.rate is None else f"{self.rate:.0%}"

    @property
    def weak(self) -> bool:
        return self.rate is not None and self.rate < WEAK


def room_maps(
    tables: Sequence[Table],
    links: Sequence[Link],
    rates: Rates | None = None,
    *,
    shapes: bool = False,
    tiles: bool = False,
    columns: int = 7,
    height: float = 1.05,
    t: Translator = ENGLISH,
) -> list[Markup]:
    """One picture, or several where one would be taller than `height` times its width.

    Each fills the width that it is given, and holds no words, so that it serves in any language. A box has
    the table's number, an ace with an arrow up or down, and the trump. An arrow has a dot for each player,
    and is dashed for the lowest scorers. A route past the next table is written in its table's box.
    """
    numbers = [table.number for table in tables]
    arrows = _arrows([link for link in links if link.source in numbers], rates or {})
    ring = {frozenset(pair) for pair in zip(numbers, [*numbers[1:], numbers[0]], strict=True)}
    further: dict[int, list[tuple[int, _Arrow]]] = {}
    for (source, target), arrow in arrows.items():
        if frozenset((source, target)) not in ring:
            further.setdefault(source, []).append((target, arrow))
    box = 54 + _LINE * max(map(len, further.values()), default=0)
    across = min(columns, max(2, ceil(len(tables) / 2)))
    each = across * max(2, int(height * columns * (_BOX + _GAP) / (box + _ROW_GAP)) - 1)
    maps = []
    for first in range(0, len(tables), each):
        sheet = _Sheet(numbers[first : first + each], across, box, arrows)
        for table in tables[first : first + each]:
            sheet.table(table, further.get(table.number, ()), shapes, tiles)
        sheet.join(before=numbers[first - 1], after=numbers[(first + len(sheet.numbers)) % len(numbers)])
        maps.append(sheet.markup(t))
    return maps


def _arrows(links: Sequence[Link], rates: Rates) -> dict[tuple[int, int], _Arrow]:
    arrows: dict[tuple[int, int], _Arrow] = {}
    for link in links:
        route = link.source, link.target
        # In a ring of two tables, winners and losers share an arrow.
        sharing = arrows[route].players if route in arrows else 0
        players = 0 if link.who == "route" else link.count + sharing
        arrows[route] = _Arrow(players, link.who == "bottom" and not sharing, rates.get(route))
    return arrows


class _Sheet:
    """One picture."""

    def __init__(
        self, numbers: Sequence[int], across: int, box: int, arrows: Mapping[tuple[int, int], _Arrow]
    ) -> None:
        self.numbers, self._box, self._arrows = numbers, box, arrows
        self._width = across * (_BOX + _GAP) - _GAP
        self._centres: dict[int, Point] = {}
        for at, number in enumerate(numbers):
            row, column = divmod(at, across)
            column = across - 1 - column if row % 2 else column
            self._centres[number] = (column * (_BOX + _GAP) + _BOX / 2, row * (box + _ROW_GAP) + box / 2)
        self._rows = ceil(len(numbers) / across)
        self._top, self._bottom = -4.0, self._centres[numbers[-1]][1] + box / 2 + 4
        self._svg = Svg()

    def table(self, table: Table, further: Sequence[tuple[int, _Arrow]], shapes: bool, tiles: bool) -> None:
        x, middle = self._centres[table.number]
        top, variant = middle - self._box / 2, table.variant
        wide, high = _BOX - 16, self._box - 16
        self._svg.shape(
            f"M{x - wide / 2:g} {top:g}h{wide}q8 0 8 8v{high}q0 8-8 8h-{wide}q-8 0-8-8v-{high}q0-8 8-8z",
            stroke=INK,
            width=1.2,
        )
        self._write(str(table.number), (x, top + 25), 21, INK, bold=True)
        self._write("1" if tiles else "A", (x - 18, top + 45), 13, INK)
        tip, tail = (top + 35.5, 9.5) if variant.ace == "high" else (top + 45, -9.5)
        self._svg.shape(
            f"M{x - 9:g} {tip:g}v{tail}M{x - 12:g} {tip + tail / 3:.1f}l3 {-tail / 3:.1f}l3 {tail / 3:.1f}",
            stroke=INK,
            width=1.1,
        )
        left = x + (2 if variant.anytime else 7)
        if variant.trump:
            draw_suit(self._svg, variant.trump, left, top + 33.5, 13, shapes)
        else:
            self._svg.shape(f"M{left + 1:g} {top + 40.5:g}h11", stroke=INK, width=1.1)
        if variant.anytime:
            self._write("+", (x + 21, top + 45), 13, INK)
        for line, (target, arrow) in enumerate(further):
            self._label(arrow, (x, top + 61 + _LINE * line), f"→{target}: {arrow.label}".rstrip(": "), 10.5)

    def join(self, before: int, after: int) -> None:
        """Draw the arrows. `before` and `after` are the neighbours of the first table and of the last."""
        for table, other in zip(self.numbers, self.numbers[1:], strict=False):
            self._both_ways(table, other, [self._centres[table], self._centres[other]])
        first, last = self.numbers[0], self.numbers[-1]
        start, end = self._centres[first], self._centres[last]
        if after == first and self._rows <= 2:
            if self._rows == 2:
                self._both_ways(last, first, list(dict.fromkeys([end, (start[0], end[1]), start])))
            return
        reach = self._box + _ROW_GAP - 10
        if self._both_ways(before, first, [(start[0], start[1] - reach), start]):
            self._write(str(before), (start[0], -_ROW_GAP + 6), 15, MUTED, bold=True)
            self._top -= _ROW_GAP + 6
        if self._both_ways(last, after, [end, (end[0], end[1] + reach)]):
            self._write(str(after), (end[0], self._bottom + _ROW_GAP), 15, MUTED, bold=True)
            self._bottom += _ROW_GAP + 4

    def _both_ways(self, table: int, other: int, way: list[Point]) -> bool:
        """Whether there was any arrow to draw along `way`, which runs from centre to centre."""
        drawn = [
            (arrow, points)
            for route, points in (((table, other), way), ((other, table), way[::-1]))
            if (arrow := self._arrows.get(route))
        ]
        for arrow, points in drawn:
            self._arrow(arrow, points, _LANE if len(drawn) == 2 else 0)
        return bool(drawn)

    def _arrow(self, arrow: _Arrow, way: list[Point], lane: float) -> None:
        (ax, ay), (bx, by) = _heading(way[0], way[1]), _heading(way[-2], way[-1])
        # Each arrow keeps to its own left, and stops short of the boxes.
        out, back = ((_BOX if dx else self._box) / 2 + 4 for dx in (ax, bx))
        start = way[0][0] + ax * out + ay * lane, way[0][1] + ay * out - ax * lane
        x, y = way[-1][0] - bx * back + by * lane, way[-1][1] - by * back - bx * lane
        bends = [(px + (ay + by) * lane, py - (ax + bx) * lane) for px, py in way[1:-1]]
        colour = MUTED if arrow.dashed else ACCENT
        shaft = "L".join(f"{px:g} {py:g}" for px, py in (start, *bends, (x - 6 * bx, y - 6 * by)))
        self._svg.shape(f"M{shaft}", stroke=colour, width=1.4, dashes="3 2" if arrow.dashed else "")
        head = f"M{x:g} {y:g}l{-8 * bx + 4 * by:g} {-8 * by - 4 * bx:g}l{-8 * by:g} {8 * bx:g}z"
        self._svg.shape(head, colour)
        finish = bends[0] if bends else (x - 6 * bx, y - 6 * by)
        mx, my = (start[0] + finish[0]) / 2, (start[1] + finish[1]) / 2
        radius = 3 if ax or arrow.players < 4 else 1.9
        for dot in range(arrow.players):
            along = (dot - (arrow.players - 1) / 2) * radius * 2.6
            self._svg.shape(
                f"M{mx + ax * along - radius:.1f} {my + ay * along:.1f}"
                f"a{radius} {radius} 0 0 0 {2 * radius} 0a{radius} {radius} 0 0 0 {-2 * radius} 0z",
                colour,
            )
        if arrow.label:
            # A lone arrow has its rate above it, or to its right.
            side = (ay, -ax) if lane else (abs(ay), -abs(ax))
            self._label(
                arrow, (mx + side[0] * 21 + ax * 2, my + side[1] * 12 + ay * 2 + 4.5), arrow.label, 13
            )

    def _label(self, arrow: _Arrow, at: Point, text: str, size: float) -> None:
        self._write(f"{text}!" if arrow.weak else text, at, size, RED if arrow.weak else INK, bold=arrow.weak)

    def _write(self, text: str, at: Point, size: float, colour: str, *, bold: bool = False) -> None:
        self._svg.write(text, *at, size, colour, bold=bold)

    def markup(self, t: Translator) -> Markup:
        width = max(self._width + 40, _NARROWEST)
        routes = [(*route, arrow.label) for route, arrow in sorted(self._arrows.items())]
        words = map_in_words([route for route in routes if route[0] in self.numbers], t)
        corner = (self._width - width) / 2, self._top
        return self._svg.markup("room-map", width, self._bottom - self._top, words, corner=corner)


def _heading(start: Point, end: Point) -> Point:
    length = hypot(end[0] - start[0], end[1] - start[1])
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length
