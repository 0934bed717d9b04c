"""Sparing WeasyPrint work that it has done before. A run's pages share most of their words and shapes.

Each shortcut wraps one internal and gives what that would give, so a page looks the same without them. They
are taken only in the releases for which a test shows that.
"""

import re
from collections.abc import Callable
from copy import copy
from functools import lru_cache
from io import StringIO
from itertools import takewhile
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

import tinyhtml5
import weasyprint
from tinyhtml5 import inputstream
from weasyprint import css, draw, html
from weasyprint.draw.text import draw_text
from weasyprint.layout import inline, preferred
from weasyprint.pdf import fonts
from weasyprint.svg import SVG
from weasyprint.text.ffi import ffi, harfbuzz
from weasyprint.text.fonts import get_hb_object_data
from weasyprint.text.line_break import split_first_line

from facilitator.printing.fonts import beyond_our_font

_RELEASES = {weasyprint: "70.", tinyhtml5: "2.1."}
_MOST_LINES, _MOST_FONTS = 5000, 8
_FONT_HEAD = 4096
"""The bytes at the start of a font's file, which hold the checksums of its tables."""
_SHAPES = {"circle", "path", "rect", "text"}
_UNSEEN = {"aria-label", "aria-hidden", "class", "data-shapes", "role"}
_PICTURE = re.compile(
    r'(<svg(?: [\w-]+="[^"]*")*)>'
    r"((?:\s*<(?:circle|path|rect) [^<>]*/>|\s*<text [^<>]*>[^<]*</text>)+\s*)(?=</svg>)"
)
_SVG = "http://www.w3.org/2000/svg"
_TYPE = (
    *(key for key in css.INITIAL_VALUES if key.startswith(("font_", "hyphen"))),
    *("direction", "lang", "letter_spacing", "overflow_wrap", "tab_size", "text_decoration_line"),
    *("white_space", "word_break", "word_spacing"),
)
"""All of a style that the breaking and the glyphs of a line depend on."""

_lines: dict[object, tuple[Any, ...]] = {}
_font_files: dict[object, bytes] = {}
_draw_node = SVG.draw_node
_compute = css.ComputedStyle.__missing__


