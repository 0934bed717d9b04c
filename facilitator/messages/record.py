"""A record that cannot be read, written or copied."""

from typing import Literal

from facilitator.messages import Message
from facilitator.messages import actions as a


class PlanIsFolder(Message, frozen=True):
    pass


class RecordHeld(Message, frozen=True):
    pass


class DiskFull(Message, frozen=True):
    pass


class ReadOnly(Message, frozen=True):
    pass


class Newer(Message, frozen=True):
    version: int
    readable: int


class Damaged(Message, frozen=True):
    """`detail` is the number of the altered change, or what SQLite or the decoder reported."""

    how: Literal["empty", "foreign", "unreadable", "altered", "reported"]
    detail: str = ""


class RestoreBackup(Message, frozen=True):
    backup: str
    record: str


class NoBackupYet(Message, frozen=True):
    action = a.ReadCards()


class CopyFailed(Message, frozen=True):
    detail: str


class CopyNotErased(Message, frozen=True):
    detail: str


class RotationNotBackedUp(Message, frozen=True):
    pass


class BackupsHeld(Message, frozen=True):
    detail: str


class EarlierBackups(Message, frozen=True):
    """`last` is the latest backup of a session whose record is gone."""

    last: str
    record: str


class PrintedMeanwhile(Message, frozen=True):
    pass


class PlanIgnored(Message, frozen=True):
    """The plan was broken after play began."""

    place: str
    action = a.Check()
