"""What is wrong with a user's catalogue of translations."""

from facilitator.messages import Message


class UnreadableCatalogue(Message, frozen=True):
    detail: str


class StrangePlaceholder(Message, frozen=True):
    english: str
    strange: str
    known: tuple[str, ...]
