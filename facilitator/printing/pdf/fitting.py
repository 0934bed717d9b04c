"""Laying out each distinct page once in a run, in type that is small enough for it to fit."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from facilitator.printing.document import Layout, Piece
from facilitator.printing.job import Job
from facilitator.printing.pdf.renderer import Renderer

# Large print starts at 17 pt, so that its one step still leaves 16. browser.html takes the same steps.
_SCALES = (1, 0.945, 0.89, 0.84, 0.79, 0.74)
_MOST_TOGETHER = 48
_FOR_ITSELF = re.compile(r'running-foot|<[^<>]* (?:id|name)="')
"""What belongs to a whole HTML page: a foot that is on every sheet of it, and anchors."""


class Fitted(NamedTuple):
    document: Any
    """With its stamps blank."""
    scale: float


class Fitter:
    def __init__(self, job: Job, renderer: Renderer) -> None:
        self._job = job
        self._renderer = renderer
        self._fitted: dict[Layout, Fitted] = {}
        self._lasting: set[Layout] = set()
        """Those that a later volume is likely to need too."""

    def __getitem__(self, layout: Layout) -> Fitted:
        return self._fitted[layout]

    def fit(self, pieces: Sequence[Piece], advance: Callable[[float], None]) -> None:
        alike: dict[object, list[Layout]] = {}
        new = Counter(piece.layout for piece in pieces if piece.layout not in self._fitted)
        self._lasting.update(layout for layout, copies in new.items() if layout.most_pages or copies > 1)
        for at, layout in enumerate(new):
            kind = layout.name, layout.language, None if layout.most_pages else at // _MOST_TOGETHER
            alike.setdefault(kind, []).append(layout)
        for done, layouts in enumerate(alike.values(), 1):
            self._fit_alike(layouts)
            advance(done / len(alike))

    def _fit_alike(self, layouts: Sequence[Layout]) -> None:
        """At the largest size of type at which all of them fit, so that they still look alike."""
        scales = _SCALES[:2] if self._job.plan.large_print and not layouts[0].hers else _SCALES
        for scale in scales:
            for batch in self._batches(layouts):
                for layout, document in zip(batch, self._lay_out_together(batch, scale), strict=True):
                    self._fitted[layout] = Fitted(document, scale)
                if any(map(self._runs_over, batch)) and scale != scales[-1]:
                    break
            else:
                return

    def _batches(self, layouts: Sequence[Layout]) -> Iterator[list[Layout]]:
        """Sections of one HTML page share their computed styles, which saves a fifth of time and memory."""
        batches: dict[object, list[Layout]] = {}
        for at, layout in enumerate(layouts):
            # The first tries a size for the rest. A user's templates may count pages, or repeat on each.
            # One that flows and is kept would keep its whole batch in memory.
            alone = not at if layout.most_pages else layout in self._lasting
            alone = alone or bool(self._job.plan.templates or _FOR_ITSELF.search(layout.body))
            batches.setdefault(at if alone else replace(layout, body=""), []).append(layout)
        yield from batches.values()

    def _lay_out_together(self, layouts: Sequence[Layout], scale: float) -> list[Any]:
        if len(layouts) == 1:
            return [self.lay_out(layouts[0], layouts[0].body, scale)]
        html, numbers = self._job.wrap("", [(layout, layout.body) for layout in layouts]), count()
        html = re.sub('<section(?= class="piece )', lambda _: f'<section id="piece-{next(numbers)}"', html)
        whole = self._renderer.lay_out(html, self._styles(layouts[0], scale))
        pages: dict[str, list[Any]] = {}
        piece = ""
        for page in whole.pages:
            piece, page.anchors = next(iter(page.anchors), piece), {}
            pages.setdefault(piece, []).append(page)
        return [whole.copy(own) for own in pages.values()]

    def _runs_over(self, layout: Layout) -> bool:
        return bool(layout.most_pages and len(self[layout].document.pages) > layout.most_pages)

    def runs_over(self, pieces: Sequence[Piece]) -> frozenset[str]:
        """The templates that are too long even in the smallest type."""
        return frozenset(piece.layout.name for piece in pieces if self._runs_over(piece.layout))

    def keep_only(self, pieces: Sequence[Piece]) -> None:
        """A page that is laid out holds megabytes."""
        kept = (piece.layout for piece in pieces if piece.layout in self._lasting)
        self._fitted = {layout: self[layout] for layout in kept if layout in self._fitted}

    def lay_out(self, layout: Layout, body: str, scale: float, *more_css: str) -> Any:
        html = self._job.wrap("", [(layout, body)])
        return self._renderer.lay_out(html, [*self._styles(layout, scale), *more_css])

    def _styles(self, layout: Layout, scale: float) -> list[str]:
        sheets = map(self._job.templates.stylesheet, ("print", *layout.styles, "custom"))
        return [self._job.paper_css(), *sheets, f"body {{ font-size: {scale}rem }}"]
