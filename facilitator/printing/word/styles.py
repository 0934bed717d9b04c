"""The look of the Word file. It is all in named styles, so that one change there reaches every paragraph."""

from typing import Any, NamedTuple

from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

from facilitator.printing.drawing.pictures import ACCENT, INK, MUTED
from facilitator.wording.voice import Voice

FONT = "Calibri"
"""Comes with Word, and LibreOffice has a twin of the same widths."""
USUAL_SIZE, SMALL_SIZE = 10.5, 9
_LINE = 1.3
HAIRLINE, PALE = "#ccd2d8", "#a9c9cc"
PLAIN_TABLE, RULED_TABLE, CARD_TABLE = "Summary Layout", "Summary Table", "Summary Cards"


class _Look(NamedTuple):
    size: float
    """Against ordinary text."""
    colour: str = INK
    bold: bool = False
    before: float = 0
    after: float = 0


_LOOKS = {
    "Normal": _Look(1),
    "Body Text": _Look(1, before=4, after=4),
    "Title": _Look(2.5, bold=True),
    "Subtitle": _Look(1.2, MUTED, after=8),
    "Heading 1": _Look(1.4, ACCENT, True, 11, 3),
    "Heading 2": _Look(1, INK, True, 3),
    "List Bullet": _Look(1, after=2),
    "Quote": _Look(1, after=4),
    "Caption": _Look(0.85, MUTED),
    "Footer": _Look(0.8, MUTED),
    "Note": _Look(0.9, MUTED, after=3),
    "Note Bullet": _Look(0.9, after=1),
    "Label": _Look(0.85, ACCENT, True, 2),
    "Key Number": _Look(2.3, ACCENT, True, 6),
    "Table Text": _Look(0.95, before=1, after=2),
    "Table Gap": _Look(0.3),
}
_BASES = {"Note Bullet": "List Bullet"}
_REGIONS = {"en": "en-GB", "pt": "pt-BR", "zh": "zh-CN", "ja": "ja-JP", "ar": "ar-SA"}
"""Where the language alone would leave Word to guess."""
_EAST_ASIAN = {"zh": "Microsoft YaHei", "ja": "Yu Gothic"}


def set_styles(document: Any, size: float, t: Voice) -> None:
    styles, air = document.styles, (size / USUAL_SIZE) ** 2
    for name, look in _LOOKS.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles[_BASES.get(name, "Normal")]
        style = styles[name]
        # python-docx's own look names theme fonts and colours, which would win over ours.
        for old in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
            old.getparent().remove(old)
        style.hidden, style.quick_style = False, True
        style.font.name, style.font.size, style.font.bold = (
            FONT,
            Pt(round(size * look.size * 2) / 2),
            look.bold,
        )
        style.font.color.rgb = RGBColor.from_string(look.colour[1:].upper())
        _for_other_scripts(style.element.rPr, t)
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = (
            Pt(look.before * air),
            Pt(look.after * air),
            # The East Asian fonts bring so much room between lines that a page would run over.
            Pt(size * look.size * _LINE) if t.code in _EAST_ASIAN else 1,
        )
    styles["Quote"].paragraph_format.left_indent = Pt(10)
    _rule(styles["Quote"], _border("right" if t.direction == "rtl" else "left", ACCENT, 2, 7))
    _rule(styles["Subtitle"], _border("bottom", ACCENT, 1.5, 6))
    tag = _REGIONS.get(t.code, t.code.replace("_", "-"))
    for default in styles.element.xpath("w:docDefaults//w:lang"):
        default.set(qn("w:val"), tag)
        if script := "w:bidi" if t.direction == "rtl" else "w:eastAsia" if t.code in _EAST_ASIAN else None:
            default.set(qn(script), tag)
    if t.direction == "rtl":
        styles["Normal"].element.pPr.spacing.addprevious(parse_xml(f"<w:bidi {nsdecls('w')}/>"))
    _table_style(styles, PLAIN_TABLE, "")
    _table_style(styles, RULED_TABLE, _border("bottom", HAIRLINE) + _border("insideH", HAIRLINE))
    _table_style(styles, CARD_TABLE, _border("top", HAIRLINE))


def _for_other_scripts(look: Any, t: Voice) -> None:
    """Arabic has a font, a size and a weight of its own in Word, and Chinese and Japanese have a font."""
    look.rFonts.set(qn("w:cs"), FONT)
    if t.code in _EAST_ASIAN:
        look.rFonts.set(qn("w:eastAsia"), _EAST_ASIAN[t.code])
    for latin, twin in ((look.b, "w:bCs"), (look.sz, "w:szCs")):
        latin.addnext(OxmlElement(twin, dict(latin.attrib)))


def _border(side: str, colour: str, points: float = 0.5, space: int = 0) -> str:
    return f'<w:{side} w:val="single" w:sz="{round(points * 8)}" w:space="{space}" w:color="{colour[1:]}"/>'


def _rule(style: Any, border: str) -> None:
    """Word insists on the order of a paragraph's properties, and borders come just before the spacing."""
    style.element.pPr.spacing.addprevious(parse_xml(f"<w:pBdr {nsdecls('w')}>{border}</w:pBdr>"))


def _table_style(styles: Any, name: str, borders: str) -> None:
    margins = '<w:left w:w="0" w:type="dxa"/><w:right w:w="170" w:type="dxa"/>'
    properties = f"<w:tblBorders>{borders}</w:tblBorders><w:tblCellMar>{margins}</w:tblCellMar>"
    style = styles.add_style(name, WD_STYLE_TYPE.TABLE)
    style.element.append(parse_xml(f"<w:tblPr {nsdecls('w')}>{properties}</w:tblPr>"))
