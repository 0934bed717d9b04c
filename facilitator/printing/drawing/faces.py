"""Pictures for the choices on children's slips."""

from functools import cache

from markupsafe import Markup

from facilitator.printing.drawing.pictures import ACCENT, INK
from facilitator.printing.drawing.svg import DECORATIVE, Svg
from facilitator.session.answers.items import ITEMS

_FEELINGS = {
    "excited": "M-11 5h22a11 11 0 0 1-22 0zM-12-12q4-3 8 0M4-12q4-3 8 0",
    "calm": "M-9 8q9 7 18 0",
    "confused": "M-8 12l16-4M-12-11h8M4-13q4-4 8 0",
    "worried": "M-10 11q2.5-4 5 0t5 0t5 0t5 0M-12-10l7-3M12-10l-7-3",
    "left-out": "M-9 13q9-9 18 0M12-1q-4 6 0 6t0-6",
    "annoyed": "M-8 12q8-5 16 0M-13-13l9 5M13-13l-9 5",
}
_MOUTHS = (
    "M-10 14q10-13 20 0",
    "M-9 12q9-6 18 0",
    "M-9 10h18",
    "M-10 7q10 9 20 0",
    "M-11 5h22a11 11 0 0 1-22 0z",
)
_QUARTERS = ("", "M0 0V-23A23 23 0 0 1 23 0z", "M0-23A23 23 0 0 1 0 23z", "M0 0V-23A23 23 0 1 1-23 0z")


@cache
def choice_picture(item: str, number: int) -> Markup:
    """A face for a feeling or a liking, a filling circle for how often, and nothing for the other items."""
    svg = Svg()
    line = {"stroke": INK, "stroke_width": 2, "stroke_linecap": "round", "stroke_linejoin": "round"}
    if item in ("feeling", "useful"):
        features = _FEELINGS[ITEMS[item].choices[number - 1]] if item == "feeling" else _MOUTHS[number - 1]
        svg.add("circle", r=23, fill="#fff", **line)
        svg.add("path", d=features, fill="none", **line)
        svg.add("path", d="M-8-5v1.5M8-5v1.5", **line | {"stroke_width": 3.8})
    elif not ITEMS[item].choices:
        svg.add("circle", r=23, fill=ACCENT if number == 5 else "#fff", **line | {"stroke": ACCENT})
        if 1 < number < 5:
            svg.add("path", d=_QUARTERS[number - 1], fill=ACCENT)
    else:
        return Markup()
    return svg.markup("face", 50, 50, DECORATIVE, corner=(-25, -25))
