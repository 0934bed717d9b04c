"""Rulings and variants in plain English, for the facilitator."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import ACE, RANK_NAMES, SHAPES, Card, Suit
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Difference, Reason, Verdict
from facilitator.session.planning.plan import Plan
from facilitator.wording.phrases import listed
from facilitator.wording.tiles import shown_rank


@dataclass(frozen=True)
class Words:
    """Speaks of suits, or with `shapes` of the neutral shapes that stand for them."""

    shapes: bool = False

    piece = "card"
    suit_word = "suit"
    ace = "ace"
    tiles = False

    @staticmethod
    def of(plan: Plan) -> "Words":
        return TileWords() if plan.tiles else Words(plan.shapes)

    def suit(self, suit: Suit) -> str:
        return SHAPES[suit] if self.shapes else suit.value

    def rank(self, rank: str) -> str:
        return shown_rank(rank, self.tiles)

    def card(self, card: Card) -> str:
        rank = self.rank(card.rank)
        return f"{rank if rank.isdecimal() else RANK_NAMES[rank]} of {self.suit(card.suit)}"

    def place(self, at: int) -> str:
        """A position in the order of play."""
        return f"card {at}"

    def variant(self, variant: Variant) -> str:
        """Such as `ace low, diamonds trump`."""
        return f"{self._ace(variant)}, {self._trump(variant)}" + (" at any time" if variant.anytime else "")

    def _ace(self, variant: Variant) -> str:
        return f"{self.ace} {variant.ace}"

    def _trump(self, variant: Variant) -> str:
        return f"{self.suit(variant.trump)} trump" if variant.trump else "no trump"

    def reason(self, verdict: Verdict) -> str:
        rivals = [card.rank for card in verdict.cards if card.suit is verdict.card.suit]
        aside = (
            f" (the {self.ace} is {verdict.rules.variant.ace})" if ACE in rivals and len(rivals) > 1 else ""
        )
        return f"The {self.card(verdict.card)} wins: {self._why(verdict)}{aside}."

    def _why(self, verdict: Verdict) -> str:
        suit = self.suit(verdict.card.suit)
        if verdict.reason is Reason.ONLY_TRUMP:
            return f"{suit} are trump, and it is the only trump played"
        if verdict.reason is Reason.HIGHEST_TRUMP:
            return f"{suit} are trump, and it is the highest trump played"
        rest = "nobody played a trump" if verdict.rules.variant.trump else "no suit is trump"
        return f"{suit} were led, {rest}, and it is the highest {suit[:-1]}"

    def legality(self, verdict: Verdict) -> list[str]:
        led = self.suit(verdict.cards[0].suit)[:-1]

        def played(at: int) -> str:
            return f"{self.card(verdict.cards[at - 1])} ({self.place(at)})"

        return [
            f"Illegal: the {played(at)} came from a hand that held a {led}." for at in verdict.illegal
        ] + [
            f"The {played(at)} is unverified: it is legal only if that player held no {led}."
            for at in verdict.unverified
        ]

    def split(self, table: Variant, theirs: Variant, causes: Sequence[Difference]) -> str:
        """Why some players see a trick differently from the table."""
        learned = {
            Difference.ACE: f"{self._ace(theirs)} (here: {self._ace(table)})",
            Difference.TRUMP: f"{self._trump(theirs)} (here: {self._trump(table)})",
            Difference.TIMING: self._timing(theirs),
        }
        return f"They learned {listed(learned[cause] for cause in causes)}."

    def _timing(self, variant: Variant) -> str:
        if variant.anytime:
            return "that a trump may be played at any time"
        return "that you must follow suit before you may trump"


@dataclass(frozen=True)
class TileWords(Words):
    """The same rulings with no word of playing cards: the ace is the 1, and the trump the strong shape."""

    shapes: bool = True

    piece = "tile"
    suit_word = "shape"
    ace = "1"
    tiles = True

    def place(self, at: int) -> str:
        return f"place {at}"

    def _trump(self, variant: Variant) -> str:
        return f"{self.suit(variant.trump)} strong" if variant.trump else "no strong shape"

    def _why(self, verdict: Verdict) -> str:
        shape = self.suit(verdict.card.suit)
        if verdict.reason is Reason.ONLY_TRUMP:
            return f"{shape} are strong, and it is the only one played"
        if verdict.reason is Reason.HIGHEST_TRUMP:
            return f"{shape} are strong, and it is the highest one played"
        rest = "nobody played the strong shape" if verdict.rules.variant.trump else "no shape is strong"
        return f"{shape} came first, {rest}, and it is the highest {shape[:-1]}"

    def _timing(self, variant: Variant) -> str:
        if variant.anytime:
            return "that the strong shape may be played at any time"
        return "that the strong shape is only for those who lack the first shape"
