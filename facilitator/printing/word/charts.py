"""Word's own charts, whose figures open with Edit Data.

python-docx has none. Word's are the same as Excel's, so XlsxWriter draws each in a workbook of its figures,
and both the drawing and the workbook go into the document.
"""

from io import BytesIO
from typing import Any
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

import xlsxwriter
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import serialize_part_xml
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, nsmap, qn

from facilitator.printing.drawing.pictures import ACCENT, INK
from facilitator.printing.word.styles import FONT, HAIRLINE, PALE
from facilitator.report.blocks import Chart
from facilitator.wording.voice import Voice

_SHEET = "Figures"
_ROOM_FOR_LABELS = 1.15
# XlsxWriter leaves out what Excel 2007 takes as off, and later readers take as on. By what each must precede.
_SWITCHED_OFF = {
    "c:chart": "roundedCorners",
    "//c:barChart/c:ser[1]": "varyColors",
    "//c:showVal": "showLegendKey",
    "//c:catAx/c:axPos": "delete",
    "//c:legend/c:txPr": "overlay",
}
_NOT_IN_LABELS = ("showCatName", "showSerName", "showPercent", "showBubbleSize")


def add_chart(paragraph: Any, chart: Chart, size: tuple[int, int], t: Voice) -> None:
    """The width and height are in Word's own units, as `docx.shared.Pt` gives them."""
    owner, workbook = paragraph.part, _workbook(chart, t.direction == "rtl")
    width, height = size
    package = owner.package
    name = package.next_partname("/word/embeddings/figures%d.xlsx")
    figures = Part(name, CONTENT_TYPE.SML_SHEET, workbook, package)
    name = package.next_partname("/word/charts/chart%d.xml")
    drawing = Part(name, CONTENT_TYPE.DML_CHART, _drawing(workbook, "rId1"), package)
    drawing.load_rel(RELATIONSHIP_TYPE.PACKAGE, figures, "rId1")
    link = owner.relate_to(drawing, RELATIONSHIP_TYPE.CHART)
    spoken = t.clauses(f"{label} ({t.series(bar.text for bar in bars)})" for label, bars in chart.rows)
    inline = f"""<wp:inline {nsdecls("wp", "a", "c", "r")}>
      <wp:extent cx="{width}" cy="{height}"/>
      <wp:docPr id="{owner.next_id}" name={quoteattr(chart.title)} descr={quoteattr(spoken)}/>
      <a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">
        <c:chart r:id="{link}"/>
      </a:graphicData></a:graphic>
    </wp:inline>"""
    paragraph.add_run().element.add_drawing(parse_xml(inline))


def _workbook(chart: Chart, mirrored: bool) -> bytes:
    content, last, paired = BytesIO(), len(chart.rows), len(chart.series) > 1
    font = {"name": FONT, "size": 8.5, "color": INK}
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(content, options) as book:
        sheet, drawn = book.add_worksheet(_SHEET), book.add_chart({"type": "bar"})
        sheet.set_column(0, 0, 45)
        sheet.write_row(0, 0, [chart.title, *chart.series])
        for row, (label, bars) in enumerate(chart.rows, 1):
            # A label is set from the left, unless marks hold its numbers and full stop in place.
            name = f"\u200f{label}\u200f" if mirrored else label
            sheet.write_row(row, 0, [name, *(bar.value for bar in bars)])
        for column, bar in enumerate(chart.rows[0][1], 1):
            series = {
                "name": [_SHEET, 0, column],
                "categories": [_SHEET, 1, 0, last, 0],
                "values": [_SHEET, 1, column, last, column],
                "fill": {"color": PALE if bar.pale else ACCENT},
                "gap": 45,
                "data_labels": {"value": True, "font": font, "num_format": "0.0" if paired else "0"},
            }
            drawn.add_series(series)
        top = chart.rows[0][1][0].top * _ROOM_FOR_LABELS
        scale = {"min": 0, "max": top, "reverse": mirrored}
        drawn.set_x_axis(scale | {"visible": False, "major_gridlines": {"visible": False}})
        labels = {"reverse": True, "num_font": font, "major_tick_mark": "none", "interval_unit": 1}
        drawn.set_y_axis(labels | {"minor_tick_mark": "none", "line": {"color": HAIRLINE}})
        drawn.set_title({"none": True})
        drawn.set_legend({"position": "bottom", "font": font} if paired else {"none": True})
        drawn.set_chartarea({"border": {"none": True}})
        drawn.set_plotarea(
            {
                "layout": {
                    "x": 0.01 if mirrored else 0.53,
                    "y": 0.02,
                    "width": 0.46,
                    "height": 0.8 if paired else 0.96,
                }
            }
        )
        sheet.insert_chart(last + 2, 0, drawn)
    return content.getvalue()


def _drawing(workbook: bytes, link: str) -> bytes:
    with ZipFile(BytesIO(workbook)) as parts:
        space: Any = parse_xml(parts.read("xl/charts/chart1.xml"))
    for place, switch in _SWITCHED_OFF.items():
        for element in space.xpath(place, namespaces=nsmap):
            element.addprevious(_off(switch))
    for labels in space.iter(qn("c:dLbls")):
        labels.extend(map(_off, _NOT_IN_LABELS))
    source = f'<c:externalData {nsdecls("c", "r")} r:id="{link}"><c:autoUpdate val="0"/></c:externalData>'
    space.replace(space.find(qn("c:printSettings")), parse_xml(source))
    return bytes(serialize_part_xml(space))


def _off(switch: str) -> Any:
    return parse_xml(f'<c:{switch} {nsdecls("c")} val="0"/>')
