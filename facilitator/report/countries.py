"""Whether the groups of a list are countries, which a plan does not say."""

from collections.abc import Iterable
from functools import cache

from facilitator.session.names import fold
from facilitator.session.planning.languages import LANGUAGES

_NO_COUNTRIES = frozenset({"EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"})
_ALSO_CALLED = {
    "BA": ("Bosnia", "Bosnia and Herzegovina"),
    "CZ": ("Czech Republic",),
    "GB": ("UK", "Great Britain"),
    "MK": ("Macedonia",),
    "NL": ("Holland", "The Netherlands"),
    "PS": ("Palestine",),
    "TR": ("Turkey",),
    "US": ("USA",),
}


def head_counts(groups: Iterable[str]) -> dict[str, int]:
    """Given each person's group: the people of each country, under its first spelling.

    Empty unless every group is a country's name in one of our languages.
    """
    spellings: dict[str, str] = {}
    counts: dict[str, int] = {}
    for group in groups:
        if not (code := _code_of(fold(group))):
            return {}
        name = spellings.setdefault(code, group)
        counts[name] = counts.get(name, 0) + 1
    return counts


def _code_of(name: str) -> str | None:
    return next(filter(None, (_codes(language).get(name) for language in ("en", *LANGUAGES))), None)


@cache
def _codes(language: str) -> dict[str, str]:
    from babel import Locale

    names = Locale.parse(language, sep="-").territories.items()
    codes = {fold(name): code for code, name in names if code.isalpha() and code not in _NO_COUNTRIES}
    return codes | {fold(name): code for code, others in _ALSO_CALLED.items() for name in others}
