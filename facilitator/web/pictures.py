"""The paper's pictures, made fit for a screen, and the few that only a screen needs."""

from functools import cache

import segno
from markupsafe import Markup

from facilitator.printing.drawing.icons import ICONS
from facilitator.printing.drawing.svg import DECORATIVE, Svg

_ICONS = ICONS | {
    "expand": "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6",
    "more": "M4 6h16M4 12h16M4 18h16",
    "pause": "M8.5 5v14M15.5 5v14",
    "play": "M7 4l13 8l-13 8z",
    "swap": "M4 8h16M16 4l4 4l-4 4M20 16H4M8 12l-4 4l4 4",
}


@cache
def icon(name: str) -> Markup:
    """Drawn in the colour and size of the text around it."""
    return outline(name, _ICONS[name])


def outline(name: str, path: str) -> Markup:
    """An icon of any path, in a box of 24 by 24."""
    svg = Svg()
    svg.add("path", d=path)
    return svg.markup(f"icon icon-{name}", 24, 24, DECORATIVE)


@cache
def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, border=3, light="#fff"))
