"""What to bring, besides the printed pages."""

from math import ceil
from typing import NamedTuple

from facilitator.engine.cards import RANKS, Deck
from facilitator.engine.hands import tricks_in_hand
from facilitator.session.planning.setup import Setup
from facilitator.wording.phrases import listed

_TRICKS_A_MINUTE = 6
"""A quick table's pace, shuffling included."""


class Material(NamedTuple):
    number: int
    what: str
    note: str


def ranks_to_take_out(deck: Deck) -> tuple[str, ...]:
    """Of a standard deck, besides its jokers."""
    return tuple(rank for rank in RANKS[1:] if rank not in deck.ranks)


def materials(setup: Setup) -> list[Material]:
    plan, tables, people = setup.plan, len(setup.tables), len(setup.people)
    deck = plan.edition.deck
    if plan.shapes:
        decks = Material(tables, "decks of shape cards", "Print them with `facilitator print --only deck`.")
    else:
        out = listed([*ranks_to_take_out(deck), "joker"])
        note = f"Take out every {out}, which leaves {len(deck.cards)} cards in each."
        decks = Material(tables, "decks of playing cards", note)
    found = [decks]
    if plan.edition.scorer == "tokens":
        each = _tokens_a_table(setup)
        found.append(Material(each * tables, "tokens", f"{each} a table: craft sticks, counters or beans."))
    return [
        *found,
        Material(people, "pens or pencils", "One each, for scores and the reflection page."),
        Material(2 * tables, "sheets of scrap paper", "Two a table, for drawing in the silence."),
        Material(tables, "envelopes", "One a table, for collecting the rule sheets."),
        Material(1, "bell and timer", "A phone will do."),
        Material(1, "pair of scissors", "For the tickets, and the cards to take home."),
        Material(1, "stapler", "For the debrief packets."),
    ]


def _tokens_a_table(setup: Setup) -> int:
    """Enough for one round, in tens."""
    plan, edition = setup.plan, setup.plan.edition
    tricks = plan.round_minutes * _TRICKS_A_MINUTE
    if edition.round_hands:
        smallest = min(len(table.players) for table in setup.tables)
        tricks = edition.round_hands * tricks_in_hand(edition.deck, edition.deal, smallest)
    return 10 * ceil(tricks / 10)
