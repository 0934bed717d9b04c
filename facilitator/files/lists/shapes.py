"""What a cell looks like, whatever its language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal, TypeVar

from facilitator.files.people import EMAIL, without_email
from facilitator.files.word_lists import list_words, words_file
from facilitator.session.limits import MAX_NAME
from facilitator.session.names import fold

Kind = Literal["blank", "address", "figures", "words"]
T = TypeVar("T")

BULLET = re.compile(r"([•◦▪▫‣·●○■□☐☑✓➢→\uf0b7\uf0a7]|[-–—*+] |\[[ xX]?\] |[a-z]\) )+ ?(?=\S)")
NUMBERING = re.compile(r"([#(]?\d{1,4}([.):、．]+ ?| ?[-–] | )|[-–*])(?=[^\d\s])")
# Names in these scripts have the family name first, and often no space.
UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff々]+")
TIME = re.compile(r"\b\d{1,2}:\d\d")
_ASIDE = re.compile(r"[(\[（][^()\[\]（）]{0,200}[)\]）]")
_IN_NAMES = " .,'’‘ʼ`´-‐–·・\"“”׳״\u200c\u200d\u200e\u200f"
# “WiesenJör” and “ada.okafor”, but not “McLeod”.
_CODE = re.compile(r"\S*[^\W\d][._][^\W\d]{2}\S*")
_SAMPLE = 100


def sampled(items: Sequence[T]) -> Sequence[T]:
    """Enough of a long list to judge it by."""
    return items[:: len(items) // _SAMPLE + 1]


def kind_of(text: str) -> Kind:
    """Numbers, dates and codes are all figures."""
    if not text:
        return "blank"
    if "@" in text and EMAIL.search(text[:300]) and not without_email(text):
        return "address"
    return "figures" if re.search(r"\d", text) and re.search(r"\d", bare(text)) else "words"


def usual_kind(cells: Sequence[str]) -> Kind | None:
    """The kind of four cells in five, if there is one."""
    [(kind, count)] = Counter(map(kind_of, cells)).most_common(1) or [("blank", 0)]
    return kind if count >= 0.8 * len(cells) else None


def is_marked(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBERING.match(text))


@lru_cache(maxsize=8192)
def bare(text: str) -> str:
    """Without a bullet or a number in front, an address, or a remark in brackets or after a dash."""
    text = without_email(text[: 5 * MAX_NAME])
    name, dash, remark = text.replace(" – ", " - ").partition(" - ")
    text = name if dash and remark.islower() and not name.isdecimal() else text
    mark = BULLET.match(text) or NUMBERING.match(text)
    return _ASIDE.sub("", text[mark.end() if mark else 0 :]).strip() or text


def word_count(text: str) -> int:
    name = bare(text)
    return 2 if UNSPACED.fullmatch(name) else len(name.split())


def small_words(text: str) -> int:
    """How many words lack a capital, beyond those that names have, such as “de los” and “bin”."""
    name = bare(text)
    small = sum(
        word.islower() and len(word) > 2 and fold(word).strip(".,") not in list_words("particles")
        for word in name.split()
    )
    # Some type their whole name so.
    return max(0, small - 3) if name.islower() else small


@lru_cache(maxsize=8192)
def is_name_like(text: str) -> bool:
    name = bare(text)
    if not 0 < len(name) <= MAX_NAME or word_count(name) > 9 or re.fullmatch(r"[A-Z]|[a-z]{2}", name):
        return False
    signs = {unicodedata.category(sign)[0] for sign in name if sign not in _IN_NAMES}
    return "L" in signs and signs <= {"L", "M"} and small_words(name) < 2 and not is_code(name)


def is_code(text: str) -> bool:
    """A user name or a system's short name."""
    joined = " " not in text and any(a.islower() and b.isupper() for a, b in pairwise(text[2:]))
    return joined or bool(_CODE.fullmatch(text))


def has_given_name(text: str) -> bool:
    """Whether it begins or ends with a common given name, or is a typical single name. A no says little."""
    words = fold(bare(text)).replace(",", " ").split()
    if len(words) == 1 and words[0].endswith(_single_name_endings()):
        return True
    return bool(words) and not _given_names().isdisjoint((words[0], words[-1]))


@cache
def _single_name_endings() -> tuple[str, ...]:
    return tuple(list_words("single_name_endings"))


@cache
def _given_names() -> frozenset[str]:
    return frozenset(fold(words_file("given_names.txt")).split())


def share(marks: Iterable[object]) -> float:
    counted = [bool(mark) for mark in marks]
    return sum(counted) / len(counted) if counted else 0


def are_names(cells: Sequence[str]) -> bool:
    return share(is_name_like(cell) for cell in cells if cell) > 0.5


def are_varied_names(cells: Sequence[str]) -> bool:
    return are_names(cells) and variety(cells) > 0.6


def variety(cells: Sequence[str]) -> float:
    """Near 1 for names, and near 0 for groups, languages and columns that are mostly blank."""
    return len(set(cells) - {""}) / len(cells) if cells else 0
