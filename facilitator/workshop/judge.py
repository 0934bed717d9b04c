"""Ruling on a trick at a table, and keeping it for the debrief."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import RANKS, Card, Deck, parse_card
from facilitator.engine.tricks import Holdings
from facilitator.errors import InputError
from facilitator.messages import Message
from facilitator.messages.disputes import OtherDeck, PlayersGuessed
from facilitator.messages.tricks import CardTwice, NotInDeck, TileNotInSet, TileTwice
from facilitator.session.actions import disputes
from facilitator.session.actions.disputes import Hearing
from facilitator.session.history.events import Disputed
from facilitator.session.history.state import State
from facilitator.workshop.session import Workshop


@dataclass(frozen=True)
class Trick:
    """A trick as the facilitator saw it. Positions count from 1, in the order of play."""

    table: int
    cards: Sequence[Card]
    round: int | None = None
    by: Sequence[str] = ()
    holding: Holdings | None = None
    taken: int | None = None
    deck: Deck | None = None
    """The deck that it is said to be from, to be checked against the session's."""

    def disputed(self, state: State) -> Disputed:
        if self.deck and self.deck != (deck := state.setup.plan.edition.deck):
            raise InputError(OtherDeck(deck.name))
        try:
            return disputes.dispute_at(
                state, self.table, self.cards, self.round, self.by, self.holding, self.taken
            )
        except InputError as error:
            if state.setup.plan.tiles and isinstance(refusal := error.messages[0], NotInDeck | CardTwice):
                raise InputError(_of_tiles(refusal, state.setup.plan.edition.deck)) from error
            raise


def _of_tiles(refusal: NotInDeck | CardTwice, deck: Deck) -> Message:
    card = parse_card(refusal.card)
    tile = f"{RANKS.index(card.rank) + 1}{card.suit.letter}"
    return (
        TileTwice(tile)
        if isinstance(refusal, CardTwice)
        else TileNotInSet(tile, RANKS.index(deck.ranks[-1]) + 1)
    )


@dataclass(frozen=True)
class Judged:
    state: State
    dispute: Disputed
    hearing: Hearing
    recorded: bool
    warnings: tuple[Message, ...]


def judge_at_table(shop: Workshop, trick: Trick, *, dry_run: bool = False) -> Judged:
    outcome = None if dry_run else shop.change(lambda now: disputes.record_dispute(trick.disputed(now)))
    state, warnings = (outcome.state, outcome.warnings) if outcome else (shop.state(), ())
    dispute = trick.disputed(state)
    if dispute.round and not dispute.by and (guessed := state.sitting(trick.table, dispute.round).assumed):
        warnings = (*warnings, PlayersGuessed(state.those(sorted(guessed))))
    return Judged(state, dispute, disputes.hear(state, dispute), bool(outcome and outcome.entry), warnings)
