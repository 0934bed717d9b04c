"""Whose phone has which seat, and where stand-ins sit. Records store it: add fields only with a default."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from facilitator.errors import SessionError
from facilitator.messages.screens import NoSeatForStandIn
from facilitator.session.actions.partners import parties
from facilitator.session.history.events import Sitting
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_SEATS
from facilitator.session.screens.game import Sitter


@dataclass(frozen=True)
class Phone:
    key: str
    """A digest of the secret in the seat's address."""
    name: str | None
    """The player's, when it was picked. Before the start a changed list can give the number to another."""
    language: str


@dataclass(frozen=True)
class Lineup:
    phones: dict[int, Phone] = field(default_factory=dict)
    replaced: frozenset[int] = frozenset()
    """The players for whom the facilitator has put in a stand-in, whether or not their phone is there."""
    extras: dict[int, int] = field(default_factory=dict)
    """By table, the stand-ins that the facilitator gave seats of their own."""
    slow: bool = False

    @cached_property
    def _players(self) -> dict[str, int]:
        return {phone.key: player for player, phone in self.phones.items()}

    def phone_of(self, player: int, state: State) -> Phone | None:
        phone, listed = self.phones.get(player), state.players.get(player)
        return phone if phone and listed and phone.name == listed.name else None

    def player_with(self, key: str, state: State) -> int | None:
        player = self._players.get(key)
        return player if player and self.phone_of(player, state) else None

    def without_phone(self, player: int) -> "Lineup":
        return replace(self, phones={other: phone for other, phone in self.phones.items() if other != player})


def stand_ins_at(state: State, sitting: Sitting, lineup: Lineup) -> int:
    """Those with seats of their own. A table that is too small to play gets them unasked."""
    plan, people = state.setup.plan, len(sitting.players)
    wanted = 0 if plan.partners else min(lineup.extras.get(sitting.table, 0), MAX_SEATS - people)
    return max(wanted, plan.fewest_seats - people, 0)


def has_seat_for_stand_in(state: State, sitting: Sitting, lineup: Lineup) -> bool:
    return (
        not state.setup.plan.partners
        and len(sitting.players) + stand_ins_at(state, sitting, lineup) < MAX_SEATS
    )


def with_stand_ins(state: State, sitting: Sitting, lineup: Lineup, count: int) -> Lineup:
    changed = replace(lineup, extras=lineup.extras | {sitting.table: count})
    if stand_ins_at(state, sitting, changed) < count:
        raise SessionError(NoSeatForStandIn(sitting.table))
    return changed


def seats_at(state: State, sitting: Sitting, lineup: Lineup) -> tuple[Sitter, ...]:
    """Clockwise, with partners opposite each other."""
    players = [*sitting.players, *range(-1, -1 - stand_ins_at(state, sitting, lineup), -1)]
    if state.setup.plan.partners:
        paired = [player for pair in parties(state, sitting.players) for player in pair]
        players = [*paired, *(player for player in players if player not in paired)]
        players[1:3] = players[2], players[1]
    here = state.setup.table(sitting.table).variant
    return tuple(Sitter(player, state.home_variant(player) if player > 0 else here) for player in players)
