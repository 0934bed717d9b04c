"""Cutting a font down: with HarfBuzz, or where that has no wheel (Windows on Arm) the slower fontTools."""

from collections.abc import Collection
from io import BytesIO
from typing import Any

try:
    import uharfbuzz
except ImportError:
    uharfbuzz = None

_LAYOUT_TABLES = ("GSUB", "GPOS", "BASE")


def code_points(content: bytes) -> set[int]:
    if not uharfbuzz:
        return set(_opened(content).getBestCmap())
    return set(uharfbuzz.Face(content).unicodes)


def cut_to_characters(content: bytes, points: set[int]) -> bytes:
    """With all their joined forms and ligatures, and with digits of one width."""
    if not uharfbuzz:
        options = _options()
        options.layout_features.append("tnum")
        return _cut_slowly(_opened(content), options, unicodes=points)
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(points)
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(uharfbuzz.Face(content), wanted).blob.data)


def cut_to_glyphs(content: bytes, index: int, glyphs: Collection[int]) -> bytes:
    """Any font cut down to the glyphs that a PDF draws, under their old numbers."""
    if not uharfbuzz:
        options = _options(retain_gids=True, desubroutinize=True)
        options.drop_tables += _LAYOUT_TABLES
        return _cut_slowly(_opened(content, index), options, gids=set(glyphs))
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _LAYOUT_TABLES})
    flags = uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    return bytes(uharfbuzz.subset(uharfbuzz.Face(content, index), wanted).blob.data)


def _opened(content: bytes, index: int = 0) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(content), fontNumber=index, recalcTimestamp=False, lazy=True)


def _options(**settings: bool) -> Any:
    from fontTools.subset import Options

    return Options(hinting=False, **settings)


def _cut_slowly(font: Any, options: Any, **wanted: set[int]) -> bytes:
    from fontTools.subset import Subsetter

    cutter = Subsetter(options)
    cutter.populate(**wanted)
    cutter.subset(font)
    font.save(cut := BytesIO())
    return cut.getvalue()
