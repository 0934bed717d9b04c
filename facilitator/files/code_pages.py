"""Guessing the code page of text that is not Unicode.

A class list is too short for letter statistics alone, which read “Søren” as “Sřren”. So each code page is
first judged by whether its words could be names in a Latin alphabet, and only then in other scripts.
"""

import re
from contextlib import suppress

from facilitator.errors import InputError
from facilitator.files.letter_odds import PAGES, surprise
from facilitator.messages.reading import UnknownEncoding

_WESTERN = ("äöüßé", "àâçéèêëîïôùûüÿœæ", "áéíóúñü", "áàâãçéêíóôõú", "àèéìíòóùúï", "åäöé", "æøåé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "äöüß")
# The accented letters of each language that a code page serves. Of equally good pages, the first wins.
_LATIN = {
    "cp1252": (*_WESTERN, "šžáéíäöõü"),
    "cp1254": ("çğıİöşüâî", "äöüßé"),
    "cp1250": _CENTRAL,
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859_2": _CENTRAL,
    "cp852": _CENTRAL,
    "cp1258": ("ăâđêôơưàáèéíóùú\u0300\u0301\u0303\u0309\u0323",),
}
# What Hungarian ő and ű, Croatian ć and Č, Turkish İ and ı, and katakana look like in the wrong code page.
_MISPLACED = re.compile("õ(?!e)|[^o]û(?![tl])|iæ$|^È[^v]|^Ý|[Yy]ý|â.â")
# Their second byte may be one of ASCII.
_TWO_BYTES = ("cp932", "cp950", "gbk")
_PUNCTUATION = "“”„‘’«»–—•…·°€\xa0"
_NOT_UTF8 = re.compile("^[^\n\udc80-\udcff]*+[\udc80-\udcff].*", re.MULTILINE)
_SAMPLE, _WORDS = 20_000, 300
# In bits: the likeliest page must be eight times as likely as the next, and beat random bytes.
_CLEAR_LEAD, _RANDOM_BYTE = 3, 7.5
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")


def decode_legacy(data: bytes) -> tuple[str, str]:
    """The text and its code page. Raises UnicodeError where none fits."""
    lines = [line for line in data[:_SAMPLE].splitlines() if not line.isascii()]
    legacy = [line for line in lines if not _is_utf8(line)]
    if len(legacy) * 2 >= len(lines) and lines:
        page = _guess(b"\n".join(legacy), data)
        return data.decode(page), page
    # A UTF-8 file to which another program added a few lines.
    text = data.decode(errors="surrogateescape")
    added = "\n".join(_NOT_UTF8.findall(text)).encode(errors="surrogateescape")
    page = _guess(added[:_SAMPLE], added)
    return _NOT_UTF8.sub(lambda line: line[0].encode(errors="surrogateescape").decode(page), text), page


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _guess(sample: bytes, whole: bytes) -> str:
    words = list(dict.fromkeys(word for word in _WORD.findall(sample) if not word.isascii()))[:_WORDS]
    oddness = {
        page: sum(_latin_oddness(word.decode(page), _LATIN[page]) for word in words)
        for page in _fitting(tuple(_LATIN), whole)
    }
    latin = min(oddness, key=oddness.__getitem__)
    return latin if oddness[latin] <= len(words) / 2 else _other_script(sample, whole) or latin


def _fitting(pages: tuple[str, ...], data: bytes) -> list[str]:
    fitting = []
    for page in pages:
        with suppress(UnicodeDecodeError):
            data.decode(page)
            fitting.append(page)
    return fitting


def _latin_oddness(word: str, alphabets: tuple[str, ...]) -> int:
    """How many things about this word are unlike a name in any one of the alphabets."""
    odd = 0
    for part in re.split("[’´–\xa0]", word.strip(_PUNCTUATION)):
        accented = [letter for letter in part if not letter.isascii()]
        odd += min(
            sum(letter not in alphabet and letter.lower() not in alphabet for letter in accented)
            for alphabet in alphabets
        )
        odd += bool(_MISPLACED.search(part))
        odd += len(accented) > 1 and len(accented) > 0.8 * len(part)
        odd += not part.isupper() and any(letter.isupper() for letter in part[1:] if letter in accented)
    return odd


def _other_script(sample: bytes, whole: bytes) -> str | None:
    sample = sample[: 5 * _WORDS]
    readings: dict[str, tuple[float, str]] = {}
    for page in _fitting(PAGES, whole):
        text = sample.decode(page, "ignore")
        readings.setdefault(text, (surprise(text, page), page))
    ranked = sorted(readings, key=readings.__getitem__)
    if not ranked:
        return None
    least, page = readings[ranked[0]]
    close = [text for text in ranked if readings[text][0] < least + _CLEAR_LEAD]
    if least > _RANDOM_BYTE * sum(byte > 127 for byte in sample) * (1.5 if page in _TWO_BYTES else 1):
        return None
    if len(close) > 1:
        raise InputError(UnknownEncoding(tuple(text.split("\n")[0][:30] for text in close[:3])))
    return page
