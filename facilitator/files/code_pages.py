"""Guessing the code page of text that is not Unicode.

A class list is too short for letter statistics alone, which read “Søren” as “Sřren”. So each code page is
first judged by whether its words could be names, and charset-normalizer only chooses among other scripts.
"""

import re
from contextlib import suppress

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
}
# What Hungarian ő and ű, Croatian ć and Č, and Turkish İ and ı look like in the wrong code page.
_MISPLACED = re.compile("õ(?!e)|[^o]û(?![tl])|iæ$|^È[^v]|^Ý|[Yy]ý")
# The bytes of everyday letters, in the scripts where a few names are too little for charset-normalizer.
_EVERYDAY = {
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "gbk": rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]",
    "cp932": rb"[\x81-\x83\x88-\x98][\x40-\xfc]",
    "cp1255": rb"[\xe0-\xfa]",
}
_OTHER_SCRIPTS = ("cp1251", "cp1256", "cp1253", "cp1255", "cp932", "gbk", "cp950", "cp949", "cp874")
_PUNCTUATION = "“”„‘’«»–—•…·°€\xa0"
_NOT_UTF8 = re.compile("^[^\n\udc80-\udcff]*+[\udc80-\udcff].*", re.MULTILINE)
_SAMPLE = 20_000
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
    words = {word for word in _WORD.findall(sample) if not word.isascii()}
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
    fitting = _fitting(_OTHER_SCRIPTS, whole)
    for page in (page for page in _EVERYDAY if page in fitting):
        letters = [letter.encode(page) for letter in sample.decode(page, "ignore") if not letter.isascii()]
        if sum(bool(re.fullmatch(_EVERYDAY[page], letter)) for letter in letters) > 0.85 * len(letters):
            return page

    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=fitting, threshold=0.5).best() if fitting else None
    return best.encoding if best else None
