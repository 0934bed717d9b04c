"""Work that is saved as one file, and what else only the planner can run into."""

from facilitator.messages import Message


class NotSavedWork(Message, frozen=True):
    pass


class SavedWorkTooLarge(Message, frozen=True):
    most_megabytes: int


class FilesLeftOut(Message, frozen=True):
    names: tuple[str, ...]


class NoTotalsTyped(Message, frozen=True):
    pass


class NoSlipsTyped(Message, frozen=True):
    pass


class TypedCardsSaved(Message, frozen=True):
    results: int


class TypedSlipsAdded(Message, frozen=True):
    slips: int
