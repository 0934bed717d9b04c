"""What to bring, besides the printed pages."""

from math import ceil
from typing import Literal

from facilitator.engine.cards import RANKS, Deck
from facilitator.engine.hands import tricks_in_hand
from facilitator.session.planning.setup import Setup

_TRICKS_A_MINUTE = 6
"""A quick table's pace, shuffling included."""


Thing = Literal["decks", "tokens", "pens", "paper", "envelopes", "bell", "scissors", "stapler", "screens"]


def ranks_to_take_out(deck: Deck) -> tuple[str, ...]:
    """Of a standard deck, besides its jokers."""
    return tuple(rank for rank in RANKS[1:] if rank not in deck.ranks)


def materials(setup: Setup) -> dict[Thing, int]:
    if setup.plan.on_screens:
        return {"screens": len(setup.people)}
    tables = len(setup.tables)
    needed: dict[Thing, int] = {
        "decks": tables,
        "tokens": _tokens_a_table(setup) * tables if setup.plan.edition.scorer == "tokens" else 0,
        "pens": len(setup.people),
        "paper": 2 * tables,
        "envelopes": tables,
        "bell": 1,
        "scissors": 1,
        "stapler": 1,
    }
    return {thing: number for thing, number in needed.items() if number}


def _tokens_a_table(setup: Setup) -> int:
    """Enough for one round, in tens."""
    plan, edition = setup.plan, setup.plan.edition
    tricks = plan.round_minutes * _TRICKS_A_MINUTE
    if edition.round_hands:
        smallest = min(setup.players_to_expect(table.number) for table in setup.tables)
        tricks = edition.round_hands * tricks_in_hand(edition.deck, edition.deal, smallest)
    return 10 * ceil(tricks / 10)
