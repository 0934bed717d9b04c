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
TRADITIONAL_CHINESE = "zh-Hant"
_TRADITIONAL = re.compile(
    r"\b(hant|cht|tw|hk|mo|trad\w*|taiwan\w*|hong ?kong|maca[ou]|canton\w*)\b"
    r"|[繁正]體|繁体|[台臺][灣湾]|香港|澳[門门]"
)
_SIMPLIFIED = re.compile(r"\b(hans|simplified)\b|[简簡][体體]")
_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?")


def english_name(code: str) -> str:
    """A language that does not come with the install goes by its code."""
    return LANGUAGES[code].english if code in LANGUAGES else code


def native_name(code: str) -> str:
    """What its own readers call it, or else its code."""
    return LANGUAGES[code].native if code in LANGUAGES else code


def language_code(text: str) -> str | None:
    """The code for `de`, `de-AT`, `German`, `Deutsch`, `Alemán` or `Portuguese (Brazil)`; else None."""
    return None if is_traditional_chinese(text) else _nearest(text)


def names_chinese_loosely(text: str) -> bool:
    """Traditional Chinese by a place or in its own script, and not by the word or its usual codes."""
    return is_traditional_chinese(text) and not re.search(r"\b(hant|tw|hk|traditional)\b", _spelt(text))


def is_traditional_chinese(text: str) -> bool:
    """Ours is Simplified, which its readers should not get without a word."""
    name = _spelt(text)
    chinese = _nearest(text) == "zh" or "chinese" in name or "中文" in name
    return chinese and bool(_TRADITIONAL.search(name)) and not _SIMPLIFIED.search(name)


def language_tag(text: str) -> str | None:
    """Any language's code as it is usually written: `nl`, `zh-TW` or `sr-Latn`."""
    if not (parts := _TAG.fullmatch(_spelt(text))):
        return TRADITIONAL_CHINESE if is_traditional_chinese(text) else None
    language, script, region = parts.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def main_language(code: str) -> str:
    """`de` for `de_DE`. Traditional Chinese is not a kind of `zh`, which is Simplified."""
    return TRADITIONAL_CHINESE if is_traditional_chinese(code) else _spelt(code).split("-")[0]


def _spelt(text: str) -> str:
    return fold(text).replace("_", "-")


def _nearest(text: str) -> str | None:
    name = _spelt(text)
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
