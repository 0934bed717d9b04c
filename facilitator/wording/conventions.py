"""How a language writes lists, numbers, dates and the names of languages."""

import datetime
from typing import TYPE_CHECKING

from facilitator.session.planning.languages import english_name
from facilitator.wording import phrases

if TYPE_CHECKING:
    from babel import Locale


class Conventions:
    """Those of English, without Babel: the commands that run with people waiting do not load it."""

    def all_of(self, words: list[str]) -> str:
        return phrases.listed(words)

    def one_of(self, words: list[str]) -> str:
        return phrases.listed(words, "or")

    def number(self, number: float, places: int | None) -> str:
        if places is None:
            return f"{number:,.3f}".rstrip("0").rstrip(".")
        return f"{number:,.{places}f}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def date(self, day: datetime.date) -> str:
        return f"{day.day} {day:%B %Y}"

    def language(self, code: str) -> str:
        return english_name(code)


class _FromBabel(Conventions):
    def __init__(self, locale: "Locale") -> None:
        self._locale = locale

    def all_of(self, words: list[str]) -> str:
        from babel.lists import format_list

        return format_list(words, "standard", self._locale)

    def one_of(self, words: list[str]) -> str:
        from babel.lists import format_list

        return format_list(words, "or", self._locale)

    def number(self, number: float, places: int | None) -> str:
        from babel.numbers import format_decimal

        pattern = None if places is None else f"#,##0.{'0' * places}".rstrip(".")
        return format_decimal(number, pattern, self._locale)

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        # Rounded as in English, so that a figure is the same in every language.
        return format_percent(round(share * 100) / 100, locale=self._locale)

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", self._locale)

    def language(self, code: str) -> str:
        return str(self._locale.languages.get(code) or super().language(code))


def conventions_of(code: str) -> Conventions:
    """A language that Babel does not know is written as English is."""
    if code == "en":
        return Conventions()
    from babel import Locale, UnknownLocaleError

    try:
        return _FromBabel(Locale.parse(code.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        return Conventions()
