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

    red, black = plain(Suit.HEARTS, Suit.DIAMONDS), plain(Suit.CLUBS, Suit.SPADES)
    rivals = (highest, ACE) if rules.variant.ace is Ace.HIGH else (ACE, highest)
    middle = ((highest, black), (lowest, trump)) if trump else ((highest, Suit.DIAMONDS), (high, black))
    stranger = plain(Suit.SPADES, Suit.CLUBS)
    return Examples(
        ace=trick(*((rank, red) for rank in (low, *rivals, lowest))),
        trump=trick((low, black), *middle, (lowest, black)),
        to_try=(
            trick(*((rank, stranger) for rank in (lowest, ACE, low, high))),
            trick((high, red), (low, trump or Suit.CLUBS), (highest, stranger), (lowest, red)),
        ),
    )
