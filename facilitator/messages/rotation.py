"""Closing a round, and ending play."""

from facilitator.messages import Action, Message, People
from facilitator.messages import actions as a


class NotTheRoundInPlay(Message, frozen=True):
    asked: int
    current: int

    action = a.ShowStatus()


class TooManyRounds(Message, frozen=True):
    most: int

    action = a.Finish()


class CannotClose(Message, frozen=True):
    round: int


class ResultsMissing(Message, frozen=True):
    """`players` sit at the first of the tables."""

    tables: tuple[int, ...]
    players: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.EnterScores(self.tables[0], blank=self.players)


class ResultsDiffer(Message, frozen=True):
    """`players` sit at the first of the tables."""

    tables: tuple[int, ...]
    players: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.EnterScores(self.tables[0], blank=self.players)


class OpenTie(Message, frozen=True):
    table: int
    sides: tuple[People, ...]
    score: int


class SettleFirst(Message, frozen=True):
    table: int

    @property
    def action(self) -> Action:
        return a.SettleTie(self.table)


class OrGuess(Message, frozen=True):
    circuit: int | None

    @property
    def action(self) -> Action:
        return a.Rotate(self.circuit, force=True)


class SeatsGuessed(Message, frozen=True):
    players: int


class UnlikeSigns(Message, frozen=True):
    tables: tuple[int, ...]


class KeptOffRoute(Message, frozen=True):
    """`ticket` is given where they follow another's route."""

    party: People
    table: int
    wanted: int
    ticket: int | None


class StillPlaying(Message, frozen=True):
    """`circuit` is given in a hall."""

    round: int
    circuit: int | None


class RoundDropped(Message, frozen=True):
    """`circuit` is given where the round is not dropped everywhere."""

    round: int
    circuit: int | None = None

    @property
    def action(self) -> Action:
        return a.ScoreRound(self.round)


class RoundIncomplete(Message, frozen=True):
    round: int
    tables: tuple[int, ...]
