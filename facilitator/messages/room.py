"""Players, tables and rounds that are not there, and a session that is not at that point."""

from facilitator.messages import Action, Message, People
from facilitator.messages import actions as a


class NameTooLong(Message, frozen=True):
    name: str
    most: int


class CouldBeSeveral(Message, frozen=True):
    who: str
    candidates: People


class NoSuchPlayer(Message, frozen=True):
    who: str

    action = a.ShowStatus()


class NoSuchTable(Message, frozen=True):
    table: int
    tables: int


class NoSuchCircuit(Message, frozen=True):
    circuit: int
    circuits: int


class NoSuchRound(Message, frozen=True):
    table: int
    round: int
    reached: int

    action = a.ShowStatus()


class RoundNotPlayed(Message, frozen=True):
    round: int | None

    action = a.ShowStatus()


class TableClosed(Message, frozen=True):
    table: int
    round: int
    open_tables: tuple[int, ...]

    action = a.ShowStatus()


class NotStarted(Message, frozen=True):
    circuit: int | None = None

    @property
    def action(self) -> Action:
        return a.Start(self.circuit)


class OrReadCards(Message, frozen=True):
    action = a.ReadCards()


class AlreadyStarted(Message, frozen=True):
    circuit: int | None = None

    action = a.ShowStatus()


class PlayIsOver(Message, frozen=True):
    pass


class UndoTheFinish(Message, frozen=True):
    action = a.ShowLog()


class OnToTheDebrief(Message, frozen=True):
    action = a.WriteDebrief()


class ForAnotherGroup(Message, frozen=True):
    action = a.Again()


class NothingToPutAway(Message, frozen=True):
    action = a.Start()
