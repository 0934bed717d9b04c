"""Ruling on a trick without a plan."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from facilitator.engine.cards import parse_card, parse_deck
from facilitator.engine.rules import Rules, parse_variant
from facilitator.engine.tricks import Verdict, rule_on
from facilitator.wording.rulings import Words


@dataclass(frozen=True)
class Ruling:
    """Positions count from 1, in the order of play."""

    rules: str
    winner: int
    card: str
    reason: str
    illegal: tuple[int, ...]
    """Played though the hand could have followed suit."""
    unverified: tuple[int, ...]
    """Legal only if the hand could not follow suit, and that hand was not given."""


def judge(
    cards: Iterable[str], rules: str, deck: str = "A-10", holding: Mapping[int, Iterable[str]] | None = None
) -> Ruling:
    """Rule on a trick. `holding` gives, by position, the cards that a player still held.

    Raises FacilitatorError for an unknown, repeated or missing card, variant or deck.
    """
    verdict = rule_on(
        [parse_card(card) for card in cards],
        Rules(parse_variant(rules), parse_deck(deck)),
        {position: [parse_card(card) for card in hand] for position, hand in (holding or {}).items()},
    )
    return Ruling(*ruling_fields(verdict, Words()))


def ruling_fields(
    verdict: Verdict, words: Words
) -> tuple[str, int, str, str, tuple[int, ...], tuple[int, ...]]:
    rules, card = verdict.rules.variant.name, str(verdict.card)
    return rules, verdict.winner, card, words.reason(verdict), verdict.illegal, verdict.unverified
