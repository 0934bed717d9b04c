"""WeasyPrint's fast way: each distinct page is drawn once in a file, and its copies are stamped."""

from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Any

import pydyf

from facilitator.printing.document import Layout
from facilitator.printing.job import Job
from facilitator.printing.pdf.finishing import bookmark, finish, pages_of
from facilitator.printing.pdf.fitting import Fitter
from facilitator.printing.pdf.maker import Order, Pdf
from facilitator.printing.pdf.missing_glyphs import WRITING_LINE
from facilitator.printing.pdf.stamps import Slot, slots_in
from facilitator.printing.stamping import name_languages, page_number


class SharedPages:
    def __init__(self, job: Job, fitter: Fitter) -> None:
        self._job = job
        self._fitter = fitter
        self._slots: dict[Layout, list[list[Slot]]] = {}
        """By page."""

    def make(self, order: Order) -> Pdf:
        pages: list[Any] = []
        backgrounds: dict[Any, Any] = {}
        under: list[Any] = []

        def paint(page: Any, slots: list[Slot], stamps: Mapping[str, str], stream: Any, scale: float) -> None:
            if page not in backgrounds:
                background = backgrounds[page] = stream.clone()
                with background.stacked():
                    background.transform(d=-1, f=page.height * scale)
                    page.paint(background, scale)
            under.append(backgrounds[page])
            self._stamp(
                stream, scale, slots, {"page": page_number(len(under), len(pages), self._job.voice), **stamps}
            )
            order.advance(len(under) / len(pages))

        def lay_under(pdf: Any) -> None:
            for background in backgrounds.values():
                pdf.add_object(background)
            for page, background in zip(pages_of(pdf), under, strict=True):
                page["Contents"] = pydyf.Array([background.reference, page["Contents"]])

        for piece in order.pieces:
            for at, page in enumerate(self._fitter[piece.layout].document.pages):
                pages.append(copy(page))
                pages[-1].paint = partial(paint, page, self._slots_of(piece.layout)[at], piece.stamps)
                if at == 0:
                    bookmark(pages[-1], piece)
        return finish(self._fitter[order.pieces[0].layout].document, pages, order, lay_under)

    def _slots_of(self, layout: Layout) -> list[list[Slot]]:
        if layout not in self._slots:
            stamped, pages = "data-stamp" in layout.body, self._fitter[layout].document.pages
            self._slots[layout] = [list(slots_in(page._page_box)) if stamped else [] for page in pages]
        return self._slots[layout]

    def _stamp(self, stream: Any, scale: float, slots: list[Slot], stamps: Mapping[str, str]) -> None:
        if slots:
            stream.transform(a=scale, d=scale)
        for slot in slots:
            text = stamps.get(slot.name, "")
            has_own_line = text == WRITING_LINE and slot.box.border_bottom_width
            if text and not has_own_line:
                slot.draw(stream, text, self._job.once(name_languages).get(text))
