"""A session as it stands: the replay of its events. Totals are derived, never stored."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from facilitator.engine.rules import Variant
from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.room import (
    NoSuchRound,
    NotStarted,
    OrReadCards,
    PlayIsOver,
    TableClosed,
    UndoTheFinish,
)
from facilitator.session.history.events import Disputed, Noted, Place, Player, Scores, Sitting
from facilitator.session.limits import PARTNER_SEATS
from facilitator.session.names import find
from facilitator.session.planning.setup import Setup, pairs_of

Phase = Literal["planned", "playing", "finished"]


@dataclass
class Round:
    """One round of one circuit."""

    circuit: int
    number: int
    sittings: dict[int, Sitting]
    """By table, in table order. A table that was closed in an earlier round is not here."""
    observers: frozenset[int] = frozenset()

    @classmethod
    def as_printed(cls, setup: Setup, circuit: int, number: int) -> "Round":
        """A round in which everyone is where their ticket says."""
        sittings = {t.number: Sitting(number, t.number, t.players) for t in setup.circuit(circuit)}
        return cls(circuit, number, sittings, frozenset(setup.observers_in(circuit)))

    @property
    def open(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings.values() if not sitting.closed]

    def seats(self) -> dict[int, int]:
        """Each seated player's table."""
        return {player: sitting.table for sitting in self.sittings.values() for player in sitting.players}

    def place_of(self, player: int) -> Place | None:
        table = self.seats().get(player)
        return Place(self.circuit, self.number, table) if table or player in self.observers else None

    def copy(self) -> "Round":
        return replace(self, sittings=dict(self.sittings))


@dataclass(frozen=True)
class Correction:
    """A result that was entered again with other numbers."""

    round: int
    table: int
    before: Scores
    after: Scores


@dataclass
class State:
    setup: Setup
    phase: Phase = "planned"
    players: dict[int, Player] = field(default_factory=dict)
    """Everyone on the plan, present or not, and those who joined."""
    rounds: dict[int, list[Round]] = field(default_factory=dict)
    """By circuit, from round 1 to the current one. A circuit that has not started is not here."""
    dropped: dict[int, Round] = field(default_factory=dict)
    """By circuit, the unplayed round that `finish` dropped. A late result brings it back."""
    disputes: list[Disputed] = field(default_factory=list)
    notes: list[Noted] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    logged_names: frozenset[str] = frozenset()
    """The names that only the log still holds, as of a join that was undone. A note may mention them."""

    @classmethod
    def planned(cls, setup: Setup) -> "State":
        homes = setup.seats()
        partners = {
            player: partner
            for table in setup.tables
            if setup.plan.partners and len(table.players) == PARTNER_SEATS
            for pair in pairs_of(table.players)
            for player, partner in (pair, pair[::-1])
        }
        players = {
            number: Player(
                number,
                person.name,
                home=homes.get(number),
                stays=person.stays,
                route=number if number in setup.routes else None,
                partner=partners.get(number),
                observer=person.observer,
            )
            for number, person in setup.people.items()
        }
        return cls(setup, players=players)

    def copy(self) -> "State":
        return replace(
            self,
            players=dict(self.players),
            rounds={circuit: [round_.copy() for round_ in rounds] for circuit, rounds in self.rounds.items()},
            dropped={circuit: round_.copy() for circuit, round_ in self.dropped.items()},
            disputes=list(self.disputes),
            notes=list(self.notes),
            corrections=list(self.corrections),
        )

    @property
    def round(self) -> int:
        """The earliest of the circuits' current rounds; 0 before the start."""
        return min((round_.number for round_ in self.current()), default=0)

    @property
    def last_round(self) -> int:
        return max(map(len, self.rounds.values()), default=0)

    @property
    def has_names(self) -> bool:
        return any(player.name for player in self.players.values())

    def current(self) -> list[Round]:
        """The current round of each circuit that has one."""
        return [rounds[-1] for _, rounds in sorted(self.rounds.items()) if rounds]

    def all_rounds(self) -> Iterator[Round]:
        for _, rounds in sorted(self.rounds.items()):
            yield from rounds

    def rounds_to_score(self) -> list[Round]:
        """With those that `finish` dropped, since a late result brings them back."""
        return sorted((*self.all_rounds(), *self.dropped.values()), key=lambda r: (r.circuit, r.number))

    def rounds_to_score_at(self, table: int) -> list[int]:
        """The numbers of those in which this table sat."""
        return [round_.number for round_ in self.rounds_to_score() if table in round_.sittings]

    def sittings(self) -> Iterator[Sitting]:
        """Every table in every round."""
        for round_ in self.all_rounds():
            yield from round_.sittings.values()

    def seats(self) -> dict[int, int]:
        """Each seated player's table now."""
        return {player: table for round_ in self.current() for player, table in round_.seats().items()}

    def observers(self) -> dict[int, int]:
        """Each observer's circuit now."""
        return {player: round_.circuit for round_ in self.current() for player in round_.observers}

    def totals(self) -> dict[int, int]:
        """The sum of each player's known scores. Someone with no known score is not here."""
        totals: Counter[int] = Counter()
        for sitting in self.sittings():
            for player, score in (sitting.scores or {}).items():
                if score is not None:
                    totals[player] += score
        return dict(totals)

    def home_variant(self, player: int) -> Variant | None:
        home = self.players[player].home
        return None if home is None else self.setup.table(home).variant

    def those(self, players: Iterable[int]) -> tuple[Player, ...]:
        return tuple(self.players[player] for player in players)

    def find(self, who: str, near: Iterable[int] = ()) -> int:
        return find(who, self.players, near)

    def require_playing(self, if_finished: Message | None = None) -> None:
        if self.phase == "planned":
            raise SessionError(NotStarted())
        if self.phase == "finished":
            raise SessionError(PlayIsOver(), if_finished or UndoTheFinish())

    def is_in_play(self, round_: Round) -> bool:
        return self.phase == "playing" and round_.number == len(self.rounds[round_.circuit])

    def past(self, round_: Round) -> int | None:
        """A round's number, as an action names it: None while it is in play."""
        return None if self.is_in_play(round_) else round_.number

    def round_at(self, table: int, number: int | None = None) -> Round:
        """The current round, or the given one, of a table's circuit."""
        circuit = self.setup.table(table).circuit
        if circuit not in self.rounds:
            raise SessionError(NotStarted(None if self.phase == "planned" else circuit), OrReadCards())
        rounds = self.rounds[circuit] + ([self.dropped[circuit]] if circuit in self.dropped else [])
        if number is None:
            return (self.rounds[circuit] or rounds)[-1]
        if not 1 <= number <= len(rounds):
            raise SessionError(NoSuchRound(table, number, len(rounds)))
        return rounds[number - 1]

    def sitting(self, table: int, round_number: int | None = None) -> Sitting:
        round_ = self.round_at(table, round_number)
        if table not in round_.sittings:
            raise SessionError(
                TableClosed(table, round_.number, tuple(sitting.table for sitting in round_.open))
            )
        return round_.sittings[table]
