"""One trick as several sets of rules see it: a recorded dispute, or an example that the engine makes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from facilitator.debrief.journeys import Journeys
from facilitator.engine.cards import ACE, Card, Deck, Suit
from facilitator.engine.rules import Rules, Variant
from facilitator.engine.tricks import Verdict, rule_on
from facilitator.session.actions.disputes import hear
from facilitator.session.history.events import Disputed
from facilitator.session.history.state import State


@dataclass(frozen=True)
class Reading:
    """Positions count from 1, in the order of play."""

    variant: Variant
    tables: tuple[int, ...]
    """Where these rules were learned."""
    winner: int
    doubted: tuple[int, ...] = ()
    """Cards that these rules allow only from a hand that cannot follow suit, and other rules from any."""
    players: tuple[int, ...] = ()
    """Those known to have been at the table who had learned these rules."""


@dataclass(frozen=True)
class Split:
    cards: tuple[Card, ...]
    readings: tuple[Reading, ...]
    dispute: Disputed | None = None
    """None for an example."""

    @property
    def distinct(self) -> tuple[Reading, ...]:
        """The first reading of each outcome."""
        firsts: dict[tuple[int, tuple[int, ...]], Reading] = {}
        for reading in self.readings:
            firsts.setdefault((reading.winner, reading.doubted), reading)
        return tuple(firsts.values())

    @property
    def winners(self) -> int:
        return len({reading.winner for reading in self.readings})


def recorded_splits(state: State, journeys: Journeys) -> list[Split]:
    """Every dispute, the most telling first: more winners, then a known taker, then the earlier."""
    splits = [_recorded(state, journeys, dispute) for dispute in state.disputes]
    return sorted(splits, key=lambda s: (-s.winners, -len(s.distinct), not (s.dispute and s.dispute.taken)))


def _recorded(state: State, journeys: Journeys, dispute: Disputed) -> Split:
    # `seated` may hold guessed seats. Having played a card in the trick is proof enough.
    present = {*journeys.company(dispute.round, dispute.table).known, *dispute.players_by_position.values()}
    hearing = hear(state, replace(dispute, seated=tuple(p for p in dispute.seated if p in present)))
    held = {hearing.verdict: ()} | {view.verdict: view.players for view in hearing.views}
    readings = []
    for (verdict, players), doubted in zip(held.items(), _doubted(list(held)), strict=True):
        homes = {home for player in players if (home := state.players[player].home)}
        if verdict == hearing.verdict:
            homes.add(dispute.table)
        tables = tuple(sorted(homes, key=lambda home: (home != dispute.table, home)))
        readings.append(Reading(verdict.rules.variant, tables, verdict.winner, doubted, players))
    return Split(dispute.cards, tuple(readings), dispute)


def _doubted(verdicts: Sequence[Verdict]) -> list[tuple[int, ...]]:
    """Each verdict's doubts, less those that all of them share."""
    # Where the winners differ, that is the lesson, and when a trump may be played would only blur it.
    if len({verdict.winner for verdict in verdicts}) > 1:
        return [()] * len(verdicts)
    doubts = [{*verdict.illegal, *verdict.unverified} for verdict in verdicts]
    return [tuple(sorted(own - set.intersection(*doubts))) for own in doubts]


def example_split(tables: Mapping[Variant, tuple[int, ...]], deck: Deck) -> Split | None:
    """A trick with as many winners as these variants can give it. None where there is only one variant."""
    if len(tables) < 2:
        return None
    cards = _example_cards(frozenset(tables), deck)
    verdicts = [rule_on(cards, Rules(variant, deck)) for variant in tables]
    readings = zip(tables.items(), verdicts, _doubted(verdicts), strict=True)
    return Split(cards, tuple(Reading(*rules, verdict.winner, doubt) for rules, verdict, doubt in readings))


@cache
def _example_cards(variants: frozenset[Variant], deck: Deck) -> tuple[Card, ...]:
    def merit(cards: tuple[Card, ...]) -> tuple[int, bool, int]:
        verdicts = [rule_on(cards, Rules(variant, deck)) for variant in variants]
        winners = len({verdict.winner for verdict in verdicts})
        following = sum(card.suit is cards[0].suit for card in cards)
        return winners, any(_doubted(verdicts)), following

    return max(_candidates(deck), key=merit)


def _candidates(deck: Deck) -> Iterator[tuple[Card, ...]]:
    """The top number and the ace of one suit, which sets the aces apart, and two low cards for the trumps."""
    for led, third, fourth in product(Suit, repeat=3):
        yield (
            Card(deck.ranks[-1], led),
            Card(ACE, led),
            Card(deck.ranks[0], third),
            Card(deck.ranks[1], fourth),
        )


def tables_by_variant(state: State, tables: Iterable[int]) -> dict[Variant, tuple[int, ...]]:
    learned: dict[Variant, list[int]] = {}
    for table in tables:
        learned.setdefault(state.setup.table(table).variant, []).append(table)
    return {variant: tuple(numbers) for variant, numbers in learned.items()}
