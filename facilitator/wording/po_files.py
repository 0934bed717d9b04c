"""Reading a catalogue: a user's as people really save it, and one of ours quickly."""

import gettext
import json
import re
from collections.abc import Iterator
from io import BytesIO, StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.errors import InputError, Problems
from facilitator.messages import catalogues as m
from facilitator.messages.places import at_line

if TYPE_CHECKING:
    from babel.messages import Message

_LEFT_EMPTY = "\x01"
"""Stands for an empty plural form, which Babel would fill with the English."""
_TRANSLATED_LINE = re.compile(r'^([ \t]*(?:msgstr(?:\[\d+\])?[ \t]+|(?=")))(\S.*?)[ \t]*$', re.MULTILINE)
_ENTRY = re.compile(
    r"\n(#,.*fuzzy.*\n)?"
    r'(?:msgctxt "(.*)"\n)?msgid "(.*)"\n(?:msgstr "(.*)"|msgid_plural .*((?:\nmsgstr\[.*)+))'
)
_FORM = re.compile(r'"(.*)"')
_PLURAL_RULE = re.compile(r"Plural-Forms:.*?\bplural=([^;\n]+)")


class _Translations(gettext.GNUTranslations):
    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        text = super().ngettext(msgid1, msgid2, n)
        return gettext.NullTranslations.ngettext(self, msgid1, msgid2, n) if text == _LEFT_EMPTY else text


class _BuiltIn(_Translations):
    def __init__(self, sentences: dict[str | tuple[str, int], str]) -> None:
        super().__init__()
        rule = _PLURAL_RULE.search(sentences.get("", ""))
        self._catalog, self.plural = sentences, gettext.c2py(rule[1] if rule else "n != 1")


def placeholders(text: str) -> set[str]:
    """Each `%(name)s`, and each percent sign that is neither part of one nor doubled."""
    return set(re.findall(r"%%|%\(\w+\)s|%", text)) - {"%%"}


def read_built_in(path: Path) -> gettext.GNUTranslations:
    """Ours are tidy, and tests check their placeholders. So they need no Babel, which is far slower."""
    sentences: dict[str | tuple[str, int], str] = {}
    text = "\n" + path.read_text("utf-8").replace('"\n"', "")
    for fuzzy, context, english, translation, forms in _ENTRY.findall(text):
        key = _unescaped(f"{context}\x04{english}" if context else english)
        if fuzzy and key:
            continue
        if translation:
            sentences[key] = _unescaped(translation)
        elif forms:
            for at, form in enumerate(_FORM.findall(forms)):
                sentences[key, at] = _unescaped(form) or _LEFT_EMPTY
    return _BuiltIn(sentences)


def _unescaped(text: str) -> str:
    return str(json.loads(f'"{text}"', strict=False)) if "\\" in text else text


def read_catalogue(path: Path) -> gettext.GNUTranslations:
    from babel.messages import mofile, pofile

    try:
        text = _TRANSLATED_LINE.sub(lambda line: line[1] + _in_quotes(line[2]), path.read_text("utf-8-sig"))
        catalogue = pofile.read_po(StringIO(text), abort_invalid=True, ignore_obsolete=True)
        catalogue.charset = "utf-8"
        problems = [problem for message in catalogue for problem in _misfits(message, path)]
        for message in catalogue:
            if message.pluralizable:
                message.string = tuple(form or _LEFT_EMPTY for form in message.string or ())
        compiled = BytesIO()
        mofile.write_mo(compiled, catalogue)
        translations = _Translations(BytesIO(compiled.getvalue()))
    except (OSError, ValueError, LookupError, pofile.PoFileError) as error:
        raise InputError(m.UnreadableCatalogue(str(error)), place=str(path)) from error
    if problems:
        raise Problems(problems)
    return translations


def _in_quotes(text: str) -> str:
    """Babel drops the first and the last character, whatever they are. An editor may have curled them."""
    inner = text[1:] if text[0] in "\"“„”'" else text
    closed = re.fullmatch(r'(?:[^\\]|\\.)*"|[^“„”]*[“”]', inner) or (text[0] == "'" and inner.endswith("'"))
    return f'"{inner[:-1] if closed else inner}"'


def _misfits(message: "Message", path: Path) -> Iterator[InputError]:
    """A placeholder that the program does not fill would stop the printing half way."""
    if not message.id or message.fuzzy:
        return
    english, forms = (
        [text] if isinstance(text, str) else text or () for text in (message.id, message.string)
    )
    known = placeholders(" ".join(english))
    for strange in sorted(placeholders(" ".join(forms)) - known):
        yield InputError(
            m.StrangePlaceholder(english[0], strange, tuple(sorted(known))),
            place=at_line(path, message.lineno),
        )
