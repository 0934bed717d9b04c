"""The languages that come with the install, and the names by which people ask for them."""

import re
from functools import cache
from typing import NamedTuple

from facilitator.session.names import fold


class Language(NamedTuple):
    code: str
    english: str
    native: str
    aliases: tuple[str, ...] = ()


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", "English", ("eng",)),
        Language("es", "Spanish", "Español", ("spa", "castellano")),
        Language("fr", "French", "Français", ("fra", "fre")),
        Language("de", "German", "Deutsch", ("deu", "ger")),
        Language("pt", "Portuguese", "Português", ("por",)),
        Language("it", "Italian", "Italiano", ("ita",)),
        Language("pl", "Polish", "Polski", ("pol", "język polski")),
        Language("uk", "Ukrainian", "Українська", ("ukr", "ua", "українська мова")),
        Language("tr", "Turkish", "Türkçe", ("tur",)),
        Language("ar", "Arabic", "العربية", ("ara", "عربي", "عربية", "اللغة العربية")),
        Language(
            "zh",
            "Chinese",
            "简体中文",
            ("zho", "chi", "cn", "mandarin", "simplified chinese", "中文", "汉语", "普通话"),
        ),
        Language("ja", "Japanese", "日本語", ("jpn", "jp", "nihongo")),
    )
}

_CODES = {
    fold(name): language.code
    for language in LANGUAGES.values()
    for name in (language.code, language.english, language.native, *language.aliases)
}
_TRADITIONAL_CHINESE = re.compile(r"\b(hant|tw|hk|traditional)\b")


def language_code(text: str) -> str | None:
    """The code for `de`, `de-AT`, `German`, `Deutsch`, `Alemán` or `Portuguese (Brazil)`; else None."""
    name = fold(text).replace("_", "-")
    if _TRADITIONAL_CHINESE.search(name):
        return None
    first = re.split(r"[-(,/;]", name)[0].strip()
    return _CODES.get(name) or _CODES.get(first) or _elsewhere().get(name) or _elsewhere().get(first)


@cache
def _elsewhere() -> dict[str, str]:
    from facilitator.session.planning.language_names import NAMES

    return {
        name.replace("_", " "): code
        for code, names in NAMES.items()
        for name in names.replace("|", " ").split()
    }
