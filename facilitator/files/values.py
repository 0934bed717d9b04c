"""Numbers, times, yes and no, and choices, as people type them into a plan or a cell."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from facilitator.errors import InputError
from facilitator.messages import values as m
from facilitator.session.names import fold

_YES = (
    "yes y true on 1 x ✓ ✔ ☑ ✅ ja j wahr oui vrai si verdadero vero sim verdadeiro tak prawda так evet dogru"
)
_NO = "no n false off 0 - – ☐ none n/a nein falsch non faux falso nao nie fałsz ні hayir yanlis"
_ANSWERS = {fold(word): True for word in f"{_YES} نعم 是 はい ○".split()} | {
    fold(word): False for word in f"{_NO} لا 否 いいえ".split()
}
_AMOUNT = r"(\d{1,5}(?:[.,]\d{1,3})?|[.,]\d{1,3})"
_DURATION = re.compile(
    rf"(?:{_AMOUNT} ?(?:h|hrs?|hours?) ?)?(?:{_AMOUNT} ?(?:m|mins?|minutes?|')? ?)??"
    rf"(?:{_AMOUNT} ?(?:s|secs?|seconds?))?\.?"
)


def squeezed(text: str) -> str:
    """Only the letters and digits, so that `Table size`, `table-size` and `tableSize` are the same."""
    return re.sub(r"[\W_]+", "", fold(text[:200]))


def closest(text: str, options: Iterable[str]) -> str | None:
    """The option that may have been meant, if any is close."""
    spelled = {squeezed(option): option for option in options}
    wanted = squeezed(text)
    close = get_close_matches(wanted, spelled, 1, 0.65) or [
        option for option in spelled if len(wanted) > 2 and wanted in option
    ]
    return spelled[close[0]] if close else None


def choice(text: str, options: Sequence[str], synonyms: Mapping[str, str] | None = None) -> str:
    """One of `options`, in any case, singular or plural."""
    spellings = {**(synonyms or {}), **{option: option for option in options}}
    wanted = squeezed(text).removesuffix("s")
    for spelling, option in spellings.items():
        if squeezed(spelling).removesuffix("s") == wanted:
            return option
    raise InputError(m.NotAChoice(text, tuple(options), closest(text, options)))


def yes_or_no(text: str) -> bool:
    answer = _ANSWERS.get(fold(text).rstrip(".\ufe0f"))
    if answer is None:
        raise InputError(m.NotYesOrNo(text))
    return answer


def whole_number(text: str, low: int, high: int, quantity: m.Quantity) -> int:
    """`24`, `024`, `24.0` or `1,200`."""
    plain = text if text.isdecimal() else fold(text).removeprefix("'").replace("−", "-")
    readings = set()
    if digits := re.fullmatch(r"([+-]?\d{1,30})(?:[.,]0*)?", plain):
        readings.add(int(digits[1]))
    if re.fullmatch(r"[1-9]\d{0,2}(?:[,. '_]\d{3}){1,6}", plain):
        readings.add(int(re.sub(r"\D", "", plain)))
    if re.fullmatch(r"\d(\.\d{1,15})?e\+?0?\d", plain) and float(plain).is_integer():
        readings.add(int(float(plain)))
    fitting = sorted(number for number in readings if low <= number <= high)
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise InputError(m.AmbiguousNumber(quantity, text, tuple(fitting)))
    raise InputError(m.NotTheNumber(quantity, text, low, high))


def duration(text: str, low: float, high: int, *, clock_hours: int = 0) -> float:
    """Minutes, from `5`, `4.5`, `5:00`, `90 s` or `1 h 30`. `1:30` means hours up to `clock_hours`."""
    plain = fold(text)
    parts: Sequence[str | None] = ()
    if clock := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?: ?(h)| ?min)?", plain):
        in_hours = clock[3] or clock[4] or (clock_hours and int(clock[1]) <= clock_hours)
        parts = clock.groups()[:3] if in_hours else (None, clock[1], clock[2])
    elif spelled := _DURATION.fullmatch(plain):
        parts = spelled.groups()
    hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in parts or (None,) * 3)
    total = round(hours * 60 + minutes + seconds / 60, 6)
    if not low <= total <= high:
        raise InputError(m.NotATime(text, low, high))
    return int(total) if total == int(total) else total
