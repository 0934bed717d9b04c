"""Tagged PDFs, read back as a screen reader would be given them."""

import ctypes
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

from facilitator.wording.catalogue import translator
from tests.debrief.small_session import played
from tests.printing.paper import needs_a_browser, texts, write
from tests.support import planned


class Element(NamedTuple):
    tag: str
    language: str
    words: str
    """A picture's alternative, or all the text inside."""


def string(read, *of):
    buffer = ctypes.create_string_buffer(1 << 14)
    return buffer_text(buffer, read(*of, buffer, len(buffer)))


def buffer_text(buffer, length):
    return buffer.raw[:length].decode("utf-16-le").rstrip("\0")


def elements(path):
    """In reading order."""
    with closing(pdfium.PdfDocument(path)) as pdf:
        assert raw.FPDFCatalog_IsTagged(pdf)
        return [element for page in pdf for element in _on(page)]


def _on(page):
    marked, letters, tree = {}, page.get_textpage(), raw.FPDF_StructTree_GetForPage(page)
    for run in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        buffer = ctypes.create_string_buffer(1 << 12)
        length = raw.FPDFTextObj_GetText(
            run, letters, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), len(buffer)
        )
        marked.setdefault(raw.FPDFPageObj_GetMarkedContentID(run), []).append(buffer_text(buffer, length))

    def walk(node):
        words, below = [], []
        for at in range(raw.FPDF_StructElement_CountChildren(node)):
            if child := raw.FPDF_StructElement_GetChildAtIndex(node, at):
                below += (inner := walk(child))
                words.append(inner[0].words)
            elif (mark := raw.FPDF_StructElement_GetChildMarkedContentID(node, at)) >= 0:
                words.append("".join(marked.get(mark, ())))
        tag, language = (
            string(raw.FPDF_StructElement_GetType, node),
            string(raw.FPDF_StructElement_GetLang, node),
        )
        said = string(raw.FPDF_StructElement_GetAltText, node) if tag == "Figure" else " ".join(words)
        return [Element(tag, language, " ".join(said.split())), *below]

    tops = [
        raw.FPDF_StructTree_GetChildAtIndex(tree, at) for at in range(raw.FPDF_StructTree_CountChildren(tree))
    ]
    read = [element for top in tops if top for element in walk(top)]
    raw.FPDF_StructTree_Close(tree)
    return read


def words_of(read, *tags):
    return [element.words for element in read if element.tag in tags]


@pytest.mark.parametrize("maker", ["weasyprint", "browser"])
def test_a_tables_sheet_is_read_in_order_with_its_pictures_in_words(tmp_path, maker):
    if maker == "browser":
        needs_a_browser()
    written = write(tmp_path, planned(6), "table-sheet", tagged=True, pdf_with=maker)
    assert [(file.path.name, file.pages) for file in written.files] == [
        ("table-sheet-1.pdf", 1),
        ("table-sheet-2.pdf", 1),
    ]
    read = elements(written.files[0].path)
    assert words_of(read, "H1", "H3") == [
        "Quick Tricks",
        "Deal",
        "Know the cards",
        "Play a trick",
        "Who wins it?",
        "Keep going",
    ]
    tricks = [words for words in words_of(read, "Figure") if words.startswith("Card 1: ")]
    assert [words.endswith("wins.") for words in tricks] == [True, True, False, False]


def test_each_page_is_tagged_with_its_own_language(tmp_path):
    write(tmp_path, planned(6, languages=("de", "fr"), sheets="per-table"), "rule-sheets", tagged=True)
    sheets = [element for element in elements(tmp_path / "rule-sheets.pdf") if element.tag == "Sect"]
    assert [sheet.language for sheet in sheets] == ["de", "fr"] * 2
    assert all(translator(sheet.language).gettext("Know the cards") in sheet.words for sheet in sheets)


@pytest.mark.parametrize("name", ["guide", "report"])
def test_the_guide_and_report_have_headings_tables_and_no_wordless_picture(tmp_path, name):
    written = write(tmp_path, played(), name, tagged=True)
    assert written.warnings == ()
    read = elements(written.files[0].path)
    assert {"H1", "H2", "Table", "TH", "TD", "Figure"} <= {element.tag for element in read}
    assert all(words_of(read, "Figure"))
    printed = texts(written.files[0].path)
    number = f"Page 2 of {len(printed)}"
    assert number in printed[1] or name == "report"
    assert number not in " ".join(words_of(read, "Document"))
