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
    removable: bool = False
    """They no longer sit at that table, so its result can do without them."""

    @property
    def action(self) -> Action:
        if self.removable:
            return a.RemoveScore(self.table, self.round, self.player.number)
        return a.EnterScores(self.table, self.round)


class ScoreKept(Message, frozen=True):
    """A correction left out someone who need not be in it."""

    table: int
    round: int | None
    player: Named
    points: int

    @property
    def action(self) -> Action:
        return a.RemoveScore(self.table, self.round, self.player.number)


class ScoreTakenOff(Message, frozen=True):
    player: Named
    points: int


class NoScoreToRemove(Message, frozen=True):
    table: int
    player: Named

    action = a.ShowStatus()


class SeatNotChosen(Message, frozen=True):
    pass


class LatecomersUnscored(Message, frozen=True):
    """The result is taken, since they need no score."""

    table: int
    round: int
    people: People

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, blank=tuple(player.number for player in self.people))


class ScoreUnknown(Message, frozen=True):
    pass


class Unlikely(Message, frozen=True):
    doubt: Doubt


class Unconfirmed(Message, frozen=True):
    table: int
    round: int
    doubt: Doubt
    scores: Pairs

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, self.scores)


class ConflictOpen(Message, frozen=True):
    table: int
    round: int
    players: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round, blank=self.players)


class RoundIsOver(Message, frozen=True):
    round: int


class DoesNotFit(Message, frozen=True):
    table: int
    round: int
    strays: People = ()
    """Who has a score here, and a seat elsewhere or none."""
    unscored: People = ()

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, self.round)
