"""Why the pages cannot be served at a public address."""

from facilitator.messages import Message


class NotAnAddress(Message, frozen=True):
    given: str


class NotEncrypted(Message, frozen=True):
    given: str
    meant: str


class MoreThanAHost(Message, frozen=True):
    given: str
    meant: str


class PublicAndLocal(Message, frozen=True):
    pass
