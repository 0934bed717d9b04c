"""What this computer can print: the makers of PDFs, and fonts."""

from msgspec import Struct

from facilitator.messages import Message, People


class WeasyPrintUnusable(Message, frozen=True):
    error: str
    """The loader's own words."""
    install: str
    """What to type to get its libraries on this system. Empty where WeasyPrint itself is missing."""
    windows: bool = False


class NoSuchMaker(Message, frozen=True):
    name: str
    choices: tuple[str, ...]


class NoBrowser(Message, frozen=True):
    pass


class NoSuchBrowser(Message, frozen=True):
    program: str
    variable: str


class BrowserStopped(Message, frozen=True):
    program: str
    error: str


class BrowserTooSlow(Message, frozen=True):
    program: str
    seconds: int


class HtmlInstead(Message, frozen=True):
    pass


class SlowerWay(Message, frozen=True):
    error: str


class NoRoomForFont(Message, frozen=True):
    error: str


class NotDrawn(Message, frozen=True):
    complaint: str


class Font(Struct, frozen=True):
    """One to install. Where no font is known to have the character, `name` is the character's code."""

    name: str
    known: bool
    package: str
    """Debian's, on Linux."""


class InstallFont(Message, frozen=True):
    font: Font


class NamesWithoutFont(Message, frozen=True):
    people: People
    font: Font


class TextWithoutFont(Message, frozen=True):
    characters: tuple[str, ...]
    font: Font


class BorrowedFont(Message, frozen=True):
    """`people` are those whose names need it; without any, other text does."""

    people: People
    font: Font
