"""Disputed tricks, and notes."""

from facilitator.messages import Action, Message, People
from facilitator.messages import actions as a


class EmptyTable(Message, frozen=True):
    table: int

    action = a.ShowStatus()


class PlayersUnlikeCards(Message, frozen=True):
    cards: int
    players: int


class StrangersAtTable(Message, frozen=True):
    table: int
    round: int | None
    strangers: People
    seated: People

    @property
    def action(self) -> Action:
        return a.Reseat(self.strangers[0].number, self.table, self.round)


class AlreadyKept(Message, frozen=True):
    action = a.Undo()


class OtherDeck(Message, frozen=True):
    deck: str


class NotRecordedBeforePlay(Message, frozen=True):
    pass


class MoreCardsThanPlayers(Message, frozen=True):
    table: int


class PlayersGuessed(Message, frozen=True):
    people: People


class EmptyNote(Message, frozen=True):
    pass


class NoteTooLong(Message, frozen=True):
    length: int
    most: int
