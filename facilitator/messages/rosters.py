"""The account of how a list of people was read, and why one cannot be."""

from typing import Literal

from msgspec import Struct

from facilitator.messages import Action, Message, People
from facilitator.messages.actions import ReadList


class Column(Struct, frozen=True):
    letter: str
    heading: str = ""
    samples: tuple[str, ...] = ()


class Excerpt(Struct, frozen=True):
    row: int
    text: str


class Repeated(Struct, frozen=True):
    name: str
    rows: tuple[int, ...]


class PeopleRead(Message, frozen=True):
    count: int
    file: str
    sheet: str | None
    columns: tuple[Column, ...]
    """Empty for a plain list."""
    by_content: bool
    """No heading said that these columns hold the names."""


Detail = Literal["group", "language", "table", "stays", "observer"]


class DetailRead(Message, frozen=True):
    field: Detail
    column: Column


class ColumnsNotRead(Message, frozen=True):
    columns: tuple[Column, ...]


class RowsPassedOver(Message, frozen=True):
    rows: tuple[Excerpt, ...]


class HiddenRows(Message, frozen=True):
    count: int


class SeatedThoughUnusual(Message, frozen=True):
    people: People


class Withdrawn(Message, frozen=True):
    names: tuple[str, ...]


class RowsMerged(Message, frozen=True):
    people: tuple[Repeated, ...]


class Namesakes(Message, frozen=True):
    people: People


class OtherSheets(Message, frozen=True):
    names: tuple[str, ...]


class EncodingGuessed(Message, frozen=True):
    code_page: str


class NoTranslation(Message, frozen=True):
    languages: tuple[str, ...]


class TooFewListed(Message, frozen=True):
    least: int


class NobodyListed(Message, frozen=True):
    pass


class TooManyListed(Message, frozen=True):
    most: int


class UnclearNameColumn(Message, frozen=True):
    file: str
    columns: tuple[Column, ...]
    suggested: str | None

    @property
    def action(self) -> Action | None:
        return ReadList(self.file, self.suggested) if self.suggested else None


class NoSuchColumn(UnclearNameColumn, frozen=True):
    wanted: str
    misspelt: bool
    """The suggestion is a heading that is spelt much like it."""


class SeveralLists(Message, frozen=True):
    first_row: int
    second_row: int


class MaybeNobody(Message, frozen=True):
    file: str
    text: str
    name_column: str

    @property
    def action(self) -> Action:
        return ReadList(self.file, self.name_column)


class NameRunsOn(Message, frozen=True):
    pass


class AddressForName(Message, frozen=True):
    pass


class AddressWithoutName(Message, frozen=True):
    pass
