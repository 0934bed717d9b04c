"""A pseudo-language, which shows up text that is not translated and sentences that are glued from parts.

It stands in for Ukrainian, so that Babel's lists and dates have no Latin letter either. Each sentence of the
catalogues comes in Greek letters between two marks. A sentence that no catalogue has stays in English.
"""

import gettext
import re
from functools import cache
from html.parser import HTMLParser

from facilitator.wording import catalogue
from facilitator.wording.voice import voice
from scripts.catalogues import gather

CODE = "uk"
OPEN, CLOSE = "‹", "›"
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_GREEK = "αβψδεφγηιξκλμνοπςρστθωϊχυζ"
_IN_GREEK = str.maketrans(_LATIN + _LATIN.upper(), _GREEK + _GREEK.upper())


def disguised(english):
    parts = re.split(r"(%\(\w+\)s)", english)
    parts[::2] = [part.translate(_IN_GREEK) for part in parts[::2]]
    return (
        OPEN + "".join(parts) + CLOSE
        if re.search("[A-Za-z]", "".join(re.split(r"%\(\w+\)s", english)))
        else english
    )


def readable(text):
    """For a failure's message."""
    return text.translate(str.maketrans(_GREEK.upper() + _GREEK, _LATIN.upper() + _LATIN))


@cache
def _known():
    return {
        folder: {(message.context, message.id) for message in template}
        for folder, template in gather().items()
    }


class _Pseudo(gettext.NullTranslations):
    def __init__(self, known):
        super().__init__()
        self._known = known

    def gettext(self, message):
        return disguised(message) if (None, message) in self._known else super().gettext(message)

    def pgettext(self, context, message):
        return disguised(message) if (context, message) in self._known else super().pgettext(context, message)

    def ngettext(self, one, many, n):
        if (None, (one, many)) in self._known:
            return disguised(one if n == 1 else many)
        return super().ngettext(one, many, n)


def install(monkeypatch):
    """The body of the fixture `pseudo`."""
    real = catalogue.catalogue_of

    def catalogue_of(code, folder, part=""):
        return _Pseudo(_known()[catalogue.LOCALES / part]) if code == CODE else real(code, folder, part)

    monkeypatch.setattr("facilitator.wording.catalogue.catalogue_of", catalogue_of)
    monkeypatch.setattr("facilitator.wording.voice.catalogue_of", catalogue_of)
    forget()


def forget():
    catalogue.translator.cache_clear()
    voice.cache_clear()


def faults(text, allowed=()):
    """What is wrong with a text that has each block of a page on a line. `allowed` are words to pass over.

    Glued is a piece that starts in lower case, or that has no end of its own, and is run on to another.
    """
    found = []
    for line in text.splitlines():
        for word in sorted(allowed, key=len, reverse=True):
            line = line.replace(word, "0")
        if re.search("[A-Za-z]{2}", line):
            found.append(f"not translated: {re.findall('[A-Za-z]{2,}', line)} in {readable(line)}")
        if re.search(rf"[α-ωϊΑ-Ω]{CLOSE}[\s\d]*{OPEN}|{CLOSE}[\s\d]*{OPEN}[α-ωϊ]", line) or _stopped(line):
            found.append(f"glued: {readable(line)}")
    return list(dict.fromkeys(found))


def _stopped(line):
    """Whether a full stop is added to a translated piece that is in no other."""
    ends = (found.end() for found in re.finditer(rf"{CLOSE}\.(\s|$)", line))
    return any(line.count(OPEN, 0, end) <= line.count(CLOSE, 0, end) for end in ends)


_BLOCKS = re.compile(r"(?!(a|b|i|em|strong|bdi|span|code|q|abbr|mark|kbd|tspan)$)")
_SPOKEN = {"alt", "title", "placeholder", "aria-label"}


class _Lines(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text, self.spoken, self._skipping = "", [], False

    def handle_starttag(self, tag, attributes):
        self._skipping = tag in ("script", "style")
        self.spoken += [value for name, value in attributes if name in _SPOKEN and value]
        # An inline element with a class is nearly always set apart by its style.
        self.text += "\n" if _BLOCKS.match(tag) or dict(attributes).get("class") else ""

    def handle_endtag(self, tag):
        self._skipping = False
        self.text += "" if tag in ("bdi", "code", "em") else "\n"

    def handle_data(self, data):
        self.text += "" if self._skipping else re.sub(r"\s+", " ", data)


def faults_of_page(html, allowed=()):
    """The same for HTML, with what a screen reader says."""
    page = _Lines()
    page.feed(html)
    return faults("\n".join([page.text, *page.spoken]), allowed)
