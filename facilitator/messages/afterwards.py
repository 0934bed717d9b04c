"""What to know about the documents and exports that were made from a record."""

from facilitator.messages import Message, Named
from facilitator.messages import actions as a


class NoPlayForDebrief(Message, frozen=True):
    pass


class SeatsAssumed(Message, frozen=True):
    tables: tuple[int, ...]


class NoPlayForReport(Message, frozen=True):
    pass


class ByNumber(Message, frozen=True):
    action = a.WriteReport(names=True)


class NicknamesMayRemain(Message, frozen=True):
    pass


class NoPlayForExport(Message, frozen=True):
    pass


class SecondScore(Message, frozen=True):
    player: Named
    round: int
    table: int


class HoldsNames(Message, frozen=True):
    pass
