"""The summary's blocks as Word's paragraphs, lists, tables and charts."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, assert_never

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm, Pt

from facilitator.printing.job import MARGIN
from facilitator.printing.word.charts import add_chart
from facilitator.printing.word.styles import (
    CARD_TABLE,
    PLAIN_TABLE,
    RULED_TABLE,
    SMALL_SIZE,
    USUAL_SIZE,
    set_styles,
)
from facilitator.report import blocks as b
from facilitator.report.two_pages import Summary
from facilitator.wording.direction import direction_of
from facilitator.wording.voice import Voice

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_CHART_LINES = 9.5
Cell = Sequence[tuple[str, str]]
"""Paragraphs, each as its text and its style."""


def word_file(summary: Summary, paper: tuple[float, float], t: Voice) -> bytes:
    """`paper` is in millimetres."""
    writer = _Writer(paper, SMALL_SIZE if summary.crowded else USUAL_SIZE, t.code)
    writer.label(summary.title)
    writer.paragraph(summary.title, "Title")
    writer.paragraph(summary.subtitle, "Subtitle")
    first, second = summary.pages
    for block in first:
        writer.add(block)
    opening = len(writer.document.paragraphs)
    for block in second:
        writer.add(block)
    writer.document.paragraphs[opening].paragraph_format.page_break_before = True
    content = BytesIO()
    writer.document.save(content)
    return content.getvalue()


class _Writer:
    def __init__(self, paper: tuple[float, float], size: float, language: str) -> None:
        self.document: Any = docx.Document()
        self._size, self._width = size, Mm(paper[0] - 2 * MARGIN)
        set_styles(self.document, size, language)
        page = self.document.sections[0]
        page.page_width, page.page_height = map(Mm, paper)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(MARGIN)
        page.header_distance = page.footer_distance = Mm(8)
        # Otherwise Word opens it in “Compatibility Mode”.
        for mode in self.document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
            mode.set(qn("w:val"), "15")

    def label(self, title: str) -> None:
        """The footer and the file's properties, in place of those of python-docx's empty document."""
        properties, package = self.document.core_properties, self.document.part.package
        properties.title, properties.author, properties.comments = title, "", ""
        properties.created = properties.modified = datetime.now(UTC)
        for key, link in list(package.rels.items()):
            if link.reltype == RELATIONSHIP_TYPE.THUMBNAIL:
                del package.rels[key]
        footer = self.document.sections[0].footer.paragraphs[0]
        footer.text, footer.alignment = f"{title} · ", WD_ALIGN_PARAGRAPH.RIGHT
        number = f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
        footer._p.append(parse_xml(number))

    def add(self, block: b.Block) -> None:
        match block:
            case b.Heading(text):
                self.paragraph(text, "Heading 1")
            case b.Paragraph(text, small):
                self.paragraph(text, "Note" if small else "Body Text")
            case b.Bullets(items, small):
                for item in items:
                    self.paragraph(item, "Note Bullet" if small else "List Bullet")
            case b.Quotes(items):
                for item in items:
                    self.paragraph(f"“{item}”", "Quote")
            case b.Facts(pairs, stacked):
                rows = [[[(label, "Label")], [(value, "Table Text")]] for label, value in pairs]
                if stacked:
                    self._table(rows, PLAIN_TABLE, (15, 85))
                else:
                    shares = [min(max(map(len, pair)), 40) + 4 for pair in pairs]
                    widths = [100 * share / sum(shares) for share in shares]
                    self._table([[label + value for label, value in rows]], PLAIN_TABLE, widths)
            case b.Numbers(pairs):
                self._table(
                    [[[(number, "Key Number"), (what, "Note")] for number, what in pairs]], PLAIN_TABLE
                )
            case b.Cards(cards):
                styles = ("Label", "Heading 2", "Table Text")
                cells = [[part for part in zip(card, styles, strict=True) if part[0]] for card in cards]
                self._table([cells], CARD_TABLE)
            case b.Listing(head, lines):
                body = [[[(text, "Table Text")] for text in line] for line in lines]
                self._table([[[(text, "Label")] for text in head], *body], RULED_TABLE, block.widths)
            case b.Charts(charts):
                titles = [[(chart.title, "Heading 2"), (chart.note, "Caption")] for chart in charts]
                table = self._table([titles], PLAIN_TABLE, (50, 50))
                for cell, chart in zip(table.rows[0].cells, charts, strict=False):
                    add_chart(
                        cell.add_paragraph(), chart, self._width // 2 - Pt(10), Pt(self._size * _CHART_LINES)
                    )
            case _:
                assert_never(block)

    def paragraph(self, text: str, style: str) -> None:
        _write(self.document.add_paragraph(), text, style)

    def _table(self, rows: Sequence[Sequence[Cell]], style: str, widths: Sequence[float] = ()) -> Any:
        widths = widths or [100 / len(rows[0])] * len(rows[0])
        table = self.document.add_table(len(rows), len(widths), style)
        table.autofit = False
        for column, share in zip(table.columns, widths, strict=True):
            # LibreOffice goes by the column's width, and Word by each cell's.
            for part in (column, *column.cells):
                part.width = Emu(int(self._width * share / 100))
        for row, contents in zip(table.rows, rows, strict=True):
            for cell, paragraphs in zip(row.cells, contents, strict=False):
                for at, (text, look) in enumerate(paragraphs):
                    _write(cell.add_paragraph() if at else cell.paragraphs[0], text, look)
        # Without a paragraph between them, Word would join two tables into one.
        self.document.add_paragraph(style="Table Gap")
        return table


def _write(paragraph: Any, text: str, style: str) -> None:
    paragraph.style = style
    run = paragraph.add_run(_NOT_IN_XML.sub(" ", text))
    if direction_of(text) == "rtl":
        run.font.rtl = True
        paragraph._p.pPr.append(OxmlElement("w:bidi"))
