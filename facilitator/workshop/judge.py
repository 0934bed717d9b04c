"""Ruling on a trick at a table, and keeping it for the debrief."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import Card, Deck
from facilitator.engine.tricks import Holdings
from facilitator.errors import InputError
from facilitator.messages import Message
from facilitator.messages.disputes import OtherDeck, PlayersGuessed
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
        return disputes.dispute_at(
            state, self.table, self.cards, self.round, self.by, self.holding, self.taken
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
    if dispute.round and not trick.by and (guessed := state.sitting(trick.table, dispute.round).assumed):
        warnings = (*warnings, PlayersGuessed(state.those(sorted(guessed))))
    return Judged(state, dispute, disputes.hear(state, dispute), bool(outcome and outcome.entry), warnings)
