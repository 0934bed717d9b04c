"""One trick: what may be played, who wins, and why two sets of rules disagree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from facilitator.engine.cards import Card, Deck
from facilitator.engine.rules import Rules, Variant
from facilitator.errors import InputError
from facilitator.messages.tricks import CardTwice, HandBeyondTrick, NoCards, NotInDeck, TakerBeyondTrick

Holdings = Mapping[int, Sequence[Card]]
"""The cards that players still held, by their position in the trick, counted from 1."""


class Reason(StrEnum):
    HIGHEST_LED = "highest-led"
    ONLY_TRUMP = "only-trump"
    HIGHEST_TRUMP = "highest-trump"


class Difference(StrEnum):
    ACE = "ace"
    TRUMP = "trump"
    TIMING = "timing"


@dataclass(frozen=True)
class Verdict:
    """A trick as one set of rules sees it. Positions count from 1, in play order."""

    rules: Rules
    cards: tuple[Card, ...]
    winner: int
    reason: Reason
    illegal: tuple[int, ...]
    unverified: tuple[int, ...]

    @property
    def card(self) -> Card:
        return self.cards[self.winner - 1]

    def as_json(self) -> dict[str, object]:
        return {
            "rules": self.rules.variant.name,
            "winner": self.winner,
            "illegal": self.illegal,
            "unverified": self.unverified,
        }


def legal_plays(hand: Sequence[Card], played: Sequence[Card], variant: Variant) -> list[Card]:
    if not played or all(card.suit is not played[0].suit for card in hand):
        return list(hand)
    return [card for card in hand if _always_legal(card, played[0], variant)]


def _always_legal(card: Card, lead: Card, variant: Variant) -> bool:
    return card.suit is lead.suit or (variant.anytime and card.suit is variant.trump)


def winner(cards: Sequence[Card], rules: Rules) -> int:
    """The winning position, counted from 1."""
    trumps = [card for card in cards if card.suit is rules.variant.trump]
    rivals = trumps or [card for card in cards if card.suit is cards[0].suit]
    order = rules.rank_order
    return cards.index(max(rivals, key=lambda card: order.index(card.rank))) + 1


def rule_on(cards: Sequence[Card], rules: Rules, holding: Holdings | None = None) -> Verdict:
    holding = holding or {}
    _check_cards(cards, holding, rules.deck)
    doubtful = [at for at, card in enumerate(cards, 1) if not _always_legal(card, cards[0], rules.variant)]
    trumps = sum(card.suit is rules.variant.trump for card in cards)
    return Verdict(
        rules=rules,
        cards=tuple(cards),
        winner=winner(cards, rules),
        reason=(Reason.HIGHEST_LED, Reason.ONLY_TRUMP, Reason.HIGHEST_TRUMP)[min(trumps, 2)],
        illegal=tuple(
            at for at in doubtful if any(held.suit is cards[0].suit for held in holding.get(at, ()))
        ),
        unverified=tuple(at for at in doubtful if at not in holding),
    )


def causes_of_split(one: Verdict, other: Verdict) -> tuple[Difference, ...]:
    """Which differences between two sets of rules make them see this trick differently."""
    ours, theirs = one.rules.variant, other.rules.variant
    causes: list[Difference] = []
    if one.winner != other.winner:
        halfway = {
            Difference.ACE: replace(ours, ace=theirs.ace),
            Difference.TRUMP: replace(ours, trump=theirs.trump),
        }
        enough = [
            difference
            for difference, variant in halfway.items()
            if winner(one.cards, Rules(variant, one.rules.deck)) == other.winner
        ]
        causes += enough or halfway
    if (one.illegal, one.unverified) != (other.illegal, other.unverified):
        causes.append(Difference.TIMING if ours.anytime != theirs.anytime else Difference.TRUMP)
    return tuple(dict.fromkeys(causes))


def check_taker(taken: int | None, cards: Sequence[Card]) -> None:
    if taken is not None and not 1 <= taken <= len(cards):
        raise InputError(TakerBeyondTrick(taken, len(cards)))


def _check_cards(cards: Sequence[Card], holding: Holdings, deck: Deck) -> None:
    if not cards:
        raise InputError(NoCards())
    everything = list(cards)
    for position, held in holding.items():
        if position not in range(1, len(cards) + 1):
            raise InputError(HandBeyondTrick(position, len(cards)))
        # A hand may be given as it was before the play, with the played card still in it.
        everything += [card for card in held if card != cards[position - 1]]
    seen: set[Card] = set()
    for card in everything:
        if card not in deck:
            raise InputError(NotInDeck(str(card), deck.name))
        if card in seen:
            raise InputError(CardTwice(str(card)))
        seen.add(card)
