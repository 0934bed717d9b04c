"""A file that cannot be written. None of its set was changed."""

from facilitator.messages import Message
from facilitator.messages import actions as a


class NoSpace(Message, frozen=True):
    action = a.WriteElsewhere()


class FolderInTheWay(Message, frozen=True):
    action = a.WriteElsewhere()


class FileInTheWay(Message, frozen=True):
    action = a.WriteElsewhere()


class FileLocked(Message, frozen=True):
    pass


class FolderClosed(Message, frozen=True):
    action = a.WriteElsewhere()


class NotWritten(Message, frozen=True):
    detail: str

    action = a.WriteElsewhere()
