"""Translating what players read."""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

from facilitator.errors import InputError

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


def _load(path: Path) -> gettext.GNUTranslations:
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    try:
        with path.open("rb") as file:
            mofile.write_mo(compiled, pofile.read_po(file, abort_invalid=True))
    except (OSError, ValueError, pofile.PoFileError) as error:
        raise InputError(
            f"This catalogue cannot be read: {error}", "Open it in Poedit and save it again.", place=str(path)
        ) from error
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
