"""Collecting the players' answers, reading them from files, and putting groups away."""

from typing import Literal

from facilitator.messages import Message
from facilitator.messages import actions as a

Slip = Literal["first", "second"]


class NotAsking(Message, frozen=True):
    pass


class NotDuringPlay(Message, frozen=True):
    action = a.Finish()


class SlipClosed(Message, frozen=True):
    pass


class BlankSlip(Message, frozen=True):
    pass


class BoxFull(Message, frozen=True):
    limit: int


class NothingToTakeBack(Message, frozen=True):
    pass


class StillOpen(Message, frozen=True):
    slip: Slip
    action = a.CloseSlips()


class MoreThanPlayers(Message, frozen=True):
    slip: Slip
    slips: int
    players: int


class NoSuchComment(Message, frozen=True):
    pass


class NoAnswerColumns(Message, frozen=True):
    found: tuple[str, ...]
    known: tuple[str, ...]


class TalliesNotSlips(Message, frozen=True):
    pass


class ColumnTwice(Message, frozen=True):
    column: str
    letters: tuple[str, ...]


class ColumnMisspelt(Message, frozen=True):
    heading: str
    meant: str


class ColumnsLeftOut(Message, frozen=True):
    file: str
    headings: tuple[str, ...]


class NoSlipsInFile(Message, frozen=True):
    pass


class NotOnTheSlip(Message, frozen=True):
    column: str
    text: str
    highest: int


class CommentTooLong(Message, frozen=True):
    limit: int


class CommentsLeftOut(Message, frozen=True):
    count: int
    why: Literal["children", "unagreed"]


class SlipsRead(Message, frozen=True):
    file: str
    first: int
    second: int
    known: int
    """Those that had been counted before."""


class FileChanged(Message, frozen=True):
    pass


class AnswersDamaged(Message, frozen=True):
    action = a.EraseAnswers()


class SlidesPutAway(Message, frozen=True):
    action = a.Print(only=("reveal",))


class Erased(Message, frozen=True):
    slips: int


class ExportKeepsAnswers(Message, frozen=True):
    file: str


class DocumentsKeepAnswers(Message, frozen=True):
    pass


class OtherGroupsKeepAnswers(Message, frozen=True):
    records: tuple[str, ...]


class ExportInTheWay(Message, frozen=True):
    action = a.WriteElsewhere()


class DocumentsNotKept(Message, frozen=True):
    folder: str
