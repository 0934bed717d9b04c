"""What to know about a report, a summary or a comparison of groups."""

from typing import Literal

from facilitator.messages import Action, Message
from facilitator.messages import actions as a

Part = Literal["about", "aims", "quotes", "outcomes"]


class StillPlaying(Message, frozen=True):
    round: int


class ResultsUnknown(Message, frozen=True):
    unknown: int
    results: int


class CircuitsUnrecorded(Message, frozen=True):
    circuits: tuple[int, ...]


class NoPlayForSummary(Message, frozen=True):
    pass


class NothingAbout(Message, frozen=True):
    pass


class DidNotFit(Message, frozen=True):
    part: Part
    action = a.WriteReport()


class NamesTakenOut(Message, frozen=True):
    words: tuple[str, ...]


class NoWordFile(Message, frozen=True):
    pass


class NothingToCompare(Message, frozen=True):
    action = a.Start()


class OnlyOneGroup(Message, frozen=True):
    pass


class AboutGroup(Message, frozen=True):
    group: str | int
    """Its name, or else its number."""
    caution: Message

    @property
    def action(self) -> Action | None:
        return self.caution.action


class NotARecord(Message, frozen=True):
    pass


class NoSuchRecord(Message, frozen=True):
    pass


class NoGroupInRecord(Message, frozen=True):
    pass
