"""A picture for each concept. None holds a word: its three numbers belong to the points beside it."""

from collections.abc import Callable

from markupsafe import Markup

from facilitator.printing.drawing.canvas import WHITE, box
from facilitator.printing.drawing.icons import ICONS
from facilitator.printing.drawing.pictures import ACCENT, INK
from facilitator.printing.drawing.svg import Svg
from facilitator.session.planning.questions import Concept, ConceptId

_WIDTH, _HEIGHT = 400, 320
# The warm colour is always the other party. It is lighter than the accent, so that grey print parts them too.
_SKY, _PALE, _MID, _DEEP = "#edf5f5", "#cfe4e6", "#7db3b9", "#0d444c"
_WARM, _SAND = "#dd8a3c", "#fbe9cf"


def concept_picture(concept: Concept) -> Markup:
    svg = Svg()
    _fill(svg, box(0, 0, _WIDTH, _HEIGHT, 12), _SKY)
    _DRAWINGS[concept.id](svg)
    return svg.markup("concept", _WIDTH, _HEIGHT, concept.picture)


def _iceberg(svg: Svg) -> None:
    _fill(svg, "M0 104H400V212H0z", _MID)
    _fill(svg, "M0 208H400V308q0 12-12 12H12q-12 0-12-12z", ACCENT)
    _fill(svg, "M78 104H156L176 138L212 176L190 222L168 262L128 298L92 258L58 212L52 150z", _PALE)
    _fill(svg, "M78 104H118L104 184L128 298L92 258L58 212L52 150z", WHITE, opacity=0.55)
    _fill(svg, "M104 184L212 176L190 222L168 262L128 298z", _MID, opacity=0.45)
    _fill(svg, "M268 104H346L374 146L366 208L334 250L300 286L262 246L238 214L214 176L246 140z", _SAND)
    _fill(svg, "M310 104H346L374 146L366 208L334 250L300 286L318 190z", _WARM, opacity=0.45)
    _fill(svg, "M214 176L318 190L300 286L262 246L238 214z", _WARM, opacity=0.2)
    for tip, shade, colour in (
        ("M78 104L94 66L106 72L122 34L140 70L156 104z", "M122 34L140 70L156 104H118z", _PALE),
        ("M268 104L284 74L304 46L320 76L332 70L346 104z", "M304 46L320 76L332 70L346 104H310z", _SAND),
    ):
        _fill(svg, tip, WHITE)
        _fill(svg, shade, colour)
        _line(svg, tip, INK, 2)
    _line(svg, "M1 104H399", INK, 2)
    _line(
        svg,
        "M213 162V140M203 158L196 142M223 158L230 142M213 190V212M206 198L202 208M220 198L224 208",
        WHITE,
        3,
    )
    _numbers(svg, (26, 66), (26, 156), (26, 260))


def _describe(svg: Svg) -> None:
    for step, colour in enumerate((_MID, ACCENT, _DEEP)):
        _fill(svg, box(26 + 116 * step, 240 - 54 * step, 116, 56 + 54 * step), colour)
    _line(svg, "M14 296H386", INK, 2)
    # The eye
    _fill(svg, "M42 196Q84 146 126 196Q84 246 42 196z", WHITE, edge=INK)
    svg.add("circle", cx=84, cy=196, r=17, fill=ACCENT)
    svg.add("circle", cx=84, cy=196, r=7, fill=INK)
    svg.add("circle", cx=90, cy=189, r=3.5, fill=WHITE)
    # The thought, in which only one of three ways is taken
    _fill(
        svg,
        "M168 150a22 22 0 0 1-8-42a25 25 0 0 1 36-27a25 25 0 0 1 42 19a26 26 0 0 1-6 50z",
        WHITE,
        edge=INK,
    )
    svg.add("circle", cx=168, cy=163, r=6, fill=WHITE, stroke=INK, stroke_width=2.5)
    svg.add("circle", cx=156, cy=175, r=3.5, fill=WHITE, stroke=INK, stroke_width=2.5)
    _line(svg, "M200 138Q200 120 177 116M200 138V98", _MID, 3, dashes="1 6")
    _line(svg, "M200 140Q200 118 228 114M220 108L229 114L222 122", _WARM, 4)
    # The scales, which have already tipped
    _line(svg, "M316 34V122M298 122H334M282 36L350 52", INK, 3)
    _line(svg, "M266 72L282 36L298 72M334 88L350 52L366 88", INK, 1.6)
    _fill(svg, "M264 72H300a18 12 0 0 1-36 0z", WHITE, edge=INK)
    _fill(svg, "M332 88H368a18 12 0 0 1-36 0z", _WARM, edge=INK)
    svg.add("circle", cx=316, cy=44, r=4.5, fill=INK)
    _numbers(svg, (84, 268), (200, 214), (316, 160))


