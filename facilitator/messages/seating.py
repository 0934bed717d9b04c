"""A plan whose people and tables do not fit together."""

from facilitator.messages import Message, Named


class TooFewPlayers(Message, frozen=True):
    players: int
    fewest: int


class TablesDoNotFit(Message, frozen=True):
    players: int
    tables: int
    fewest: int
    most: int


class TooFewForPartners(Message, frozen=True):
    players: int


class PartnersCannotMove(Message, frozen=True):
    movement: str


class PartnerTablesDoNotFit(Message, frozen=True):
    players: int
    tables: int
    most: int


class TooManyCircuits(Message, frozen=True):
    tables: int
    circuits: int


class PinnedBeyondTables(Message, frozen=True):
    person: Named
    table: int
    tables: int


class TooManyPinned(Message, frozen=True):
    table: int
    pinned: int
    seats: int


class TooManyMovers(Message, frozen=True):
    table: int
    seats: int
    movers: int
    most: int
