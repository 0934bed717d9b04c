"""A table's result that cannot be taken, or should be looked at again."""

from typing import Literal

from msgspec import Struct

from facilitator.messages import Action, Message, Named, People
from facilitator.messages import actions as a

Pairs = tuple[tuple[int, int | None], ...]
"""Players' numbers, each with a score."""


class Doubt(Struct, frozen=True):
    """Why a table's scores are unlikely. A round of so many `hands` has `expected` tricks."""

    total: int
    unit: Literal["tricks", "hands"]
    why: Literal["wrong-count", "too-many", "nothing-won"]
    hands: int = 0
    expected: int = 0


class NotAScore(Message, frozen=True):
    text: str
    most: int


class NoScores(Message, frozen=True):
    table: int
    round: int | None
    players: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, blank=self.players)


class GivenTwice(Message, frozen=True):
    player: Named


class CardOfAnotherRound(Message, frozen=True):
    table: int
    round: int
    current: int
    scores: Pairs

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, self.scores)


class OrCardIsRight(Message, frozen=True):
    table: int
    round: int
    scores: Pairs

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, self.scores)


class CorrectionLeavesOut(Message, frozen=True):
    table: int
    round: int | None
    lacking: People
    whole: Pairs

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, self.whole)


class ScoreLacking(Message, frozen=True):
    table: int
    round: int | None
    lacking: People
    given: Pairs

    @property
    def action(self) -> Action:
        return a.EnterScores(
            self.table, self.round, self.given, tuple(player.number for player in self.lacking)
        )


class OrTheyHadGone(Message, frozen=True):
    player: Named
    round: int | None

    @property
    def action(self) -> Action:
        return a.Leave(self.player.number, self.round)


class NotAtClosedTable(Message, frozen=True):
    table: int
    player: Named
    former: People


class NotAtTable(Message, frozen=True):
    table: int
    round: int
    player: Named
    seat: int | None
    seated: People
    in_play: bool

    @property
    def action(self) -> Action:
        return (
            a.Join(self.player.number, table=self.table)
            if self.in_play and not self.seat
            else a.Reseat(self.player.number, self.table, None if self.in_play else self.round)
        )


class NotInTie(Message, frozen=True):
    table: int
    player: Named
    tied: People


class CountedTwice(Message, frozen=True):
    player: Named
    table: int
    round: int | None

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round)


class ScoreUnknown(Message, frozen=True):
    pass


class Unlikely(Message, frozen=True):
    doubt: Doubt


class RoundIsOver(Message, frozen=True):
    round: int


class DoesNotFit(Message, frozen=True):
    table: int
    round: int

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round)
