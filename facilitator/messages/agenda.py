"""A session that does not fit its minutes."""

from msgspec import Struct

from facilitator.messages import Action, Message
from facilitator.messages.actions import WriteDebrief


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


class DebriefDoesNotFit(Message, frozen=True):
    """The plan's own step times, slides and slips need more than the debrief has."""

    minutes: int
    lacking: int


class RoundsAsPrinted(Message, frozen=True):
    """The paper is from the first release, which planned more rounds than a new print would."""

    printed: int
    advised: int

    @property
    def action(self) -> Action:
        return WriteDebrief()
