"""A change that cannot be taken back."""

from facilitator.messages import Action, Message
from facilitator.messages import actions as a


class NothingToUndo(Message, frozen=True):
    action = a.ShowLog()


class NoSuchChange(Message, frozen=True):
    number: int

    action = a.ShowLog()


class PrintingStays(Message, frozen=True):
    action = a.Print(fresh=True)


class IsAnUndo(Message, frozen=True):
    number: int

    action = a.ShowLog()


class AlreadyUndone(Message, frozen=True):
    number: int

    action = a.ShowLog()


class OthersDependOnIt(Message, frozen=True):
    number: int
    later: tuple[int, ...]


class UndoThoseFirst(Message, frozen=True):
    later: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.Undo(self.later[-1])


class CorrectInstead(Message, frozen=True):
    table: int
    round: int
    players: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, blank=self.players)
