"""People's names: keeping them clean, comparing them, and finding who is meant."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from facilitator.errors import InputError
from facilitator.messages import Named
from facilitator.messages.room import CouldBeSeveral, NameTooLong, NoSuchPlayer
from facilitator.session.limits import MAX_NAME

# Letters whose stroke or dot is no combining accent, so that decomposing leaves them alone.
_BASE_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
# Arabic and Persian keyboards have different letters that look alike, and joiners are often left out.
_LOOK_ALIKES = str.maketrans("يىكةۀە", "ییکههه", "\u200c\u200d\u200e\u200f\u0640")
_SPACE_BEYOND_LATIN = re.compile("(?<=[^\x00-\u05ff])[ ・·](?=[^\x00-\u05ff])")
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)


def tidy(text: str) -> str:
    """One line of composed text, without control characters or doubled spaces."""
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).split())


def clean_name(text: str) -> str:
    name = tidy(text)
    if len(name) > MAX_NAME:
        raise InputError(NameTooLong(name, MAX_NAME))
    return name


def fold(text: str) -> str:
    """The text without case or accents, for comparing and sorting."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", tidy(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_BASE_LETTERS)


def loosely(text: str) -> str:
    """The same for the ways in which one name gets typed: 小野寺凛 for 小野寺 凛, and كريم for کریم."""
    folded = fold(text)
    return folded if folded.isascii() else _SPACE_BEYOND_LATIN.sub("", folded.translate(_LOOK_ALIKES))


def resembles(name: str, other: str) -> bool:
    """Whether one could be written for the other: with a word in common, shortened, or misspelt."""
    from difflib import SequenceMatcher

    ours, theirs = (re.findall(r"[^\s,.]+", loosely(text)) for text in (name, other))
    return any(
        this[:3] == that[:3] or SequenceMatcher(None, this, that).ratio() > 0.55
        for this in ours
        for that in theirs
    )


def as_number(text: str) -> int | None:
    digits = text.strip().removeprefix("#")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def matches(who: str, people: Mapping[int, Named]) -> list[int]:
    """Who could be meant: by number, else by whole name, else by the start of a name or of a word in it."""
    number = as_number(who)
    if number is not None and number in people:
        return [number]
    wanted = fold(who)
    names = {person.number: fold(person.name) for person in people.values() if person.name}
    whole = [number for number, name in names.items() if name == wanted]
    if whole or number is not None or not wanted:
        return [number for number in whole if people[number].name == tidy(who)] or whole
    loose = loosely(who) or wanted
    return (
        [number for number, name in names.items() if loosely(name) == loose]
        or [number for number, name in names.items() if loosely(name).startswith(loose)]
        or [number for number, name in names.items() if _has_word_starting(name, loose)]
    )


def _has_word_starting(name: str, start: str) -> bool:
    return any(loosely(name[space.end() :]).startswith(start) for space in re.finditer(" ", name))


def find(who: str, people: Mapping[int, Named], near: Iterable[int] = ()) -> int:
    """The one player who is meant. Of several, one alone among those `near` is taken."""
    meant = matches(who, people)
    close = set(meant).intersection(near)
    if len(close) == 1:
        return close.pop()
    if len(meant) == 1:
        return meant[0]
    if meant:
        raise InputError(CouldBeSeveral(who, tuple(people[number] for number in meant)))
    raise InputError(NoSuchPlayer(who))
