"""Documents as PDFs. Each distinct page is laid out once in a run, and drawn once in a file."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any

import pydyf
from weasyprint.document import DocumentMetadata

from facilitator.printing.document import Layout, Piece
from facilitator.printing.job import Job
from facilitator.printing.pdf.missing_glyphs import WRITING_LINE, MissingGlyphs
from facilitator.printing.pdf.renderer import Renderer
from facilitator.printing.pdf.stamps import Slot, slots_in

# Large print starts at 17 pt, so that its one step still leaves 16.
_SCALES = (1, 0.945, 0.89, 0.84, 0.79, 0.74)


@dataclass(frozen=True)
class _Laid:
    document: Any
    slots: list[list[Slot]]
    """By page."""


class PdfForm:
    def __init__(self, job: Job, renderer: Renderer) -> None:
        self._job = job
        self._renderer = renderer
        self._laid: dict[Layout, _Laid] = {}
        self.missing = MissingGlyphs(job, renderer.unprintable)
        # The same character is drawn differently in Chinese and in Japanese.
        self._name_languages = {
            person.name: person.language for person in job.plan.people if person.language in ("zh", "ja")
        }

    def write(
        self, title: str, pieces: Sequence[Piece], single_sided: bool, advance: Callable[[float], None]
    ) -> tuple[bytes, int]:
        """The file and its number of pages. `advance` is told which share of the work is done."""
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
            self._stamp(stream, scale, slots, {"page": f"Page {len(under)} of {len(pages)}", **stamps})
            advance(0.5 + len(under) / len(pages) / 2)

        def finish(_: object, pdf: Any) -> None:
            for background in backgrounds.values():
                pdf.add_object(background)
            for number, background in zip(pdf.pages["Kids"][::3], under, strict=True):
                page = pdf.objects[number]
                page["Contents"] = pydyf.Array([background.reference, page["Contents"]])
            preferences = {"PrintScaling": "/None", **({"Duplex": "/Simplex"} if single_sided else {})}
            pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)

        self._lay_out_new(pieces, lambda share: advance(share / 2))
        for piece in pieces:
            laid = self._laid[piece.layout]
            for at, page in enumerate(laid.document.pages):
                pages.append(copy(page))
                pages[-1].paint = partial(paint, page, laid.slots[at], piece.stamps)
                if piece.bookmark and at == 0:
                    pages[-1].bookmarks = [(1, piece.bookmark, (0, 0), "closed"), *page.bookmarks]
        document = self._laid[pieces[0].layout].document.copy(pages)
        document.metadata = DocumentMetadata(title=title, lang=pieces[0].layout.language)
        return document.write_pdf(finisher=finish), len(pages)

    def _lay_out_new(self, pieces: Sequence[Piece], advance: Callable[[float], None]) -> None:
        alike: dict[object, list[Layout]] = {}
        for layout in dict.fromkeys(piece.layout for piece in pieces if piece.layout not in self._laid):
            kind = (layout.name, layout.language) if layout.most_pages else layout
            alike.setdefault(kind, []).append(layout)
        for done, layouts in enumerate(alike.values(), 1):
            self._lay_out_alike(layouts)
            advance(done / len(alike))

    def _lay_out_alike(self, layouts: Sequence[Layout]) -> None:
        """At the largest size of type at which all of them fit, so that they still look alike."""
        job = self._job
        scales = _SCALES[:2] if job.plan.large_print else _SCALES
        for scale in scales:
            for layout in layouts:
                laid = self._laid[layout] = self._lay_out(layout, scale)
                if layout.most_pages and len(laid.document.pages) > layout.most_pages:
                    if scale != scales[-1]:
                        break
                    job.warn(
                        f"The {layout.name.replace('-', ' ')} has so much text that it runs on to a further "
                        "page. If you can, shorten the title, the house rule or your own template."
                    )
            else:
                return

    def _lay_out(self, layout: Layout, scale: float) -> _Laid:
        job = self._job
        html = job.wrap("", [(layout, self.missing.mend(layout.body, is_html=True))])
        styles = [job.paper_css(), *map(job.templates.stylesheet, ("print", *layout.styles, "custom"))]
        document = self._renderer.lay_out(html, [*styles, f"body {{ font-size: {scale}rem }}"])
        stamped = "data-stamp" in layout.body
        return _Laid(document, [list(slots_in(page._page_box)) if stamped else [] for page in document.pages])

    def _stamp(self, stream: Any, scale: float, slots: list[Slot], stamps: Mapping[str, str]) -> None:
        if slots:
            stream.transform(a=scale, d=scale)
        for slot in slots:
            text = self.missing.mend(stamps.get(slot.name, ""))
            has_own_line = text == WRITING_LINE and slot.box.border_bottom_width
            if text and not has_own_line:
                slot.draw(stream, text, self._name_languages.get(text))