def replacements() -> list[tuple[object, str, object]]:
    """Each internal's owner and name, and what takes its place."""
    if not all(library.__version__.startswith(release) for library, release in _RELEASES.items()):
        return []
    return [
        (inputstream, "characters_until_regex", _Patterns()),
        (weasyprint, "tinyhtml5", SimpleNamespace(parse=_parse)),
        (html, "HTML_HANDLERS", {**html.HTML_HANDLERS, f"{{{_SVG}}}svg": _unpacked_picture}),
        (draw, "draw_text", _draw_line),
        (fonts, "get_hb_object_data", _font_file),
        (inline, "split_first_line", _first_line),
        (inline, "inline_min_content_width", _least_width),
        (preferred, "split_first_line", _first_line),
        (SVG, "draw_node", _draw_shape),
        (css.ComputedStyle, "__missing__", _property),
    ]


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser files its patterns under the wrong key, and so makes one anew for each attribute."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, among = key
        self[key] = re.compile(f"[{'' if among else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


def _parse(source: Any, **how: object) -> Any:
    """A picture's shapes pass the slow HTML parser and the stylesheets packed into one attribute."""

    def packed(picture: re.Match[str]) -> str:
        shapes = picture[2].encode(errors="replace").hex()
        as_it_is = "url(" in picture[2] or _shapes(shapes) is None
        return picture[0] if as_it_is else f'{picture[1]} data-shapes="{shapes}">'

    if isinstance(source, StringIO):
        source = StringIO(_PICTURE.sub(packed, source.read()))
    return tinyhtml5.parse(source, **how)


@lru_cache(128)
def _shapes(packed: str) -> ElementTree.Element | None:
    try:
        return ElementTree.fromstring(f'<g xmlns="{_SVG}">{bytes.fromhex(packed).decode()}</g>')
    except ElementTree.ParseError:
        return None


def _unpacked_picture(element: Any, *rest: object) -> Any:
    if packed := element.get("data-shapes"):
        element[:] = _shapes(packed)
    return html.handle_svg(element, *rest)


def _type_of(style: Any) -> object:
    if "type" not in vars(style):
        style.type = style.font_config, repr([style[key] for key in _TYPE])
    return style.type


def _first_line(text: str, style: Any, context: Any, *room: object, **how: object) -> tuple[Any, ...]:
    """A text is broken once for each type and width."""
    key = text, _type_of(style), room, *how.items()
    if not (line := _lines.get(key)):
        if len(_lines) > _MOST_LINES:
            _lines.clear()
        line = _lines[key] = split_first_line(text, style, context, *room, **how)
    return copy(line[0]), *line[1:]


def _least_width(context: Any, line: Any, **how: object) -> Any:
    """A line is measured beforehand to see whether it fits beside a float. Below them all, it need not be."""
    if all(shape.position_y + shape.margin_height() < line.position_y for shape in context.excluded_shapes):
        return 0
    return preferred.inline_min_content_width(context, line, **how)


def _draw_line(stream: Any, box: Any, offset: float, overflow: str, ellipsis: object) -> None:
    """A plain line's glyphs are worked out once in a file. After that, only its place and colour are."""
    style, layout = box.style, box.pango_layout
    plain = (style["visibility"], style["text_decoration_line"], overflow) == ("visible", "none", "clip")
    plain = plain and ellipsis == "none" and not layout.justification_spacing
    drawn, key = _drawn_for(stream), (layout.text, _type_of(style))
    # With no font to remember, each line sets its own.
    stream._old_font = None
    if plain and key in drawn:
        stream.set_color(style["color"])
        stream.begin_text()
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
        stream.stream += drawn[key]
        stream.end_text()
        return
    draw_text(stream, box, offset, overflow, ellipsis)
    if plain and box.text.strip() and not beyond_our_font(layout.text) and style["font_size"] > 1:
        after_its_place = takewhile(lambda operator: not operator.endswith(b" Tm"), reversed(stream.stream))
        drawn[key] = list(after_its_place)[:0:-1]


def _drawn_for(stream: Any) -> dict[object, list[bytes]]:
    """Operators name their fonts and states, so they are good for the streams that share those."""
    drawn: dict[object, list[bytes]] = vars(stream._resources).setdefault("drawn", {})
    return drawn


def _draw_shape(svg: Any, node: Any, font_size: float, fill_stroke: bool = True, context: Any = None) -> None:
    """A plain shape, or a picture of such, is drawn once in a file. Then its operators are repeated."""
    whole = node is svg.tree and (node.get("data-shapes"), svg.concrete_width, svg.concrete_height)
    part = node.tag in _SHAPES and node._wrapper.parent is svg.tree._wrapper and not len(node._etree_node)
    plain = whole[0] if whole else part
    looks = tuple(item for item in node.attrib.items() if item[0] not in _UNSEEN) if plain else ()
    if not (plain and fill_stroke) or context or "url(" in str(looks):
        _draw_node(svg, node, font_size, fill_stroke, context)
        return
    stream = svg.stream
    drawn = _drawn_for(stream)
    key = whole, node.tag, node.text, looks, font_size, svg.inner_width, svg.inner_height
    # An empty state makes the stream forget its colours and font, which it would otherwise not set again.
    with stream.stacked():
        pass
    if key in drawn:
        stream.stream += drawn[key]
    else:
        start = len(stream.stream)
        _draw_node(svg, node, font_size)
        drawn[key] = stream.stream[start:]


def _font_file(face: Any) -> bytes:
    """One copy of each. Chinese, Japanese and Korean are faces of one file of 20 MB."""
    blob, length = harfbuzz.hb_face_reference_blob(face), ffi.new("unsigned int *")
    start = harfbuzz.hb_blob_get_data(blob, length)
    key = length[0], length[0] and ffi.unpack(start, min(length[0], _FONT_HEAD))
    harfbuzz.hb_blob_destroy(blob)
    if not (content := _font_files.get(key)):
        if len(_font_files) >= _MOST_FONTS:
            _font_files.clear()
        content = _font_files[key] = get_hb_object_data(face)
    return content


def _property(style: Any, key: str) -> Any:
    """Most properties are set by no rule, and are simply the parent's or the initial ones."""
    names, parent = _SIMPLE.get(key), style.parent_style
    if not names or parent is None or not style.cascaded.keys().isdisjoint(names):
        return _compute(style, key)
    value = style[key] = parent[key] if key in css.INHERITED else css.INITIAL_VALUES[key]
    return value


def _names(key: str) -> tuple[str, ...]:
    logical: Callable[..., str] | None = css.PHYSICAL_FUNCTIONS.get(key)
    return (
        (key, logical(block="ttb", inline="ltr"), logical(block="ttb", inline="rtl")) if logical else (key,)
    )


_SIMPLE = {
    key: _names(key)
    for key in css.INITIAL_VALUES
    if key not in ("display", "float", "page", "position")
    and not key.startswith("text_decoration_")
    and (key in css.INHERITED or key not in css.INITIAL_NOT_COMPUTED)
}
"""The properties that need no computing then, each with the names by which a rule may set it."""
