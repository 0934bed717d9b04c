"""Seating those who came, and closing tables."""

from facilitator.messages import Message, Named, People


class NotInCircuit(Message, frozen=True):
    people: People


class TooFewToStart(Message, frozen=True):
    circuit: int | None
    present: int
    fewest: int


class NoSheetInLanguage(Message, frozen=True):
    table: int
    player: Named


class TablesLeftEmpty(Message, frozen=True):
    tables: tuple[int, ...]


class OneTableOpen(Message, frozen=True):
    table: int


class TicketsToClosedTables(Message, frozen=True):
    tables: tuple[int, ...]


class AmendArrow(Message, frozen=True):
    """With no `target`, those players stay."""

    sign: int
    closed: int
    target: int | None
