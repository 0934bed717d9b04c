"""WeasyPrint as a maker of PDFs: by the fast way where its internals are as we know them."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from markupsafe import escape

from facilitator.messages.pdf import NotDrawn, SlowerWay
from facilitator.printing import fonts
from facilitator.printing.job import Job
from facilitator.printing.pdf.every_copy import EveryCopy
from facilitator.printing.pdf.fitting import Fitter
from facilitator.printing.pdf.maker import Maker, Order, Pdf
from facilitator.printing.pdf.renderer import Renderer, complaints

_Result = TypeVar("_Result")
_MOST_COMPLAINTS = 5


class WeasyPrintMaker(Maker):
    name = "WeasyPrint"

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self._renderer = renderer
        self._missing_internal = ""
        self._fast(_cut_fonts_quickly, lambda: None)

    def _fast(self, by_internals: Callable[[], _Result], otherwise: Callable[[], _Result]) -> _Result:
        """An internal that is gone, renamed or given other arguments shows as one of these errors."""
        if not self._missing_internal:
            try:
                return by_internals()
            except (ImportError, AttributeError, TypeError, KeyError) as error:
                self._missing_internal = f"{type(error).__name__}: {error}"[:200]
        return otherwise()

    def make(self, job: Job, order: Order) -> Pdf:
        fitter = job.once(Fitter, self._renderer)
        fitter.fit(order.pieces, lambda share: order.advance(share / 2))
        rest = replace(order, advance=lambda share: order.advance(0.5 + share / 2))

        def shared() -> Pdf:
            from facilitator.printing.pdf.shared_pages import SharedPages

            return job.once(SharedPages, fitter).make(rest)

        def slowly() -> Pdf:
            return job.once(EveryCopy, fitter).make(rest)

        # Tags belong to one page, so a tagged page cannot be shared.
        return slowly() if order.tagged else self._fast(shared, slowly)

    def lacking(self, characters: Sequence[str]) -> set[str]:
        def by_asking_pango() -> set[str]:
            from facilitator.printing.pdf.stamps import has_glyph

            return {character for character in characters if not has_glyph(character, self._blank_page)}

        def by_drawing() -> set[str]:
            with complaints() as heard:
                self._renderer.lay_out_plain(escape(" ".join(characters))).write_pdf()
            return set(characters) & set("".join(heard))

        return self._fast(by_asking_pango, by_drawing)

    @cached_property
    def _blank_page(self) -> Any:
        return self._renderer.lay_out_plain("").pages[0]

    def uses_our_font(self) -> bool:
        document = self._renderer.lay_out_plain("Test")
        with complaints():
            return f"+{fonts.FAMILY}".encode() in document.write_pdf(uncompressed_pdf=True)

    @contextmanager
    def at_work(self, job: Job) -> Iterator[None]:
        # Layout makes a great many objects and keeps them, so that looking for garbage mostly wastes time.
        thresholds = gc.get_threshold()
        gc.set_threshold(50_000, 20, 100)
        try:
            with complaints() as heard:
                yield
        finally:
            gc.set_threshold(*thresholds)
        for complaint in list(dict.fromkeys(heard))[:_MOST_COMPLAINTS]:
            job.warn(NotDrawn(complaint[:200]))
        if self._missing_internal:
            job.warn(SlowerWay(self._missing_internal))


def _cut_fonts_quickly() -> None:
    from facilitator.printing.pdf.stamps import cut_fonts_quickly

    cut_fonts_quickly()
