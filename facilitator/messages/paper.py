"""A plan that has changed since it was printed, or since play began."""

from typing import Literal

from msgspec import Struct

from facilitator.messages import Action, Message, Named, People
from facilitator.messages import actions as a


class Change(Struct, frozen=True):
    what: Literal["room", "game", "rules", "moves", "seats", "routes", "people"]
    tables: tuple[int, ...] = ()
    printed_tables: int = 0
    planned_tables: int = 0


class UnlikePaper(Message, frozen=True):
    changes: tuple[Change, ...]
    documents: tuple[str, ...]


class PrintAgain(Message, frozen=True):
    action = a.Print()


class OrStartAsPrinted(Message, frozen=True):
    action = a.Start(as_printed=True)


class OrPrintAsPrinted(Message, frozen=True):
    documents: tuple[str, ...]

    @property
    def action(self) -> Action:
        return a.Print(self.documents, as_printed=True)


class FollowsPaper(Message, frozen=True):
    pass


class PlanUnreadable(Message, frozen=True):
    pass


class AddedAfterPrinting(Message, frozen=True):
    """With no `table`, they observe. With no `spare` ticket left, they need a slip."""

    person: Named
    table: int | None
    spare: bool


class Renamed(Message, frozen=True):
    ticket: int
    printed: str
    name: str


class OffTheList(Message, frozen=True):
    people: People


class TablesStayAsPrinted(Message, frozen=True):
    action = a.Print(fresh=True)


class PrintedBeforeChange(Message, frozen=True):
    keys: tuple[str, ...]


class Outdated(Message, frozen=True):
    documents: tuple[str, ...]

    @property
    def action(self) -> Action:
        return a.Print(self.documents)


class ChangedSincePlayBegan(Message, frozen=True):
    changes: tuple[Change, ...]

    action = a.Again()


class PlayHasBegun(Message, frozen=True):
    action = a.Again()
