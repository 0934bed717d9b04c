"""Translating what players read."""

import gettext
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO, StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.errors import InputError, Problems
from facilitator.messages import catalogues as m

if TYPE_CHECKING:
    from babel.messages import Message

LOCALES = Path(__file__).parent / "locales"
TEMPLATE = LOCALES / "messages.pot"
_RIGHT_TO_LEFT = {"ar", "fa", "he", "ps", "ur"}


class Translator:
    """One language's sentences. Placeholders are written `%(name)s`, as in the templates."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self.direction = "rtl" if code in _RIGHT_TO_LEFT else "ltr"
        self.catalogue = catalogue

    def gettext(self, message: str, /, **values: object) -> str:
        return self.catalogue.gettext(message) % values

    def ngettext(self, singular: str, plural: str, num: int, /, **values: object) -> str:
        """The count is `%(num)s`."""
        return self.catalogue.ngettext(singular, plural, num) % {"num": num, **values}

    def pgettext(self, context: str, message: str, /, **values: object) -> str:
        return self.catalogue.pgettext(context, message) % values


ENGLISH = Translator("en", gettext.NullTranslations())


def N_(message: str) -> str:
    """Mark a sentence for the catalogues, to be translated where it is used."""
    return message


@cache
def translator(code: str, folder: Path | None = None) -> Translator:
    """The sentences of `code.po` in the user's folder, then the built-in ones, then English."""
    catalogue = gettext.NullTranslations()
    for path in (place / f"{code}.po" for place in (folder, LOCALES) if place):
        if path.is_file():
            catalogue.add_fallback(_load(path))
    return Translator(code, catalogue)


def own_languages(folder: Path, translations: str | None) -> list[str]:
    """The codes of the user's catalogues. `translations` is their folder, as a plan in `folder` names it."""
    return sorted(file.stem for file in (folder / translations).glob("*.po")) if translations else []


def catalogue_to_edit(code: str) -> bytes:
    """The built-in catalogue of a language, or an empty one with that language's plural forms."""
    if (LOCALES / f"{code}.po").is_file():
        return (LOCALES / f"{code}.po").read_bytes()
    from babel import UnknownLocaleError
    from babel.messages import pofile

    with TEMPLATE.open("rb") as file:
        catalogue = pofile.read_po(file)
    with suppress(UnknownLocaleError):
        catalogue.locale = code
    text = BytesIO()
    pofile.write_po(text, catalogue, width=0)
    return text.getvalue()


def placeholders(text: str) -> set[str]:
    """Each `%(name)s`, and each percent sign that is neither part of one nor doubled."""
    return set(re.findall(r"%%|%\(\w+\)s|%", text)) - {"%%"}


def _load(path: Path) -> gettext.GNUTranslations:
    from babel.messages import mofile, pofile

    try:
        text = path.read_bytes().decode("utf-8-sig")
        catalogue = pofile.read_po(StringIO(text, newline=None), abort_invalid=True, ignore_obsolete=True)
        catalogue.charset = "utf-8"
        problems = [problem for message in catalogue for problem in _misfits(message, path)]
        compiled = BytesIO()
        mofile.write_mo(compiled, catalogue)
        translations = gettext.GNUTranslations(BytesIO(compiled.getvalue()))
    except (OSError, ValueError, LookupError, pofile.PoFileError) as error:
        raise InputError(
            m.UnreadableCatalogue(str(error)),
            place=str(path),
        ) from error
    if problems:
        raise Problems(problems)
    return translations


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
            place=f"{path}, line {message.lineno}",
        )
