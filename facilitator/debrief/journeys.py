"""Where each player was in each round, keeping what is known apart from what is guessed."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from facilitator.session.history.state import State

Presence = Literal["known", "assumed", "observing", "absent", "unknown"]


class Stop(NamedTuple):
    """One player in one round. It is `unknown` where their circuit has no such round on record."""

    presence: Presence
    table: int | None = None
    """Given where the presence is `known` or `assumed`."""
    score: int | None = None


class Step(NamedTuple):
    """A change of table between two rounds. `round` is the one that the player arrives for."""

    round: int
    player: int
    source: int
    target: int


@dataclass(frozen=True)
class Company:
    """Who was at one table in one round."""

    hosts: tuple[int, ...] = ()
    visitors: tuple[int, ...] = ()
    without_home: tuple[int, ...] = ()
    assumed: tuple[int, ...] = ()
    """Only guessed to be there, and so in none of the other three."""

    @property
    def known(self) -> tuple[int, ...]:
        return tuple(sorted((*self.hosts, *self.visitors, *self.without_home)))

    @property
    def outnumbered(self) -> bool:
        """Whether visitors outnumbered the hosts, whoever really had the assumed seats."""
        return len(self.visitors) > len(self.hosts) + len(self.assumed)


class Journeys:
    """A player has one stop in a round: the table where they scored, or else where they sat last."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.rounds = range(1, state.last_round + 1)
        stops, circuits = _recorded_stops(state)
        self.paths: dict[int, tuple[Stop, ...]] = {}
        """For everyone, present or not, a stop for each of `rounds`."""
        planned = _planned_circuits(state)
        for player in sorted(state.players):
            seen = [circuits[player, number] for number in self.rounds if (player, number) in circuits]
            circuit = seen[0] if seen else planned.get(player, 1)
            path = []
            for number in self.rounds:
                circuit = circuits.get((player, number), circuit)
                played = number <= len(state.rounds.get(circuit, ()))
                path.append(stops.get((player, number)) or Stop("absent" if played else "unknown"))
            self.paths[player] = tuple(path)

    def stop(self, player: int, round_number: int) -> Stop:
        return self.paths[player][round_number - 1]

    def company(self, round_number: int, table: int) -> Company:
        return self.companies.get((round_number, table), Company())

    @cached_property
    def companies(self) -> dict[tuple[int, int], Company]:
        """By round and table, in that order, wherever anyone sat."""
        seated: dict[tuple[int, int], dict[str, list[int]]] = {}
        for player, path in self.paths.items():
            home = self._state.players[player].home
            for number, stop in enumerate(path, 1):
                if stop.table is None:
                    continue
                role = "without_home" if home is None else "hosts" if home == stop.table else "visitors"
                roles = seated.setdefault((number, stop.table), {})
                roles.setdefault("assumed" if stop.presence == "assumed" else role, []).append(player)
        return {
            place: Company(**{role: tuple(players) for role, players in seated[place].items()})
            for place in sorted(seated)
        }

    @cached_property
    def players(self) -> tuple[int, ...]:
        """Those who are known to have sat at a table."""
        return self._ever("known")

    @cached_property
    def observers(self) -> tuple[int, ...]:
        """Those who watched, and are not known to have played."""
        return tuple(sorted(set(self._ever("observing")).difference(self.players)))

    @cached_property
    def visitors(self) -> tuple[int, ...]:
        """Those who are known to have sat away from home."""
        return tuple(sorted({player for company in self.companies.values() for player in company.visitors}))

    @cached_property
    def moves(self) -> tuple[Step, ...]:
        """The moves of which both ends are known, by round and player."""
        return self._steps(known=True)

    @cached_property
    def assumed_moves(self) -> tuple[Step, ...]:
        return self._steps(known=False)

    def _ever(self, presence: Presence) -> tuple[int, ...]:
        return tuple(p for p, path in self.paths.items() if any(stop.presence == presence for stop in path))

    def _steps(self, *, known: bool) -> tuple[Step, ...]:
        return tuple(
            sorted(
                Step(number, player, before.table, after.table)
                for player, path in self.paths.items()
                for number, (before, after) in enumerate(pairwise(path), 2)
                if before.table and after.table and before.table != after.table
                if (before.presence == after.presence == "known") == known
            )
        )


def _recorded_stops(state: State) -> tuple[dict[tuple[int, int], Stop], dict[tuple[int, int], int]]:
    """By player and round, the best-attested stop, and its circuit."""
    claims: list[tuple[tuple[bool, bool, bool], int, int, int, Stop]] = []
    for round_ in state.all_rounds():
        claims += [
            ((False,) * 3, p, round_.number, round_.circuit, Stop("observing")) for p in round_.observers
        ]
        for sitting in round_.sittings.values():
            scores = sitting.scores or {}
            for player in {*sitting.players, *scores}:
                score = scores.get(player)
                known = score is not None or player not in sitting.assumed
                weight = (score is not None, known, player in sitting.players)
                stop = Stop("known" if known else "assumed", sitting.table, score)
                claims.append((weight, player, round_.number, round_.circuit, stop))
    claims.sort(key=lambda claim: claim[0])
    stops = {(player, number): stop for _, player, number, _, stop in claims}
    return stops, {(player, number): circuit for _, player, number, circuit, _ in claims}


def _planned_circuits(state: State) -> dict[int, int]:
    setup = state.setup
    spares = {ticket: circuit for circuit, tickets in setup.spares.items() for ticket in tickets}
    return spares | setup.observers | {p: table.circuit for table in setup.tables for p in table.players}
