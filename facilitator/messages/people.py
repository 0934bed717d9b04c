"""People who come, go, or sit down somewhere else."""

from facilitator.messages import Action, Message, Named
from facilitator.messages import actions as a


class TableFull(Message, frozen=True):
    """`player` is someone on the list, and `name` a newcomer's."""

    table: int
    player: int | None
    name: str | None

    @property
    def action(self) -> Action:
        return a.Join(self.player, self.name)


class Namesake(Message, frozen=True):
    name: str
    number: int


class TakenToBe(Message, frozen=True):
    name: str
    listed: str

    action = a.Undo()


class OrJoinAnew(Message, frozen=True):
    name: str

    @property
    def action(self) -> Action:
        return a.Join(name=self.name)


class MayBeOnTheList(Message, frozen=True):
    name: str
    player: Named

    @property
    def action(self) -> Action:
        return a.Join(self.player.number)


class OrSomeoneNew(Message, frozen=True):
    pass


class TooManyPlayers(Message, frozen=True):
    most: int


class EveryTableFull(Message, frozen=True):
    pass


class AlreadySeated(Message, frozen=True):
    player: Named
    table: int

    @property
    def action(self) -> Action:
        return a.Reseat(self.player.number)


class AlreadyThere(Message, frozen=True):
    player: Named
    table: int


class AlreadyObserves(Message, frozen=True):
    player: Named

    @property
    def action(self) -> Action:
        return a.Join(self.player.number)


class NoSuchTicket(Message, frozen=True):
    number: int

    action = a.Join()


class NotInRoom(Message, frozen=True):
    player: Named

    @property
    def action(self) -> Action:
        return a.Join(self.player.number)


class NoSeatInRound(Message, frozen=True):
    player: Named
    round: int


class MendAfterwards(Message, frozen=True):
    """With no `table`, they had gone."""

    player: int
    table: int | None
    round: int

    @property
    def action(self) -> Action:
        return (
            a.Reseat(self.player, self.table, self.round) if self.table else a.Leave(self.player, self.round)
        )


class LastOpenTable(Message, frozen=True):
    table: int

    action = a.Finish()


class ClosedWithoutResult(Message, frozen=True):
    table: int
    players: tuple[int, ...]

    @property
    def action(self) -> Action:
        return a.EnterScores(self.table, blank=self.players)


class Overfull(Message, frozen=True):
    table: int
    players: int


class Underfull(Message, frozen=True):
    table: int
    players: int

    @property
    def action(self) -> Action:
        return a.CloseTable(self.table)
