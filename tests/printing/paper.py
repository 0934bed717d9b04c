"""Reading printed pages back, with a library that had no part in writing them."""

import ctypes
from contextlib import closing
from dataclasses import dataclass
from zlib import crc32

import pypdfium2 as pdfium
import pytest

from facilitator.printing.job import Job
from facilitator.printing.pdf.browser_places import browsers
from facilitator.printing.pdf.maker import MakerFailed
from facilitator.printing.write import build, write_documents
from facilitator.wording.terminal import as_text
from tests.support import ROOT, needs

MM = 72 / 25.4
_ACCENT = (0x14, 0x60, 0x6A)
needs_pdfs = pytest.mark.usefixtures("pdf_maker")


@dataclass
class Page:
    text: str
    size: tuple[float, float]
    letters: list[tuple[str, tuple[float, float, float, float], float]]
    """Each with its box (left, bottom, right, top) and its size in points."""
    framed: list[str]
    """The text on each card that has the winner's frame, from left to right."""
    ink: float
    inked: tuple[float, float, float, float]
    """The white border around everything on the page, in millimetres."""

    def place_of(self, words):
        at = "".join(letter for letter, _, _ in self.letters).index(words.replace(" ", ""))
        return tuple(round(edge) for edge in self.letters[at][1][:2])


def write(folder, state, *documents, **options):
    return write_documents(state, documents, folder, folder=folder, **options)


def needs_a_browser():
    try:
        return browsers()[0]
    except MakerFailed:
        needs("Chromium")


def notes(run):
    """The warnings of what was written, or of a job, as a terminal shows them."""
    return [as_text(warning) for warning in run.warnings]


def pieces(state, document, folder=ROOT):
    """A document before it is laid out."""
    return build(document, Job(state, folder)).pieces


def pieces_with_parts(document):
    """Its own, and those of the further files that it has for circuits, tables or languages."""
    return [*document.pieces, *(piece for part in document.parts.values() for piece in part)]


def texts(path):
    with closing(pdfium.PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def whole_text(path):
    return " ".join(texts(path))


def metadata(path):
    with closing(pdfium.PdfDocument(path)) as pdf:
        return [*pdf.get_metadata_dict().values(), *(entry.get_title() for entry in pdf.get_toc())]


def looks(path):
    """Each page's text, and a digest of its picture."""
    with closing(pdfium.PdfDocument(path)) as pdf:
        return list(
            zip(texts(path), [crc32(page.render(1.5).to_pil().tobytes()) for page in pdf], strict=True)
        )


def font_names(path):
    with closing(pdfium.PdfDocument(path)) as pdf:
        kinds = [pdfium.raw.FPDF_PAGEOBJ_TEXT]
        return {text.get_font().get_base_name() for page in pdf for text in page.get_objects(kinds)}


def pages(path):
    with closing(pdfium.PdfDocument(path)) as pdf:
        return [_read(page) for page in pdf]


def _read(page):
    text = page.get_textpage()
    picture = page.render(grayscale=True).to_pil().point(lambda grey: 255 - grey)
    left, top, right, bottom = picture.getbbox()
    frames = sorted(shape.get_bounds() for shape in page.get_objects() if _is_winners_frame(shape))
    return Page(
        text=" ".join(text.get_text_bounded().split()),
        size=page.get_size(),
        letters=[
            (letter, text.get_charbox(at), _size(text, at))
            for at in range(text.count_chars())
            if (letter := chr(pdfium.raw.FPDFText_GetUnicode(text, at))).strip()
        ],
        framed=["".join(text.get_text_bounded(*frame).split()) for frame in frames],
        ink=sum(grey * count for grey, count in enumerate(picture.histogram()))
        / (255 * picture.width * picture.height),
        inked=(left / MM, top / MM, (picture.width - right) / MM, (picture.height - bottom) / MM),
    )


def _size(text, at):
    matrix = pdfium.raw.FS_MATRIX()
    pdfium.raw.FPDFText_GetMatrix(text, at, matrix)
    return pdfium.raw.FPDFText_GetFontSize(text, at) * abs(matrix.a)


def _is_winners_frame(shape):
    colour = [ctypes.c_uint() for _ in range(4)]
    pdfium.raw.FPDFPageObj_GetStrokeColor(shape, *colour)
    left, bottom, right, top = shape.get_bounds()
    is_card = shape.type == pdfium.raw.FPDF_PAGEOBJ_PATH and 25 < right - left < (top - bottom) / 1.15
    return is_card and tuple(part.value for part in colour[:3]) == _ACCENT
