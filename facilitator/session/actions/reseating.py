"""A draft of seat changes, from which one `Reseated` event and its warnings come."""

from dataclasses import replace
from typing import Literal

from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.people import NoSeatInRound, NotInRoom, Overfull, Underfull
from facilitator.messages.room import TableClosed
from facilitator.session.actions.doubts import misfit
from facilitator.session.actions.partners import paired_anew
from facilitator.session.actions.routes import vacant_route
from facilitator.session.history.events import Decision, Place, Player, Reseated, SeatChange
from facilitator.session.history.replay import apply, change_seat
from facilitator.session.history.state import Round, State
from facilitator.session.limits import MAX_SEATS, PARTNER_SEATS


class Reseating:
    """Works on the current rounds, or on the past round `round_number`, of which `mended` is a part."""

    def __init__(self, state: State, round_number: int | None = None, mended: Round | None = None) -> None:
        self._before = state
        self._draft = state.copy()
        self.is_current = mended is None or state.is_in_play(mended)
        self._number = None if self.is_current else round_number
        self._changes: list[SeatChange] = []
        self._warnings: list[Message] = []
        self._seats = PARTNER_SEATS if state.setup.plan.partners else MAX_SEATS

    def _rounds(self) -> list[Round]:
        if self.is_current:
            return self._draft.current()
        return [round_ for round_ in self._draft.rounds_to_score() if round_.number == self._number]

    def place_of(self, player: int) -> Place | None:
        return next(filter(None, (round_.place_of(player) for round_ in self._rounds())), None)

    def present(self, player: int) -> Place:
        if place := self.place_of(player):
            return place
        if self._number is not None:
            raise SessionError(NoSeatInRound(self._draft.players[player], self._number))
        raise SessionError(NotInRoom(self._draft.players[player]))

    def seat_at(self, table: int) -> Place:
        sitting = self._draft.sitting(table, self._number)
        if sitting.closed:
            raise SessionError(
                TableClosed(
                    table,
                    sitting.round,
                    tuple(s.table for s in self._draft.round_at(table, self._number).open),
                )
            )
        return Place(self._draft.setup.table(table).circuit, sitting.round, table)

    def has_room(self, table: int) -> bool:
        return len(self._draft.sitting(table, self._number).players) < self._seats

    def smallest_table(
        self, circuit: int | None, prefer: int | None = None, *, observe: bool = False
    ) -> Place:
        """A seat at the smallest table, or a place among the observers if all are full."""
        draft = self._draft
        rounds = [draft.round_at(draft.setup.circuit(circuit)[0].number)] if circuit else draft.current()
        sittings = [
            sitting for round_ in rounds for sitting in round_.open if len(sitting.players) < self._seats
        ]
        if observe or not sittings:
            return Place(rounds[0].circuit, rounds[0].number, None)
        return self.seat_at(min(sittings, key=lambda s: (len(s.players), s.table != prefer)).table)

    def update(self, player: Player) -> None:
        self._draft.players[player.number] = player

    def warn(self, warning: Message) -> None:
        self._warnings.append(warning)

    def close(self, table: int) -> None:
        self._draft.round_at(table).sittings[table] = replace(self._draft.sitting(table), closed=True)

    def put(
        self, player: int, target: Place | None, *, takes_route: bool = False, assumed: bool = False
    ) -> None:
        draft = self._draft
        if takes_route and target and target.table and draft.setup.routes:
            taken = {draft.players[other].route for other in draft.seats() if other != player}
            own = draft.players[player].route or player
            route = vacant_route(draft.setup, taken, target.table, target.round, own)
            self.update(replace(draft.players[player], route=route))
        change = SeatChange(player, self.place_of(player), target, assumed)
        self._changes.append(change)
        change_seat(draft, change)

    def vacate(self, player: int, target: Place | None) -> None:
        """Take someone from their place. With partners, a waiting observer steps in."""
        source = self.present(player)
        self.put(player, target)
        if (
            source.table
            and self.is_current
            and self._draft.setup.plan.partners
            and self.has_room(source.table)
        ):
            observers = self._draft.round_at(source.table).observers
            if waiting := [other for other in observers if not self._draft.players[other].observer]:
                self.put(min(waiting), source, takes_route=True)

    def decision(
        self, kind: Literal["join", "leave", "move", "observe", "close", "stays"], who: int
    ) -> Decision:
        draft = self._draft
        places = (place for change in self._changes for place in (change.source, change.target) if place)
        touched = sorted({(place.round, place.table) for place in places if place.table})
        if draft.setup.plan.partners and self.is_current:
            for round_number, table in touched:
                for player in paired_anew(draft.players, draft.sitting(table, round_number).players):
                    self.update(player)
        changed = tuple(p for number, p in draft.players.items() if p != self._before.players.get(number))
        if not changed and not self._changes:
            return Decision(None)
        event, after = Reseated(kind, who, tuple(self._changes), changed), self._before.copy()
        apply(after, event)
        for round_number, table in touched:
            sitting = after.sitting(table, round_number)
            if not sitting.fits:
                self.warn(misfit(after, sitting))
            if self.is_current and not sitting.closed:
                self._check_size(table, len(sitting.players))
        return Decision(event, tuple(self._warnings))

    def _check_size(self, table: int, size: int) -> None:
        if size > self._seats:
            self.warn(Overfull(table, size))
        elif size < self._draft.setup.plan.fewest_seats:
            self.warn(Underfull(table, size))
