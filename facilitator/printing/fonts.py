"""The font that comes with the install, and what to install for the scripts that it lacks."""

import sys
import unicodedata
from collections.abc import Iterable
from functools import cache

import pymupdf_fonts
import uharfbuzz

from facilitator.messages.pdf import Font

FAMILY = "FiraGO"
WEIGHTS = {400: "figo", 700: "figbo"}

_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")


@cache
def font_file(weight: int) -> bytes:
    """The whole TrueType file, for weight 400 or 700."""
    return bytes(pymupdf_fonts.fontbuffers[WEIGHTS[weight]]())


@cache
def _covered() -> frozenset[str]:
    return frozenset(map(chr, uharfbuzz.Face(font_file(400)).unicodes)) | set("\n\r\t")


def beyond_our_font(text: str) -> set[str]:
    """The characters that need one of the system's fonts."""
    return set() if text.isascii() else set(text) - _covered()


def font_for(characters: Iterable[str], weight: int) -> bytes:
    """The font cut down to these characters, with all their joined forms and ligatures."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(uharfbuzz.Face(font_file(weight)), wanted).blob.data)


def cut_to_glyphs(content: bytes, index: int, glyphs: Iterable[int]) -> bytes:
    """Any font cut down to the glyphs that a PDF draws, under their old numbers."""
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"BASE")})
    flags = uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    return bytes(uharfbuzz.subset(uharfbuzz.Face(content, index), wanted).blob.data)


def font_with(character: str) -> Font:
    """What to install so that this character prints."""
    name, category = unicodedata.name(character, ""), unicodedata.category(character)
    if name.startswith(_EAST_ASIAN):
        font, package = "Noto Sans CJK", "fonts-noto-cjk"
    elif category == "So":
        font, package = "Noto Emoji", "fonts-noto-color-emoji"
    elif category[0] in "LM" and name:
        font, package = f"Noto Sans {name.split()[0].title()}", "fonts-noto-core"
    else:
        font, package = "", "fonts-noto-core"
    return Font(font or f"U+{ord(character):04X}", bool(font), package if sys.platform == "linux" else "")
