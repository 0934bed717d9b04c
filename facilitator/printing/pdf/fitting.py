"""Laying out each distinct page once in a run, in type that is small enough for it to fit."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from facilitator.printing.document import Layout, Piece
from facilitator.printing.job import Job
from facilitator.printing.pdf.renderer import Renderer

# Large print starts at 17 pt, so that its one step still leaves 16. browser.html takes the same steps.
_SCALES = (1, 0.945, 0.89, 0.84, 0.79, 0.74)


class Fitted(NamedTuple):
    document: Any
    """With its stamps blank."""
    scale: float


class Fitter:
    def __init__(self, job: Job, renderer: Renderer) -> None:
        self._job = job
        self._renderer = renderer
        self._fitted: dict[Layout, Fitted] = {}

    def __getitem__(self, layout: Layout) -> Fitted:
        return self._fitted[layout]

    def fit(self, pieces: Sequence[Piece], advance: Callable[[float], None]) -> None:
        alike: dict[object, list[Layout]] = {}
        for layout in dict.fromkeys(piece.layout for piece in pieces if piece.layout not in self._fitted):
            kind = (layout.name, layout.language) if layout.most_pages else layout
            alike.setdefault(kind, []).append(layout)
        for done, layouts in enumerate(alike.values(), 1):
            self._fit_alike(layouts)
            advance(done / len(alike))

    def _fit_alike(self, layouts: Sequence[Layout]) -> None:
        """At the largest size of type at which all of them fit, so that they still look alike."""
        scales = _SCALES[:2] if self._job.plan.large_print and not layouts[0].hers else _SCALES
        for scale in scales:
            for layout in layouts:
                document = self.lay_out(layout, layout.body, scale)
                self._fitted[layout] = Fitted(document, scale)
                if self._runs_over(layout) and scale != scales[-1]:
                    break
            else:
                return

    def _runs_over(self, layout: Layout) -> bool:
        return bool(layout.most_pages and len(self[layout].document.pages) > layout.most_pages)

    def runs_over(self, pieces: Sequence[Piece]) -> frozenset[str]:
        """The templates that are too long even in the smallest type."""
        return frozenset(piece.layout.name for piece in pieces if self._runs_over(piece.layout))

    def keep_only(self, pieces: Sequence[Piece]) -> None:
        """A page that is laid out holds megabytes."""
        self._fitted = {piece.layout: self[piece.layout] for piece in pieces if piece.layout in self._fitted}

    def lay_out(self, layout: Layout, body: str, scale: float, *more_css: str) -> Any:
        job = self._job
        styles = [job.paper_css(), *map(job.templates.stylesheet, ("print", *layout.styles, "custom"))]
        html = job.wrap("", [(layout, body)])
        return self._renderer.lay_out(html, [*styles, f"body {{ font-size: {scale}rem }}", *more_css])
