from collections import Counter
from random import Random

import pytest

from facilitator.engine.hands import deal_cards, play_hand, tricks_in_hand
from facilitator.engine.rules import VARIANTS
from facilitator.engine.tricks import rule_on
from tests.support import make_plan

TRICKS = {
    "play-by-the-rules": {3: 5, 4: 5, 5: 5, 6: 5},
    "four-groups": {3: 9, 4: 7, 5: 5, 6: 4},
    "five-tricks": {3: 10, 4: 7, 5: 6, 6: 5},
}


@pytest.mark.parametrize("name", TRICKS)
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_edition_plays_to_the_end_under_every_variant(name, players):
    edition = make_plan(edition=name).edition
    assert tricks_in_hand(edition.deck, edition.deal, players) == TRICKS[name][players]
    for seed, variant in enumerate(VARIANTS):
        rules, dealer = edition.rules(variant), seed % players
        hands = deal_cards(edition.deck, edition.deal, players, dealer, Random(seed))
        tricks = list(play_hand([rules] * players, edition.deal, Random(seed), dealer))
        assert len(tricks) == TRICKS[name][players]
        leader = (dealer + (-1 if name == "play-by-the-rules" else 1)) % players
        for trick in tricks:
            clockwise = [(leader + step) % players for step in range(players)]
            assert list(trick.seats) == [seat for seat in clockwise if hands[seat]]
            verdict = rule_on(trick.cards, rules, {at: hands[seat] for at, seat in enumerate(trick.seats, 1)})
            assert verdict.illegal == ()
            leader = trick.seats[verdict.winner - 1]
            assert trick.taker == leader
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                hands[seat].remove(card)
        assert sum(map(len, hands)) == (28 % players if name == "four-groups" else 0)


def test_an_uneven_deal_starts_on_the_dealers_left():
    edition = make_plan(edition="five-tricks").edition
    hands = deal_cards(edition.deck, edition.deal, 5, 3, Random(1))
    assert [len(hand) for hand in hands] == [6, 6, 5, 5, 6]
    assert Counter(card for hand in hands for card in hand) == Counter(edition.deck.cards)
