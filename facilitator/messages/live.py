"""What only the live pages meet: a form that the session has overtaken, and a port that is not free."""

from facilitator.messages import Action, Message
from facilitator.messages import actions as a


class FormEmpty(Message, frozen=True):
    pass


class OtherResultCame(Message, frozen=True):
    table: int
    round: int

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round)


class ResultChanged(Message, frozen=True):
    table: int
    round: int

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round)


class MovesChanged(Message, frozen=True):
    pass


class AlreadyClosed(Message, frozen=True):
    round: int


class TimerMovedOn(Message, frozen=True):
    pass


class NoNetwork(Message, frozen=True):
    pass


class PortInUse(Message, frozen=True):
    port: int
    other: int

    @property
    def action(self) -> Action:
        return a.Serve(self.other)


class PortRefused(Message, frozen=True):
    port: int
    other: int

    @property
    def action(self) -> Action:
        return a.Serve(self.other)
