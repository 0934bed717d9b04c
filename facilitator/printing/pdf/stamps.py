"""WeasyPrint's internals: drawing the text that differs between copies, and finding and cutting fonts.

A stamp uses WeasyPrint's own line breaking and drawing, so that every script comes out as elsewhere.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, NamedTuple

from weasyprint.draw.text import draw_text
from weasyprint.matrix import Matrix
from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, pango
from weasyprint.text.line_break import create_layout, line_size

from facilitator.printing.font_cutting import cut_to_glyphs
from facilitator.wording.direction import direction_of

_LINE_HEIGHT = 1.15
_BASELINE_BELOW_MIDDLE = 0.34
_SHRINK = 0.88
_SMALLEST = 3
_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}


class _Line(NamedTuple):
    layout: Any
    width: float


@dataclass
class Slot:
    """The box that `stamp()` left on a page."""

    name: str
    box: Any
    matrix: Any
    _styles: dict[tuple[float, str, str], Any] = field(default_factory=dict)

    def draw(self, stream: Any, text: str, language: str | None) -> None:
        """Draw the text in the middle of the box's height, as large as fits."""
        box, size = self.box, self.box.style["font_size"]
        direction = direction_of(text) or box.style["direction"]
        while True:
            style = self._style(size, direction, language or box.style["lang"])
            lines = _break(text, style, box.width)
            fits = len(lines) == 1 or len(lines) * size * _LINE_HEIGHT <= box.height
            if size < _SMALLEST or (fits and all(line.width <= box.width + 0.5 for line in lines)):
                break
            size *= _SHRINK
        at_end = (box.style["text_align_all"] == "end") != (box.style["direction"] == "rtl")
        share = _ALIGN.get(box.style["text_align_all"], float(at_end))
        y = box.content_box_y() + (box.height - (len(lines) - 1) * size * _LINE_HEIGHT) / 2
        with stream.stacked():
            stream.transform(*self.matrix.values)
            for line in lines:
                textbox = SimpleNamespace(
                    text=line.layout.text,
                    style=style,
                    pango_layout=line.layout,
                    position_x=box.content_box_x() + (box.width - line.width) * share,
                    position_y=y,
                    baseline=size * _BASELINE_BELOW_MIDDLE,
                )
                draw_text(stream, textbox, 0, "clip", "none")
                y += size * _LINE_HEIGHT

    def _style(self, size: float, direction: str, language: str) -> Any:
        key = (size, direction, language)
        if key not in self._styles:
            style = self._styles[key] = self.box.style.copy()
            style.update(font_size=size, direction=direction, lang=language, white_space="normal")
        return self._styles[key]


def slots_in(box: Any, matrix: Any = None) -> Iterator[Slot]:
    matrix = matrix or Matrix()
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix
    if box.element is not None and (name := box.element.get("data-stamp")) is not None:
        yield Slot(name, getattr(box, "_box", box), matrix)
    else:
        for child in box.all_children():
            yield from slots_in(child, matrix)


def _break(text: str, style: Any, width: float) -> list[_Line]:
    lines = []
    for rest in text.splitlines():
        while rest:
            layout = create_layout(rest, style, None, width, 0)
            # A word is split only once the type is small: before that, shrinking reads better.
            if style["font_size"] < 12:
                pango.pango_layout_set_wrap(layout.layout, pango.PANGO_WRAP_WORD_CHAR)
            line, resume = layout.get_first_line()
            encoded, rest = rest.encode(), ""
            if resume:
                layout.set_text(encoded[:resume].decode().rstrip())
                line, rest = layout.get_first_line()[0], encoded[resume:].decode()
            lines.append(_Line(layout, line_size(line, style)[0]))
    return lines


def cut_fonts_quickly() -> None:
    """Without the system's HarfBuzz-Subset, WeasyPrint takes seconds for each font of each file."""

    def subset(font: Any, to_unicode: Mapping[int, str], *_: object, **__: object) -> None:
        # A font that is left whole still prints.
        with suppress(AttributeError):
            font.file_content, font.index = cut_to_glyphs(font.file_content, font.index, to_unicode), 0

    Font.subset = subset


def has_glyph(character: str, page: Any) -> bool:
    """Whether any font on this computer can draw it, in the style of this page."""
    style = page._page_box.children[0].style
    layout = create_layout(character, style, None, None, 0)
    run = layout.get_first_line()[0].runs
    while run != ffi.NULL:
        glyphs = run.data.glyphs
        for info in glyphs.glyphs[0 : glyphs.num_glyphs]:
            if info.glyph != pango.PANGO_GLYPH_EMPTY and info.glyph & pango.PANGO_GLYPH_UNKNOWN_FLAG:
                return False
        run = run.next
    return True
