"""What a report counts. Only known seats and known scores go into any figure.

A player has one table in a round: the one where they scored, or else the one where they sat last. A player
with no home table is neither a host nor a visitor. Their scores are compared only at tables where both
sides have one.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from facilitator.debrief.journeys import Company, Journeys
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Verdict
from facilitator.session.actions.disputes import Hearing, hear
from facilitator.session.history.events import Disputed
from facilitator.session.history.state import State

Prevailed = Literal["unknown", "agreed", "table", "visitors", "nobody"]


class TableRound(NamedTuple):
    round: int
    table: int


@dataclass(frozen=True)
class Comparison:
    """The scores of hosts and of visitors, from the tables where both kinds have one."""

    hosts: tuple[int, ...]
    visitors: tuple[int, ...]

    @classmethod
    def of_all(cls, parts: Iterable["Comparison"]) -> "Comparison":
        parts = list(parts)
        return cls(tuple(s for p in parts for s in p.hosts), tuple(s for p in parts for s in p.visitors))

    @property
    def lead(self) -> Literal["hosts", "visitors", "level"]:
        """Which side has the higher mean."""
        gap = sum(self.hosts) * len(self.visitors) - sum(self.visitors) * len(self.hosts)
        return "hosts" if gap > 0 else "visitors" if gap < 0 else "level"


@dataclass(frozen=True)
class Standing:
    player: int
    total: int | None
    """The sum of the known scores; None without any."""
    unscored: int
    """The rounds that they did or may have played, and for which no score is known."""
    place: int | None


@dataclass(frozen=True)
class Case:
    """A disputed trick, with every view of it."""

    dispute: Disputed
    hearing: Hearing

    @property
    def views(self) -> list[tuple[Verdict, tuple[int, ...]]]:
        """Each verdict and the players who hold it. The table's comes first, even with no host left."""
        held = {view.verdict: view.players for view in self.hearing.views}
        return list(({self.hearing.verdict: ()} | held).items())

    @property
    def winners(self) -> set[int]:
        return {verdict.winner for verdict, _ in self.views}

    @property
    def prevailed(self) -> Prevailed:
        """Whose rules name the card that took the trick. `agreed` is everyone's."""
        taken = self.dispute.taken
        if taken is None:
            return "unknown"
        if taken not in self.winners:
            return "nobody"
        if len(self.winners) == 1:
            return "agreed"
        return "table" if taken == self.hearing.verdict.winner else "visitors"


