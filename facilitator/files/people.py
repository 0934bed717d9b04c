"""What a plan or a roster says about one person."""

import re
from collections.abc import Callable

from facilitator.errors import InputError
from facilitator.files.values import whole_number, yes_or_no
from facilitator.messages.rosters import AddressForName, TooManyListed
from facilitator.messages.values import Quantity
from facilitator.session.limits import MAX_NAME, MAX_PLAYERS, MIN_SEATS
from facilitator.session.names import clean_name, tidy

MAX_TABLES = MAX_PLAYERS // MIN_SEATS
EMAIL = re.compile(r"[<(\[]?(?:mailto:)?[\w.+'%-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+[>)\]]?")


def without_email(text: str) -> str:
    """`Ada <ada@example.org>` is `Ada`: addresses are never stored."""
    if "@" not in text or not EMAIL.search(text := text[: 10 * MAX_NAME]):
        return text
    return EMAIL.sub("", text).strip(' ,;:-–"')


def person_name(text: str) -> str:
    name = clean_name(without_email(text))
    if "@" in text and not name:
        raise InputError(AddressForName())
    return name


def labelled_number(text: str, high: int, what: Quantity) -> int:
    """`3`, `#3`, `T3`, `Table 3` or `3号桌`, in any language."""
    label = re.fullmatch(r"(?:[^\W\d]{1,12}\.? ?)?#?(\d+)[\u4e00-\u9fff]{0,3}", text)
    return whole_number(label[1] if label else text, 1, high, what)


def _label(text: str) -> str | None:
    return tidy(without_email(text))[:MAX_NAME] or None


def _table(text: str) -> int | None:
    return (
        None
        if text.lower() in ("-", "–", "n/a", "none", "any")
        else labelled_number(text, MAX_TABLES, "table")
    )


DETAILS: dict[str, Callable[[str], object]] = {
    "group": _label,
    "language": _label,
    "table": _table,
    "stays": yes_or_no,
    "observer": yes_or_no,
}
"""How to read each field of a Person, beyond the name, from text that is not blank."""


def too_many_people(place: str = "") -> InputError:
    return InputError(TooManyListed(MAX_PLAYERS), place=place)
