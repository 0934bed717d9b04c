"""The font that comes with the install, and what to install for the scripts that it lacks."""

import sys
import unicodedata
from collections.abc import Iterable
from functools import cache

import pymupdf_fonts

from facilitator.messages.pdf import Font
from facilitator.printing.font_cutting import code_points, cut_to_characters

FAMILY = "FiraGO"
WEIGHTS = {400: "figo", 700: "figbo"}

_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")


@cache
def font_file(weight: int) -> bytes:
    """The whole TrueType file, for weight 400 or 700."""
    return bytes(pymupdf_fonts.fontbuffers[WEIGHTS[weight]]())


@cache
def _covered() -> frozenset[str]:
    return frozenset(map(chr, code_points(font_file(400)))) | set("\n\r\t")


def beyond_our_font(text: str) -> set[str]:
    """The characters that need one of the system's fonts."""
    return set() if text.isascii() else set(text) - _covered()


def is_east_asian(text: str) -> bool:
    """Whether any of it needs a font of that size."""
    return any(unicodedata.name(character, "").startswith(_EAST_ASIAN) for character in set(text))


def font_for(characters: Iterable[str], weight: int) -> bytes:
    """The font cut down to these characters, with all their joined forms and ligatures."""
    return cut_to_characters(font_file(weight), set(map(ord, characters)))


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
