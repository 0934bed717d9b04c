"""The summary's blocks as Word's paragraphs, lists, tables and charts."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, assert_never

import docx
from docx.enum.table import WD_TABLE_DIRECTION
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
from facilitator.report.room import width_of
from facilitator.report.two_pages import Summary
from facilitator.wording.direction import direction_of
from facilitator.wording.voice import Voice

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_LATIN_WORDS = re.compile(r"([A-Za-zÀ-ԯ](?:[ -ԯ’]*[A-Za-zÀ-ԯ0-9])?)")
"""With Greek and Cyrillic, and whatever stands between such words."""
_CHART_LINES = 9.5
Cell = Sequence[tuple[str, str]]
"""Paragraphs, each as its text and its style."""


def word_file(summary: Summary, paper: tuple[float, float], t: Voice) -> bytes:
    """`paper` is in millimetres."""
    writer = _Writer(paper, SMALL_SIZE if summary.crowded else USUAL_SIZE, t)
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
    def __init__(self, paper: tuple[float, float], size: float, t: Voice) -> None:
        self.document: Any = docx.Document()
        self._size, self._width = size, Mm(paper[0] - 2 * MARGIN)
        self._t, self._rtl = t, t.direction == "rtl"
        set_styles(self.document, size, t)
        page = self.document.sections[0]
        page.page_width, page.page_height = map(Mm, paper)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(MARGIN)
        page.header_distance = page.footer_distance = Mm(8)
        if self._rtl:
            page._sectPr.find(qn("w:docGrid")).addprevious(OxmlElement("w:bidi"))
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
        self._write(footer, f"{title} · ", "Footer")
        # In a right-to-left paragraph, Word takes this for the left.
        footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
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
                    self.paragraph(self._t.quoted(item), "Quote")
            case b.Facts(pairs, stacked):
                rows = [[[(label, "Label")], [(value, "Table Text")]] for label, value in pairs]
                if stacked:
                    self._table(rows, PLAIN_TABLE, (15, 85))
                else:
                    shares = [min(max(map(width_of, pair)), 40) + 4 for pair in pairs]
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
                    size = self._width // 2 - Pt(10), Pt(self._size * _CHART_LINES)
                    add_chart(self._for_chart(cell), chart, size, self._t)
            case _:
                assert_never(block)

    def paragraph(self, text: str, style: str) -> None:
        self._write(self.document.add_paragraph(), text, style)

    def _for_chart(self, cell: Any) -> Any:
        """In a right-to-left paragraph, LibreOffice would write a chart's 4.0 as 0.4."""
        paragraph = cell.add_paragraph()
        if self._rtl:
            paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi", {qn("w:val"): "0"}))
        paragraph.paragraph_format.line_spacing = 1
        return paragraph

    def _table(self, rows: Sequence[Sequence[Cell]], style: str, widths: Sequence[float] = ()) -> Any:
        widths = widths or [100 / len(rows[0])] * len(rows[0])
        table = self.document.add_table(len(rows), len(widths), style)
        table.autofit = False
        if self._rtl:
            table.table_direction = WD_TABLE_DIRECTION.RTL
        for column, share in zip(table.columns, widths, strict=True):
            # LibreOffice goes by the column's width, and Word by each cell's.
            for part in (column, *column.cells):
                part.width = Emu(int(self._width * share / 100))
        for row, contents in zip(table.rows, rows, strict=True):
            for cell, paragraphs in zip(row.cells, contents, strict=False):
                for at, (text, look) in enumerate(paragraphs):
                    self._write(cell.add_paragraph() if at else cell.paragraphs[0], text, look)
        # Without a paragraph between them, Word would join two tables into one.
        self.document.add_paragraph(style="Table Gap")
        return table

    def _write(self, paragraph: Any, text: str, style: str) -> None:
        """Word goes by a run's mark and not by its letters, so each direction gets runs of its own."""
        paragraph.style, text = style, _NOT_IN_XML.sub(" ", text)
        if not (self._rtl or direction_of(text) == "rtl"):
            paragraph.add_run(text)
            return
        paragraph._p.pPr.append(OxmlElement("w:bidi"))
        if direction_of(text) == "ltr" and not any(direction_of(letter) == "rtl" for letter in text):
            # The marks keep its own punctuation, such as a last full stop, where it belongs.
            paragraph.add_run(f"\u200e{text}\u200e")
            return
        for part in filter(None, _LATIN_WORDS.split(text)):
            paragraph.add_run(part).font.rtl = direction_of(part) != "ltr" or None
