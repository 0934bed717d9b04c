"""The one writer of SVG.

It writes no `style` attribute, which the live pages' content security policy would refuse.
"""

from typing import Literal

from markupsafe import Markup, escape

Anchor = Literal["start", "middle", "end"]

DECORATIVE = None
"""In place of a text alternative, for a picture that adds nothing to the words beside it."""


class Svg:
    """Shapes lie lowest, in the order in which their styles were first used, and the rest above in order."""

    def __init__(self) -> None:
        self._shapes: dict[str, list[str]] = {}
        self._elements: list[str] = []

    def shape(
        self, outline: str, fill: str = "none", stroke: str = "none", width: float = 0.7, dashes: str = ""
    ) -> None:
        """Shapes of one style share a path, since WeasyPrint pays for each element."""
        edge = {} if stroke == "none" else {"stroke": stroke, "stroke_width": width}
        style = _attributes(fill=fill, **edge, stroke_dasharray=dashes or None)
        self._shapes.setdefault(style, []).append(outline)

    def add(self, tag: str, **attributes: object) -> None:
        """An element of its own. `stroke_width` is written as `stroke-width`, and None is left out."""
        self._elements.append(f"<{tag}{_attributes(**attributes)}/>")

    def write(
        self,
        words: object,
        x: float,
        y: float,
        size: float,
        colour: str,
        *,
        bold: bool = False,
        anchor: Anchor = "middle",
    ) -> None:
        """`y` is the baseline. WeasyPrint cannot set Arabic here, so players' words belong in the HTML."""
        style = _attributes(
            x=x,
            y=y,
            font_size=size,
            fill=colour,
            font_weight=700 if bold else None,
            text_anchor=None if anchor == "middle" else anchor,
        )
        self._elements.append(f"<text{style}>{escape(words)}</text>")

    def markup(
        self,
        kind: str,
        width: float,
        height: float,
        alternative: str | None,
        *,
        units_per_em: float | None = None,
        corner: tuple[float, float] = (0, 0),
        mirrored: bool = False,
    ) -> Markup:
        """The picture, with `kind` as its class. Without `units_per_em`, a stylesheet gives it its size.

        `mirrored` turns the shapes from left to right, and leaves all else where it is.
        """
        root = _attributes(
            class_=kind,
            role="img" if alternative else None,
            aria_label=alternative or None,
            aria_hidden="true" if alternative is DECORATIVE else None,
            width=units_per_em and f"{width / units_per_em:.3f}em",
            height=units_per_em and f"{height / units_per_em:.3f}em",
            viewBox=f"{corner[0]:g} {corner[1]:g} {width:g} {height:g}",
            font_family="FiraGO, sans-serif",
            text_anchor="middle",
            direction="ltr",
        )
        shapes = "".join(f'<path{style} d="{"".join(parts)}"/>' for style, parts in self._shapes.items())
        if mirrored:
            shapes = f'<g transform="matrix(-1 0 0 1 {width:g} 0)">{shapes}</g>'
        return Markup(f"<svg{root}>{shapes}{''.join(self._elements)}</svg>")


def _attributes(**values: object) -> str:
    written = ""
    for name, value in values.items():
        if value is not None:
            text = f"{value:g}" if isinstance(value, float) else escape(value)
            written += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    return written
