"""Score cards that contradict each other or the record, and what was made of them."""

from facilitator.messages import Action, Message, Named, People
from facilitator.messages import actions as a
from facilitator.messages.scoring import Doubt

Source = str | int
"""The place of a row in a file, or the number of a table whose result was entered."""


class RoundOutOfRange(Message, frozen=True):
    round: int
    most: int


class UnknownOnCard(Message, frozen=True):
    who: str
    spares: tuple[int, ...]


class NameContradictsNumber(Message, frozen=True):
    name: str
    player: Named
    """Whose number it is."""
    meant: People
    """Whose name it is, if anybody's."""


class AtTwoTables(Message, frozen=True):
    round: int
    player: Named
    table: int
    other: int
    source: Source


class TwoScores(Message, frozen=True):
    round: int
    player: Named
    score: int
    other: int
    source: Source


class OtherHome(Message, frozen=True):
    """`source` is the row that gave the `known` home. None is the record."""

    player: Named
    home: int | None
    known: int | None
    source: str | None

    @property
    def action(self) -> Action:
        return a.Reseat(self.player.number, home=self.home)


class UnlikeAnnouncedSeat(Message, frozen=True):
    round: int
    player: Named
    table: int
    announced: int

    @property
    def action(self) -> Action:
        return a.Reseat(self.player.number, self.table, self.round)


class OrTrustCards(Message, frozen=True):
    files: tuple[str, ...]

    @property
    def action(self) -> Action:
        return a.ReadCards(self.files, trust=True)


class NothingRead(Message, frozen=True):
    pass


class ReadBefore(Message, frozen=True):
    source: str
    change: int

    action = a.ShowLog()


class CardsRead(Message, frozen=True):
    source: str
    rows: int
    results: int
    known: int


class NothingNew(Message, frozen=True):
    source: str


class UnlikelyCard(Message, frozen=True):
    round: int
    table: int
    doubt: Doubt


class UnlikelyScore(Message, frozen=True):
    round: int
    table: int
    player: Named
    score: int


class MoreUnlikelyCards(Message, frozen=True):
    count: int


class OnNoCard(Message, frozen=True):
    people: People


class PartlyThere(Message, frozen=True):
    """Each with the rounds in which they were there."""

    people: tuple[tuple[Named, tuple[int, ...]], ...]