def _blame(svg: Svg) -> None:
    _fill(svg, box(0, 0, _WIDTH, _HEIGHT, 12), _DEEP)
    _fill(svg, "M122 196L254 116L262 262L122 206z", _SAND, opacity=0.35)
    svg.add("circle", cx=286, cy=182, r=80, fill=_SAND)
    _person(svg, 286, 228, 1.5, _WARM)
    # What stays in the dark
    _sheet(svg, 204, 22, _DEEP, _MID)
    _icon(svg, "no-speech", 268, 20, 56, _MID)
    _line(svg, "M342 36H374M366 28L374 36L366 44M374 60H342M350 52L342 60L350 68", _MID, 3)
    # The onlooker, who knows their own sheet
    _person(svg, 62, 256, 1.5, _MID)
    _line(svg, "M80 216Q92 218 102 204", _MID, 11)
    _fill(svg, "M96 196H112L122 191V211L112 206H96z", WHITE)
    svg.add("circle", cx=66, cy=84, r=42, fill=WHITE)
    svg.add("circle", cx=62, cy=138, r=5, fill=WHITE)
    _sheet(svg, 48, 60, WHITE, ACCENT)
    _numbers(svg, (286, 262), (172, 46), (102, 116))


def _shock(svg: Svg) -> None:
    _fill(svg, "M126 0H262V320H126z", _SAND)
    _fill(svg, "M36 150V114H26L62 80L98 114H88V150H71V124H53V150z", ACCENT)
    _line(svg, "M24 152H132", ACCENT, 5)
    _line(
        svg,
        "M132 152C170 152 214 140 220 108C226 72 170 78 166 124"
        "C162 176 246 168 240 208C234 250 150 232 152 192"
        "C154 156 214 150 212 196C210 240 176 256 178 222C180 186 232 108 242 138C250 166 186 168 198 204"
        "C206 228 240 236 262 216",
        _WARM,
        5,
    )
    _line(
        svg,
        "M262 216C278 200 278 168 292 168S304 198 316 198S326 132 340 132S348 152 356 152"
        "S358 140 366 140H386",
        ACCENT,
        5,
    )
    _person(svg, 373, 138, 0.62, ACCENT)
    _numbers(svg, (63, 282), (194, 282), (331, 282))


def _majority(svg: Svg) -> None:
    _line(svg, "M14 272H386", INK, 2)
    _fill(svg, "M216 226L244 272H188z", _DEEP)
    _fill(svg, "M30 236V128L116 62L202 128V206z", _PALE)
    _line(svg, "M20 136L116 62L212 136", ACCENT, 6)
    for x, y in ((66, 252), (116, 241), (166, 230)):
        _person(svg, x, y + 6, 1.05, ACCENT)
    _fill(svg, "M30 232L42 229V258L30 261z", _PALE)
    _person(svg, 344, 196, 1.05, _WARM)
    _line(svg, "M26 264L380 185", INK, 9)
    # The whistle
    _fill(svg, "M104 128H146V140H127a15 15 0 1 1-23-12z", _DEEP)
    svg.add("circle", cx=112, cy=141, r=5, fill=_PALE)
    _line(svg, "M120 119V110M130 120L135 112M110 120L105 112", _DEEP, 2.5)
    # The one who is alone has rules too
    svg.add("circle", cx=318, cy=64, r=42, fill=WHITE)
    svg.add("circle", cx=332, cy=114, r=4.5, fill=WHITE)
    _sheet(svg, 300, 40, WHITE, _WARM)
    _numbers(svg, (116, 294), (56, 72), (170, 140))


_DRAWINGS: dict[ConceptId, Callable[[Svg], None]] = {
    "iceberg": _iceberg,
    "describe": _describe,
    "blame": _blame,
    "shock": _shock,
    "majority": _majority,
}


def _fill(svg: Svg, outline: str, colour: str, *, opacity: float | None = None, edge: str = "") -> None:
    stroke = {"stroke": edge, "stroke_width": 2.5, "stroke_linejoin": "round"} if edge else {}
    svg.add("path", d=outline, fill=colour, fill_opacity=opacity, **stroke)


def _line(svg: Svg, way: str, colour: str, width: float, *, dashes: str | None = None, **more: str) -> None:
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    svg.add(
        "path",
        d=way,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
        **rounded,
        **more,
    )


def _icon(svg: Svg, name: str, x: float, y: float, side: float, colour: str) -> None:
    _line(svg, ICONS[name], colour, 3 * 24 / side, transform=f"translate({x} {y}) scale({side / 24:.2f})")


def _person(svg: Svg, x: float, ground: float, size: float, colour: str) -> None:
    place = f"translate({x} {ground}) scale({size})"
    svg.add("path", d="M-19 0V-22a19 19 0 0 1 38 0V0z", fill=colour, transform=place)
    svg.add("circle", cx=0, cy=-56, r=12, fill=colour, transform=place)


def _sheet(svg: Svg, x: float, y: float, paper: str, colour: str) -> None:
    _fill(svg, box(x, y, 37, 48, 4), paper, edge=colour)
    _line(svg, f"M{x + 9} {y + 13}h19m-19 11h19m-19 11h11", colour, 3)


def _numbers(svg: Svg, *places: tuple[float, float]) -> None:
    for number, (x, y) in enumerate(places, 1):
        svg.add("circle", cx=x, cy=y, r=15, fill=WHITE, stroke=INK, stroke_width=2)
        svg.write(number, x, y + 6.3, 18, INK, bold=True)
