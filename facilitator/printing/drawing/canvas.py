"""A surface to draw on, measured in points, and the marks that all charts share."""

from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase
from typing import Literal, NamedTuple

from markupsafe import Markup

from facilitator.engine.rules import Variant
from facilitator.printing.drawing.pictures import ACCENT, INK, MUTED, RED
from facilitator.printing.drawing.svg import DECORATIVE, Anchor, Svg
from facilitator.report.room import width_of
from facilitator.wording.direction import direction_of

WIDTH = 510
"""The room between a page's margins."""
WHITE, BAND, GREY = "#fff", "#eef1f3", "#bcc4cb"

# All dark enough for white type, and neighbours in the list far apart in hue.
_COLOURS = (
    ACCENT,
    "#b4501e",
    "#3f4a9e",
    "#5d7018",
    "#8a2f73",
    "#1a6cb0",
    "#75512f",
    RED,
    "#1c7a4a",
    "#48525c",
)

Look = Literal["hollow", "filled", "grey", "dashed"]
_OPPOSITE: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}
_LABELLED = Markup('<div class="labelled" dir="ltr" style="position: relative">{}{}</div>')


class Mark(NamedTuple):
    """What stands for one set of rules."""

    letter: str
    colour: str


NO_RULES = Mark("–", MUTED)
GUESS = Mark("?", MUTED)


def marks_for(variants: Sequence[Variant]) -> dict[Variant, Mark]:
    return {v: Mark(ascii_uppercase[at], _COLOURS[at % len(_COLOURS)]) for at, v in enumerate(variants)}


class _Text(NamedTuple):
    words: str
    x: float
    y: float
    size: float
    colour: str
    bold: bool
    anchor: Anchor


class Canvas:
    """A chart's drawing. Text lies above all shapes. For a right-to-left page, it comes out mirrored."""

    def __init__(self, direction: str = "ltr") -> None:
        self.svg = Svg()
        self._mirrored = direction == "rtl"
        self._texts: list[_Text] = []

    def shape(
        self, outline: str, fill: str = "none", stroke: str = "none", width: float = 0.7, dashed: bool = False
    ) -> None:
        self.svg.shape(outline, fill, stroke, width, "1.8 1.4" if dashed else "")

    def text(
        self,
        words: object,
        x: float,
        y: float,
        size: float = 8,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: Anchor = "middle",
    ) -> None:
        """`y` is the middle of a capital letter."""
        text = _Text(str(words), x, y, size, colour, bold, anchor)
        if self._mirrored:
            self._texts.append(text)
        else:
            self._write(text)

    def _write(self, text: _Text) -> None:
        place = round(text.x, 1), round(text.y + text.size * 0.345, 1)
        self.svg.write(
            text.words, *place, round(text.size, 1), text.colour, bold=text.bold, anchor=text.anchor
        )

    def chip(
        self, words: object, outline: str, x: float, y: float, size: float, colour: str, look: Look
    ) -> None:
        """A shape with a word at its middle."""
        filled = look == "filled"
        fill, edge = (GREY, GREY) if look == "grey" else (colour if filled else WHITE, colour)
        self.shape(outline, fill, edge, dashed=look == "dashed")
        self.text(words, x, y, size, WHITE if filled else MUTED if look == "dashed" else INK, bold=filled)

    def tile(self, mark: Mark, x: float, y: float, side: float, look: Look) -> None:
        """A lettered square around this point."""
        square = box(x - side / 2, y - side / 2, side, side, side / 6)
        self.chip(mark.letter, square, x, y, side * 0.72, mark.colour, look)

    def picture(self, width: float, height: float, description: str) -> Markup:
        """As wide as the room that it is given."""
        labels = []
        for text in self._texts:
            turned = text._replace(x=width - text.x, anchor=_OPPOSITE[text.anchor])
            if direction_of(text.words) == "rtl":
                labels.append(_label(turned, width, height))
            else:
                self._write(turned)
        chart = self.svg.markup(
            "chart", round(width, 1), round(height, 1), description, mirrored=self._mirrored
        )
        return _LABELLED.format(chart, Markup().join(labels)) if labels else chart

    def inline(self, width: float, height: float, description: str | None = DECORATIVE) -> Markup:
        """To stand in a line of text of 10 units."""
        return self.svg.markup("key", width, height, description, units_per_em=10)


def _label(text: _Text, width: float, height: float) -> Markup:
    """WeasyPrint cannot join Arabic letters in an SVG, so such words lie over it as HTML."""
    before, align = {"start": (0, "left"), "middle": (0.5, "center"), "end": (1, "right")}[text.anchor]
    room = text_width(text.words, text.size) * 1.5
    style = (
        f"position: absolute; left: {(text.x - before * room) / width:.2%}; width: {room / width:.2%}; "
        f"top: {text.y / height:.2%}; margin-top: -.6em; line-height: 1.2; white-space: nowrap; "
        f"text-align: {align}; font-size: {text.size / 10:g}em; color: {text.colour}; "
        f"font-weight: {700 if text.bold else 400}"
    )
    return Markup('<div aria-hidden="true" dir="rtl" style="{}">{}</div>').format(style, text.words)


def text_width(words: str, size: float) -> float:
    """Roughly, and for bold type too."""
    return width_of(words) * size * 0.54


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The outline of a rectangle."""
    if not radius:
        return f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"
    r, across, down = round(radius, 1), round(width - 2 * radius, 1), round(height - 2 * radius, 1)
    return (
        f"M{x + r:.1f} {y:.1f}h{across}q{r} 0 {r} {r}v{down}q0 {r} {-r} {r}"
        f"h{-across}q{-r} 0 {-r} {-r}v{-down}q0 {-r} {r} {-r}z"
    )


def tile(mark: Mark, look: Look = "filled") -> Markup:
    canvas = Canvas()
    canvas.tile(mark, 6.5, 6.5, 12, look)
    return canvas.inline(13, 13, mark.letter)


def windows(rounds: int, most: int, *, overlap: int = 0) -> list[range]:
    """The rounds in even runs of at most `most`, for charts that would be too wide in one piece."""
    count = max(1, ceil((rounds - overlap) / (most - overlap)))
    step = max(1, ceil((rounds - overlap) / count))
    return [range(1 + at * step, min(rounds, (at + 1) * step + overlap) + 1) for at in range(count)]