class Figures:
    def __init__(self, state: State, tricks: TrickStory = NO_TRICKS) -> None:
        self.state = state
        self.tricks = tricks
        self.journeys = Journeys(state)
        self.rounds = state.last_round
        self.recorded = self.rounds > 0
        """Without a round on record, a report can only describe the plan."""
        self.players = len(self.journeys.players if self.recorded else state.setup.people)
        self.cases = [self._case(dispute) for dispute in state.disputes]

    def _case(self, dispute: Disputed) -> Case:
        """A guessed or disproved seat gives no view, unless its player put a card into the trick."""
        sitting = self.state.sitting(dispute.table, dispute.round)
        there = {*sitting.players, *sitting.former, *(sitting.scores or ())} - sitting.assumed
        gone = {
            player for player in dispute.seated if self.journeys.stop(player, dispute.round).table is None
        }
        sure = {*there, *gone, *dispute.players_by_position.values()}
        seated = tuple(player for player in dispute.seated if player in sure)
        return Case(dispute, hear(self.state, replace(dispute, seated=seated)))

    @cached_property
    def planned(self) -> int:
        """The players who were given a seat beforehand."""
        return len(self.state.setup.seats())

    @cached_property
    def maybe_more(self) -> bool:
        """Whether someone may have played who is not among `players`, since no seat of theirs is known."""
        counted = {*self.journeys.players, *self.journeys.observers, *self.state.setup.observers}
        others = (
            {stop.presence for stop in path} for p, path in self.journeys.paths.items() if p not in counted
        )
        return any("assumed" in seen or seen == {"unknown"} for seen in others)

    @cached_property
    def tables(self) -> list[int]:
        """The tables that were used, or that the plan has."""
        used = {table for _, table in self.journeys.companies}
        return [table.number for table in self.state.setup.tables if table.number in used or not used]

    @cached_property
    def variants(self) -> list[Variant]:
        """Those of `tables`, and any other that a player had learned."""
        homes = {player.home for player in map(self.state.players.get, self.journeys.players) if player}
        tables = homes.union(self.tables)
        return list(dict.fromkeys(t.variant for t in self.state.setup.tables if t.number in tables))

    @cached_property
    def missing(self) -> list[TableRound]:
        """Where the result, or a part of it, is unknown."""
        return [
            TableRound(*place)
            for place, company in self.journeys.companies.items()
            if company.assumed or self._lacks_scores(TableRound(*place), company)
        ]

    def _lacks_scores(self, place: TableRound, company: Company) -> bool:
        blank = [player for player in company.known if self.journeys.stop(player, place.round).score is None]
        return len(blank) == len(company.known) or not all(self._came_late(place, p) for p in blank)

    def _came_late(self, place: TableRound, player: int) -> bool:
        """Someone who sat down during a round needs no score for it."""
        sitting = self.state.sitting(place.table, place.round)
        if player not in sitting.sources:
            return player in sitting.late and player not in (sitting.scores or {})
        # A card cannot say so, but a blank beside a newcomer means the same.
        if place.round == 1:
            return self.state.players[player].home is None or player not in self.state.setup.people
        return self.journeys.stop(player, place.round - 1).table is None

    @cached_property
    def assumed(self) -> dict[TableRound, tuple[int, ...]]:
        """The players whose seats are guesses."""
        return {TableRound(*place): c.assumed for place, c in self.journeys.companies.items() if c.assumed}

    @cached_property
    def outnumbered(self) -> list[TableRound]:
        return [TableRound(*place) for place, c in self.journeys.companies.items() if c.outnumbered]

    @cached_property
    def mixes(self) -> dict[TableRound, Counter[Variant]]:
        """How many of the players known to be at each table had learned each variant."""
        return {
            TableRound(*place): Counter(filter(None, map(self.state.home_variant, company.known)))
            for place, company in self.journeys.companies.items()
        }

    @cached_property
    def comparisons(self) -> dict[TableRound, Comparison]:
        def scores(players: Iterable[int], number: int) -> tuple[int, ...]:
            entered = (self.journeys.stop(player, number).score for player in players)
            return tuple(score for score in entered if score is not None)

        both = {
            TableRound(number, table): Comparison(scores(c.hosts, number), scores(c.visitors, number))
            for (number, table), c in self.journeys.companies.items()
        }
        return {place: sides for place, sides in both.items() if sides.hosts and sides.visitors}

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison.of_all(self.comparisons.values())

    @cached_property
    def standings(self) -> list[Standing]:
        """Highest total first. Equal totals share a place, and someone with no known score has none."""
        totals = self.state.totals()
        places: dict[int, int] = {}
        for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
            places.setdefault(total, place)
        standings = []
        for player in sorted(self.journeys.players, key=lambda player: -totals.get(player, -1)):
            stops = [stop for stop in self.journeys.paths[player] if stop.table or stop.presence == "unknown"]
            unscored = sum(stop.score is None for stop in stops)
            own = totals.get(player)
            standings.append(Standing(player, own, unscored, None if own is None else places[own]))
        return standings

    def as_json(self) -> dict[str, object]:
        def side(scores: tuple[int, ...]) -> dict[str, int]:
            return {"scores": len(scores), "total": sum(scores)}

        return {
            "players": self.players,
            "rounds": self.rounds,
            "moves": len(self.journeys.moves),
            "visited": len(self.journeys.visitors),
            "disputes": len(self.cases),
            "missing": [place._asdict() for place in self.missing],
            "recorded": self.recorded,
            "assumed_moves": len(self.journeys.assumed_moves),
            "outnumbered": [place._asdict() for place in self.outnumbered],
            "hosts": side(self.comparison.hosts),
            "visitors": side(self.comparison.visitors),
            "standings": [
                {
                    "player": standing.player,
                    "name": self.state.players[standing.player].name,
                    "place": standing.place,
                    "total": standing.total,
                }
                for standing in self.standings
            ],
        } | ({"tricks": self.tricks.as_json()} if self.tricks.played else {})
