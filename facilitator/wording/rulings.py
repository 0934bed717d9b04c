"""Rulings and variants in plain English, for the facilitator."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import ACE, RANK_NAMES, SHAPES, Card, Suit
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Difference, Reason, Verdict
from facilitator.wording.phrases import listed


@dataclass(frozen=True)
class Words:
    """Speaks of suits, or with `shapes` of the neutral shapes that stand for them."""

    shapes: bool = False

    def suit(self, suit: Suit) -> str:
        return SHAPES[suit] if self.shapes else suit.value

    def card(self, card: Card) -> str:
        rank = card.rank if card.rank.isdecimal() else RANK_NAMES[card.rank]
        return f"{rank} of {self.suit(card.suit)}"

    def variant(self, variant: Variant) -> str:
        """Such as `ace low, diamonds trump`."""
        return f"ace {variant.ace}, {self._trump(variant)}" + (" at any time" if variant.anytime else "")

    def _trump(self, variant: Variant) -> str:
        return f"{self.suit(variant.trump)} trump" if variant.trump else "no trump"

    def reason(self, verdict: Verdict) -> str:
        variant, suit = verdict.rules.variant, self.suit(verdict.card.suit)
        if verdict.reason is Reason.ONLY_TRUMP:
            why = f"{suit} are trump, and it is the only trump played"
        elif verdict.reason is Reason.HIGHEST_TRUMP:
            why = f"{suit} are trump, and it is the highest trump played"
        else:
            rest = "nobody played a trump" if variant.trump else "no suit is trump"
            why = f"{suit} were led, {rest}, and it is the highest {suit[:-1]}"
        rivals = [card.rank for card in verdict.cards if card.suit is verdict.card.suit]
        ace = f" (the ace is {variant.ace})" if ACE in rivals and len(rivals) > 1 else ""
        return f"The {self.card(verdict.card)} wins: {why}{ace}."

    def legality(self, verdict: Verdict) -> list[str]:
        led = self.suit(verdict.cards[0].suit)[:-1]
        return [
            f"Illegal: the {self.card(verdict.cards[at - 1])} (card {at}) came from a hand that held a {led}."
            for at in verdict.illegal
        ] + [
            f"The {self.card(verdict.cards[at - 1])} (card {at}) is unverified: "
            f"it is legal only if that player held no {led}."
            for at in verdict.unverified
        ]

    def split(self, table: Variant, theirs: Variant, causes: Sequence[Difference]) -> str:
        """Why some players see a trick differently from the table."""
        learned = {
            Difference.ACE: f"ace {theirs.ace} (here: ace {table.ace})",
            Difference.TRUMP: f"{self._trump(theirs)} (here: {self._trump(table)})",
            Difference.TIMING: "that a trump may be played at any time"
            if theirs.anytime
            else "that you must follow suit before you may trump",
        }
        return f"They learned {listed(learned[cause] for cause in causes)}."
