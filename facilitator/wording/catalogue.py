"""The catalogues, and translating what players read."""

import gettext
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path

from facilitator.session.planning.languages import main_language
from facilitator.wording.po_files import read_built_in, read_catalogue

LOCALES = Path(__file__).parent / "locales"
TEMPLATE = LOCALES / "messages.pot"
FACILITATORS = "facilitator"
"""The folder, beside the players' catalogues, of those for what only the facilitator reads."""
_RIGHT_TO_LEFT = {"ar", "fa", "he", "ps", "ur"}


class Translator:
    """One language's sentences. Placeholders are written `%(name)s`, as in the templates."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self.direction = "rtl" if code.replace("_", "-").split("-")[0].lower() in _RIGHT_TO_LEFT else "ltr"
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
    return Translator(code, catalogue_of(code, folder))


def catalogue_of(code: str, folder: Path | None, part: str = "") -> gettext.NullTranslations:
    """`part` is `FACILITATORS` for hers."""
    catalogue = gettext.NullTranslations()
    main = main_language(code)
    own = []
    if folder:
        names = (code, main, _only_regional(code, folder / part))
        own = [folder / part / f"{name}.po" for name in names if name]
    for path in dict.fromkeys(own):
        if path.is_file():
            catalogue.add_fallback(read_catalogue(path))
    if (ours := LOCALES / part / f"{main}.po").is_file():
        catalogue.add_fallback(read_built_in(ours))
    return catalogue


def _only_regional(code: str, folder: Path) -> str | None:
    """Poedit saves German as `de_DE.po`. Where the folder has no other German, that is the one for `de`."""
    kinds = [file.stem for file in folder.glob("*.po") if main_language(file.stem) == code]
    return kinds[0] if len(kinds) == 1 else None


def own_folder(folder: Path, translations: str | None) -> Path | None:
    """That of the user's catalogues, if any. `translations` is how a plan in `folder` names it."""
    return folder / translations if translations else None


def own_languages(folder: Path, translations: str | None, part: str = "") -> list[str]:
    """The codes of the user's catalogues. `translations` is their folder, as a plan in `folder` names it."""
    return sorted(file.stem for file in (folder / translations / part).glob("*.po")) if translations else []


def catalogue_to_edit(code: str, part: str = "") -> bytes:
    """The built-in catalogue of a language, or an empty one with that language's plural forms."""
    if (ours := LOCALES / part / f"{code}.po").is_file():
        return ours.read_bytes()
    from babel import UnknownLocaleError
    from babel.messages import pofile

    with (LOCALES / part / TEMPLATE.name).open("rb") as file:
        catalogue = pofile.read_po(file)
    with suppress(UnknownLocaleError):
        catalogue.locale = code.replace("-", "_")
    text = BytesIO()
    pofile.write_po(text, catalogue, width=0)
    return text.getvalue()
