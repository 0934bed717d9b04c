"""What happened at each table. Only known seats are told: a guess is at most counted as a gap.

Visitors outnumber hosts only if that holds whoever had the assumed seats. A latecomer with no home table is
neither host nor visitor. No story shows a score, or says why somebody moved.
"""

from dataclasses import dataclass
from typing import NamedTuple

from facilitator.debrief.disagreements import Split, recorded_splits
from facilitator.debrief.journeys import Company, Journeys
from facilitator.engine.rules import Variant
from facilitator.session.history.state import State


class Arrival(NamedTuple):
    """A visitor, in the first round in which they are known to have sat at the table."""

    round: int
    player: int
    home: int
    variant: Variant


@dataclass(frozen=True)
class Story:
    table: int
    variant: Variant
    rounds: dict[int, Company]
    arrivals: tuple[Arrival, ...]
    latecomers: dict[int, int]
    """Those with no home table, each with the first round in which they are known to have sat here."""
    outnumbered: int | None
    """The first round in which there were more visitors than hosts."""
    split: Split | None
    """The table's most telling dispute."""

    @property
    def clashed(self) -> bool:
        """Whether anyone came whose rules can give a trick another winner."""
        ours = self.variant
        return any(
            (arrival.variant.ace, arrival.variant.trump) != (ours.ace, ours.trump)
            for arrival in self.arrivals
        )


def tables_in_use(state: State, journeys: Journeys) -> list[int]:
    """Every table but those that the record shows to have stood empty, and whose rules nobody learned."""
    used = {table for _, table in journeys.companies}
    used.update(home for player in journeys.players if (home := state.players[player].home))
    return [t.number for t in state.setup.tables if t.number in used or not state.rounds.get(t.circuit)]


def stories(state: State, journeys: Journeys) -> dict[int, Story]:
    """By table, for each table of which the record tells more than who learned the rules there."""
    rounds: dict[int, dict[int, Company]] = {}
    for (number, table), company in journeys.companies.items():
        rounds.setdefault(table, {})[number] = company
    disputed: dict[int, Split] = {}
    for split in recorded_splits(state, journeys):
        assert split.dispute
        disputed.setdefault(split.dispute.table, split)
    told = (_story(state, table, rounds[table], disputed.get(table)) for table in sorted(rounds))
    return {story.table: story for story in told if story.arrivals or story.latecomers or story.split}


def _story(state: State, table: int, rounds: dict[int, Company], disputed: Split | None) -> Story:
    arrivals: dict[int, Arrival] = {}
    latecomers: dict[int, int] = {}
    for number, company in rounds.items():
        for player in company.without_home:
            latecomers.setdefault(player, number)
        for player in company.visitors:
            home = state.players[player].home
            assert home
            arrivals.setdefault(player, Arrival(number, player, home, state.setup.table(home).variant))
    return Story(
        table=table,
        variant=state.setup.table(table).variant,
        rounds=rounds,
        arrivals=tuple(arrivals.values()),
        latecomers=latecomers,
        outnumbered=next((number for number, company in rounds.items() if company.outnumbered), None),
        split=disputed,
    )
