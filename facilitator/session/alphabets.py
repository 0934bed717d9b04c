"""Alphabetical order as a table works it out, which differs from language to language."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from facilitator.session.names import fold, tidy

# Each run is a plain letter, then the letters of their own that follow it. Any other accent is ignored.
_CYRILLIC = "г<ґ д<ђ е<є и<і<ї<й<ј л<љ н<њ т<ћ ч<џ"
_TURKISH = "c<ç g<ğ h<ı o<ö s<ş u<ü"
_DANISH = "z<æ<ø<å"
_SWEDISH = "z<å<ä<ö"
_CROATIAN = "c<č<ć d<dž<đ l<lj n<nj s<š z<ž"
_OWN_LETTERS = {
    "bs": _CROATIAN,
    "cs": "c<č h<ch r<ř s<š z<ž",
    "da": _DANISH,
    "es": "n<ñ",
    "fa": "ب<پ ج<چ ز<ژ ق<ک<گ ن<و<ه<ی",
    "fi": _SWEDISH,
    "hr": _CROATIAN,
    "nb": _DANISH,
    "nn": _DANISH,
    "no": _DANISH,
    "pl": "a<ą c<ć e<ę l<ł n<ń o<ó s<ś z<ź<ż",
    "ro": "a<ă<â i<î s<ș t<ț",
    "sk": "a<ä c<č h<ch o<ô r<ř s<š z<ž",
    "sl": "c<č<ć d<đ s<š z<ž",
    "sv": _SWEDISH,
    "tr": _TURKISH,
}
_AFTER_EVERY_LETTER = 0x10FF00


def sort_key(name: str, language: str = "en") -> str:
    """Without regard to case. `language` is a code such as `tr` or `sv-FI`."""
    language = re.split("[-_]", language.lower())[0]
    name = tidy(name)
    if language == "tr":
        name = name.replace("I", "ı").replace("İ", "i")
    letters, places = _places(language)
    return fold(letters.sub(lambda letter: places[letter[0]], name.casefold()))


@cache
def _places(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    runs = [run.split("<") for run in f"{_CYRILLIC} {_OWN_LETTERS.get(language, '')}".split()]
    places = {
        letter: plain + chr(_AFTER_EVERY_LETTER + at) for plain, *own in runs for at, letter in enumerate(own)
    }
    return re.compile("|".join(places)), places


def share_an_alphabet(names: Iterable[str | None]) -> bool:
    """Not if they are in several scripts, or in Chinese characters."""
    initials = {name[0] for name in names if name and name[0].isalpha()}
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in initials}
    return len(scripts) < 2 and "CJK" not in scripts
