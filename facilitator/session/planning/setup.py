"""The room as it goes on paper. These values are stored in records: add fields only with a default."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from facilitator.engine.rules import Rules, Variant
from facilitator.errors import InputError
from facilitator.messages.room import NoSuchCircuit, NoSuchTable
from facilitator.session.planning.plan import Person, Plan
from facilitator.session.planning.seating import even_split


@dataclass(frozen=True)
class Table:
    number: int
    circuit: int
    variant: Variant
    players: tuple[int, ...]
    """In seat order. With partners, the first and third are a pair, and the second and fourth.

    A smaller group that goes on with a larger one's paper can leave too few here, or nobody.
    """
    code: str = ""
    """The secret that lets a phone score for this table. Empty until the setup is recorded."""


@dataclass(frozen=True)
class Link:
    """An arrow between tables: `count` players go from `source` to `target`."""

    source: int
    target: int
    count: int
    who: Literal["top", "bottom", "route"]


@dataclass(frozen=True)
class Setup:
    plan: Plan
    tables: tuple[Table, ...]
    links: tuple[Link, ...]
    routes: dict[int, tuple[int, ...]]
    """Under `mix`, each ticket's table in round 1, 2 and so on. A route repeats when it runs out."""
    observers: dict[int, int]
    """The circuit of each person who has no seat."""
    spares: dict[int, tuple[int, ...]]
    """The numbers on each circuit's spare tickets."""
    debrief_first: bool = False
    """Whether spare time goes to the debrief. On the first release's paper it goes to more rounds."""
    debrief_minutes: int | None = None
    """The time that is really left for the debrief. It is a setting of the record, and in no event."""

    @cached_property
    def people(self) -> dict[int, Person]:
        return {person.number: person for person in self.plan.people}

    @cached_property
    def circuits(self) -> dict[int, tuple[Table, ...]]:
        by_circuit: dict[int, list[Table]] = {}
        for table in self.tables:
            by_circuit.setdefault(table.circuit, []).append(table)
        return {circuit: tuple(tables) for circuit, tables in by_circuit.items()}

    def table(self, number: int) -> Table:
        if not 1 <= number <= len(self.tables):
            raise InputError(NoSuchTable(number, len(self.tables)))
        return self.tables[number - 1]

    def circuit(self, number: int) -> tuple[Table, ...]:
        if number not in self.circuits:
            raise InputError(NoSuchCircuit(number, len(self.circuits)))
        return self.circuits[number]

    def seats(self) -> dict[int, int]:
        """The table on each seated player's ticket."""
        return {player: table.number for table in self.tables for player in table.players}

    def table_sizes(self) -> list[int]:
        """Of the tables that play if everyone comes. Where the tickets leave too few at one, the start
        evens them out, and closes those that it cannot fill.
        """
        sizes, fewest = [], self.plan.fewest_seats
        for tables in self.circuits.values():
            own = [len(table.players) for table in tables]
            if min(own) < fewest:
                count = min(len(own), sum(own) // fewest)
                own = (
                    list(even_split(count * fewest if self.plan.partners else sum(own), count))
                    if count
                    else []
                )
            sizes += own
        return sizes

    def players_to_expect(self, table: int) -> int:
        """No table plays with fewer than it needs, whatever the tickets say."""
        return max(len(self.table(table).players), self.plan.fewest_seats)

    def observers_in(self, circuit: int) -> list[int]:
        return [player for player, theirs in self.observers.items() if theirs == circuit]

    def rules(self, table: int) -> Rules:
        return self.plan.edition.rules(self.table(table).variant)


def pairs_of(seated: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Partners sit opposite each other."""
    return [seated[0::2], seated[1::2]]
