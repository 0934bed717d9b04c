"""The ways forward that a message can suggest. A `round` of None is the one in play."""

from facilitator.messages import Action


class ShowStatus(Action, frozen=True):
    pass


class ShowLog(Action, frozen=True):
    pass


class Check(Action, frozen=True):
    pass


class ReadList(Action, frozen=True):
    file: str
    name_column: str | None = None


class Print(Action, frozen=True):
    only: tuple[str, ...] = ()
    fresh: bool = False
    as_printed: bool = False


class Start(Action, frozen=True):
    circuit: int | None = None
    as_printed: bool = False


class EnterScores(Action, frozen=True):
    table: int
    round: int | None = None
    known: tuple[tuple[int, int | None], ...] = ()
    """Players, each with the score to enter."""
    blank: tuple[int, ...] = ()
    """The players whose score is still to be filled in."""


class RemoveScore(Action, frozen=True):
    table: int
    round: int | None
    player: int


class ScoreRound(Action, frozen=True):
    """Enter the results of a round, table by table."""

    round: int | None = None


class SettleTie(Action, frozen=True):
    table: int


class ReadCards(Action, frozen=True):
    files: tuple[str, ...] = ()
    trust: bool = False


class Rotate(Action, frozen=True):
    circuit: int | None = None
    force: bool = False


class Join(Action, frozen=True):
    player: int | None = None
    name: str | None = None
    """Of a newcomer."""
    table: int | None = None


class Leave(Action, frozen=True):
    player: int
    round: int | None = None


class Reseat(Action, frozen=True):
    player: int
    table: int | None = None
    round: int | None = None
    home: int | None = None


class CloseTable(Action, frozen=True):
    table: int


class Undo(Action, frozen=True):
    change: int | None = None


class Finish(Action, frozen=True):
    pass


class WriteDebrief(Action, frozen=True):
    pass


class WriteReport(Action, frozen=True):
    names: bool = False
    summary: bool = False


class Compare(Action, frozen=True):
    pass


class WriteElsewhere(Action, frozen=True):
    """Do the same again, into another folder."""


class Serve(Action, frozen=True):
    port: int


class EraseAnswers(Action, frozen=True):
    pass


class CloseSlips(Action, frozen=True):
    pass


class Again(Action, frozen=True):
    pass


class NewPlan(Action, frozen=True):
    pass


class ListQuestions(Action, frozen=True):
    pass
