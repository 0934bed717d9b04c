"""What a roster's column holds, going by its heading. The words are in `words/headings.toml`."""

import re
from functools import lru_cache
from typing import NamedTuple

from facilitator.files.word_lists import phrases, table_of
from facilitator.session.names import fold

NAME_ROLES = ("full", "name", "first", "last", "person")
_NO_LETTER = re.compile(r"[^\w\u0900-\u109f\u1780-\u17ff]+|_")
_PARTS = frozenset(NAME_ROLES) - {"person"}


def _words(key: str) -> frozenset[str]:
    return frozenset(map(fold, phrases(table_of("headings")["words"][key])))


def _letters(folded: str) -> str:
    """Unlike `squeezed`, this keeps the vowel signs that tell Thai and Hindi words apart."""
    return _NO_LETTER.sub("", folded)


_SPELLED = {text: role for role, texts in table_of("headings")["roles"].items() for text in phrases(texts)}
_ROLES = {_letters(fold(text)): role for text, role in _SPELLED.items()}
_PADDING, _PREFERRED, _LEGAL = _words("padding"), _words("preferred"), _words("legal")
_AROUND_ROLES = _PADDING | _PREFERRED | _LEGAL
_NOT_THEIRS, _FAMILY_FIRST, _ALSO_NAMES = _words("not_theirs"), _words("family_first"), _words("also_names")
_IN_HEADINGS = {*_NOT_THEIRS, *_ROLES, *(word for text in _SPELLED for word in _NO_LETTER.split(fold(text)))}


class Heading(NamedTuple):
    role: str | None = None
    """One of the roles in the file of words, or "someone" for a parent, buyer or the like; else None."""
    preferred: bool = False
    legal: bool = False
    family_first: bool = False
    could_be_a_name: bool = False
    mentions_name: bool = False
    """It is no heading that we know, but has a word for “name” in it."""

    @property
    def is_sure(self) -> bool:
        return self.role is not None and not self.could_be_a_name


def role_of(text: str) -> str | None:
    return heading_of(text).role


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading:
    if not 0 < len(text) <= 100 or text.isdecimal():
        return Heading()
    folded = fold(text)
    words = list(filter(None, _NO_LETTER.split(folded)))
    # Most cells are no headings, and every cell is asked.
    if _IN_HEADINGS.isdisjoint([*words, "".join(words).rstrip("0123456789"), "".join(words)]):
        return Heading()
    if role := _role(folded):
        # Without its accents, Turkish “Adı” is the name Adi, and Vietnamese “Họ” is Ho.
        unaccented = len(folded) < 4 and text.isascii() and folded.isalpha() and folded not in _SPELLED
        return Heading(
            role,
            preferred=not _PREFERRED.isdisjoint(words),
            legal=not _LEGAL.isdisjoint(words),
            family_first=folded in _FAMILY_FIRST,
            could_be_a_name=unaccented or folded in _ALSO_NAMES,
        )
    mentions_name = any(
        _ROLES.get(_letters(word)) in _PARTS for word in words if not word.isascii() or word[3:]
    )
    if _NOT_THEIRS.issuperset(words) or (mentions_name and not _NOT_THEIRS.isdisjoint(words)):
        return Heading("someone" if words else None, could_be_a_name=len(words) == 1)
    return Heading(mentions_name=mentions_name)


def _role(heading: str) -> str | None:
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", heading)
    # A form numbers its questions, and a second column with the same heading.
    words = re.split(r"[\s'_.?*:-]+", re.sub(r"^(q?\d+[.):]? )|'s\b|(?<=name)\d$", "", bare))
    unpadded = " ".join(word for word in words if word not in _AROUND_ROLES)
    for text in (heading, bare, unpadded):
        if role := _ROLES.get(_letters(text)):
            # “Student number” is an id, where “Number” only counts the rows.
            return "id" if text is unpadded and _letters(text) in ("number", "nr") else role
    # “Last name, First name”, “Nama siswa”, or one heading in two languages.
    for between in (r"[/,&+|]| - ", r"\s"):
        roles = {_ROLES.get(_letters(part)) for part in re.split(between, bare) if part.strip()}
        if roles & _PARTS:
            roles.discard("person")
        if len(roles) == 1 and None not in roles:
            return roles.pop()
        if len(roles) > 1 and roles <= _PARTS:
            return "full"
    return None
