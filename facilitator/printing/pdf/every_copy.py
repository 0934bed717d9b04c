"""WeasyPrint's slow way, by its public API: each stamped copy is laid out with its own text in place."""

from copy import copy
from itertools import count
from typing import Any

from markupsafe import Markup

from facilitator.printing.document import Piece
from facilitator.printing.job import Job
from facilitator.printing.pdf import tags
from facilitator.printing.pdf.finishing import bookmark, finish
from facilitator.printing.pdf.fitting import Fitter
from facilitator.printing.pdf.maker import Order, Pdf
from facilitator.printing.stamping import name_languages, page_number_css, stamped
from facilitator.wording.catalogue import Translator
from facilitator.wording.direction import direction_of

_SHRINK, _MOST_TRIES = 0.8, 9
_SPLIT_WORDS_BELOW = 0.5
# A table grows with a word that is too long, and the marks at both ends show whether the text took one line.
_FILLING = Markup(
    '<span id="stamp-room-{at}" class="room">'
    '<span id="stamp-text-{at}" class="text" style="{style}">'
    '<span id="stamp-start-{at}"></span><bdi dir="{direction}"{language}>{text}</bdi>'
    '<span id="stamp-end-{at}"></span></span></span>'
)
# In the page's margin, the foot is left out of the tags, and can count pages.
_CSS = """
.stamp > .room { display: block; height: 100% }
.stamp > .room > .text {
  display: table; width: 100%; line-height: 1.15; white-space: normal;
  position: relative; top: 50%; transform: translateY(-50%);
}
html .running-foot { position: running(foot); bottom: auto }
@page { @bottom-left { content: element(foot); width: 100%; vertical-align: top; padding-top: 3.3mm } }
"""


class EveryCopy:
    def __init__(self, job: Job, fitter: Fitter) -> None:
        self._job = job
        self._fitter = fitter
        self._laid: dict[object, Any] = {}

    def make(self, order: Order) -> Pdf:
        total = sum(len(self._fitter[piece.layout].document.pages) for piece in order.pieces)
        pages: list[Any] = []
        languages: list[str] = []
        for piece in order.pieces:
            before = len(pages)
            numbering = (
                _numbering(before, total, self._job.voice) if 'data-stamp="page"' in piece.layout.body else ""
            )
            pages += map(copy, self._document(piece, numbering, order.tagged).pages)
            bookmark(pages[before], piece)
            languages += [piece.layout.language] * (len(pages) - before)
            order.advance(min(1, len(pages) / total))
        for page in pages:
            page.anchors = {name: at for name, at in page.anchors.items() if not name.startswith("stamp-")}
        first = self._fitter[order.pieces[0].layout].document
        return finish(first, pages, order, lambda pdf: tags.mend(pdf, languages) if order.tagged else None)

    def _document(self, piece: Piece, numbering: str, tagged: bool) -> Any:
        if not (piece.stamps or numbering or tagged):
            return self._fitter[piece.layout].document
        if piece.stamps:
            return self._with_stamps_fitted(piece, numbering, tagged)
        key = piece.layout, numbering, tagged
        if key not in self._laid:
            self._laid[key] = self._with_stamps_fitted(piece, numbering, tagged)
        return self._laid[key]

    def _with_stamps_fitted(self, piece: Piece, numbering: str, tagged: bool) -> Any:
        sizes: dict[int, float] = {}
        for _ in range(_MOST_TRIES):
            body = self._body(piece, sizes)
            body = tags.with_titles(body) if tagged else body
            document = self._fitter.lay_out(
                piece.layout, body, self._fitter[piece.layout].scale, _CSS, numbering
            )
            if not (too_large := _overflowing(document)):
                break
            sizes |= {at: sizes.get(at, 1) * _SHRINK for at in too_large}
        return document

    def _body(self, piece: Piece, sizes: dict[int, float]) -> str:
        places = count()

        def fill(text: str) -> str:
            at = next(places)
            size = sizes.get(at, 1)
            style = f"font-size: {size:.3f}em"
            style += "; display: block; word-break: break-all" if size < _SPLIT_WORDS_BELOW else ""
            direction = direction_of(text) or piece.layout.direction
            language = self._job.once(name_languages).get(text)
            attribute = Markup(' lang="{}"').format(language) if language else ""
            return _FILLING.format(at=at, style=style, direction=direction, language=attribute, text=text)

        return stamped(piece, fill)


def _numbering(before: int, total: int, t: Translator) -> str:
    number = page_number_css(f'"{total}"', t)
    first_page = f"@page :first {{ counter-reset: page {before + 1} }}"
    return f'{first_page} [data-stamp="page"]::after {{ content: {number} }}'


def _overflowing(document: Any) -> list[int]:
    """A page's anchors are the only measurements that the public API gives."""
    boxes = {name: box for page in document.pages for name, box in page.anchors.items()}
    too_large = []
    for at in (int(name.rpartition("-")[2]) for name in boxes if name.startswith("stamp-room-")):
        room, text, start, end = (boxes[f"stamp-{part}-{at}"] for part in ("room", "text", "start", "end"))
        wider, taller = (abs(text[n + 2] - text[n]) > abs(room[n + 2] - room[n]) + 0.5 for n in (0, 1))
        if wider or (taller and abs(start[1] - end[1]) > 1):
            too_large.append(at)
    return too_large
