"""A session that does not fit its minutes."""

from msgspec import Struct

from facilitator.messages import Message


class Offer(Struct, frozen=True):
    """What would make room for some rounds: a longer session, or else shorter rounds."""

    rounds: int
    minutes: int
    round_minutes: int | None


class TooShort(Message, frozen=True):
    minutes: int
    offer: Offer


class RoundsDoNotFit(Message, frozen=True):
    minutes: int
    fitting: int
    offer: Offer


class OneRound(Message, frozen=True):
    pass
