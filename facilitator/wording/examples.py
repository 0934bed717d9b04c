"""The tricks that a rule sheet shows. The engine names each winner."""

from dataclasses import dataclass

from facilitator.engine.cards import ACE, Card, Suit
from facilitator.engine.rules import Ace, Rules
from facilitator.engine.tricks import Verdict, rule_on


@dataclass(frozen=True)
class Examples:
    ace: Verdict
    trump: Verdict
    to_try: tuple[Verdict, Verdict]
    """Printed without their winners, which are in the guide."""


def examples(rules: Rules) -> Examples:
    """The cards are so ordered that the third wins both worked tricks: from afar, all sheets look alike."""
    ranks, trump = rules.deck.ranks, rules.variant.trump
    lowest, low, high, highest = ranks[0], ranks[1], ranks[-2], ranks[-1]

    def plain(*choices: Suit) -> Suit:
        return next(suit for suit in choices if suit is not trump)

    def trick(*cards: tuple[str, Suit]) -> Verdict:
        return rule_on([Card(*card) for card in cards], rules)

    red, black = plain(Suit.HEARTS, Suit.DIAMONDS), plain(Suit.SPADES, Suit.CLUBS)
    rivals = (highest, ACE) if rules.variant.ace is Ace.HIGH else (ACE, highest)
    rest = (
        ((highest, red), (lowest, trump), (high, red))
        if trump
        else ((highest, Suit.CLUBS), (high, red), (lowest, red))
    )
    return Examples(
        ace=trick(*((rank, black) for rank in (low, *rivals, lowest))),
        trump=trick((low, red), *rest),
        to_try=(
            trick(*((rank, red) for rank in (lowest, ACE, low, high))),
            trick((high, black), (low, trump or Suit.DIAMONDS), (highest, red), (lowest, black)),
        ),
    )
