"""Why a file cannot be read as text or as rows of cells."""

from typing import Literal

from facilitator.messages import Message

Format = Literal["pdf", "rtf", "archive", "old-office", "picture", "markup", "damaged"]


class NoSuchFile(Message, frozen=True):
    path: str


class IsAFolder(Message, frozen=True):
    pass


class CannotOpen(Message, frozen=True):
    reason: str
    """In the operating system's words."""


class FileTooLarge(Message, frozen=True):
    megabytes: int


class NotText(Message, frozen=True):
    format: Format
    rows_wanted: bool = False
    """A spreadsheet would have done as well as text."""


class ControlCharacter(Message, frozen=True):
    rows_wanted: bool = False


class UnknownEncoding(Message, frozen=True):
    readings: tuple[str, ...]
    """The same few letters in each code page that could be meant."""


class EmptyFile(Message, frozen=True):
    pass


class TooManyCells(Message, frozen=True):
    players: int


class OpenQuote(Message, frozen=True):
    pass


class MoreCellsThanHeadings(Message, frozen=True):
    pass


class DamagedWorkbook(Message, frozen=True):
    pass


class NotAWorkbook(Message, frozen=True):
    pass


class WorkbookTooFull(Message, frozen=True):
    pass


class WorkbookTooWide(Message, frozen=True):
    row: int
    column: int


class WorkbookUnpacksTooLarge(Message, frozen=True):
    megabytes: int
