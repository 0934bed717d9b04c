from dataclasses import replace
from random import Random

import pytest

from facilitator.engine.cards import Deck, parse_deck
from facilitator.engine.clash import clash_rate
from facilitator.engine.hands import Deal, play_hand
from facilitator.engine.rules import VARIANTS, Rules, parse_variant
from facilitator.engine.tricks import winner

FIVE_EACH = Deal(5, "right", "all-played")


@pytest.mark.parametrize(
    ("host", "deck", "deal", "players"),
    [
        ("high-none", parse_deck("A-10"), FIVE_EACH, 4),
        ("low-clubs", parse_deck("A-10"), FIVE_EACH, 6),
        ("high-hearts", parse_deck("A-7"), Deal(None, "left", "first-out"), 5),
        ("low-spades-anytime", parse_deck("A-7"), Deal(None, "left", "all-played"), 3),
        ("high-diamonds-anytime", parse_deck("full"), Deal(None, "right", "all-played"), 5),
        ("low-none", Deck(("K", "7", "Q", "2")), Deal(None, "right", "all-played"), 6),
    ],
)
def test_the_fast_path_agrees_with_hands_played_by_the_engine(host, deck, deal, players):
    rules, rng, tricks = Rules(parse_variant(host), deck), Random(7), []
    while len(tricks) < 8000:
        tricks += [trick.cards for trick in play_hand([rules] * players, deal, rng)]
    winners = [winner(cards, rules) for cards in tricks]
    for visitor in (variant for variant in VARIANTS if not variant.anytime):
        theirs = Rules(visitor, deck)
        slow = sum(winner(cards, theirs) != at for cards, at in zip(tricks, winners, strict=True))
        assert clash_rate(visitor, rules, deal, players) == pytest.approx(slow / len(tricks), abs=0.02)


@pytest.mark.parametrize("host", VARIANTS, ids=str)
def test_only_the_ace_and_the_trump_make_a_clash(host):
    rules = Rules(host, parse_deck("A-10"))
    for visitor in VARIANTS:
        alike = replace(visitor, anytime=False) == replace(host, anytime=False)
        assert (clash_rate(visitor, rules, FIVE_EACH, 4) == 0) == alike
