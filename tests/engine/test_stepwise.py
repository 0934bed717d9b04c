from itertools import islice
from pathlib import Path
from random import Random

import pytest

from facilitator.engine import clash
from facilitator.engine.hands import Deal, dealt, round_points
from facilitator.files.editions import load_edition

FIVE_EACH = Deal(5, "right", "all-played")


def full_trick(hand):
    for seat in hand.order:
        hand = hand.play(hand.held[seat][0])
    return hand


def test_a_step_leaves_the_hand_before_it_alone():
    hand = dealt(range(40), FIVE_EACH, 4, dealer=0)
    after = hand.play(hand.held[3][2])
    assert (hand.turn, hand.cards, len(hand.held[3])) == (3, (), 5)
    assert (after.turn, after.cards, len(after.held[3])) == (0, (hand.held[3][2],), 4)


def test_steps_out_of_order_are_refused():
    hand = dealt(range(40), FIVE_EACH, 4, dealer=0)
    full = full_trick(hand)
    for step in (
        lambda: hand.play(hand.held[0][0]),
        lambda: hand.point(0, 1),
        lambda: hand.take(1),
        lambda: hand.take(None),
        lambda: full.play(full.held[3][0]),
        lambda: full.point(0, 5),
        lambda: full.take(0),
    ):
        with pytest.raises(ValueError):
            step()


def test_the_taker_leads_and_without_one_the_lead_stays():
    full = full_trick(dealt(range(40), FIVE_EACH, 4, dealer=0))
    assert (full.take(3).turn, full.take(3).taken) == (1, (0, 1, 0, 0))
    assert (full.take(None).turn, full.take(None).taken) == (3, (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("pointing", "agreed", "most"),
    [
        ((2, 2, 2, 2), True, 2),
        ((2,), True, 2),
        ((), True, None),
        ((1, 2, 2), False, 2),
        ((1, 1, 2, 2), False, None),
    ],
)
def test_pointing(pointing, agreed, most):
    hand = full_trick(dealt(range(40), FIVE_EACH, 4, dealer=0))
    for seat, position in enumerate(pointing):
        hand = hand.point(seat, position)
    assert (hand.agreed, hand.most_pointed) == (agreed, most)


def test_a_tied_hand_counts_for_each_and_an_unplayed_one_for_nobody():
    hand = dealt(range(40), FIVE_EACH, 4, dealer=0)
    assert round_points(hand, "hands") == (0, 0, 0, 0)
    assert round_points(hand._replace(taken=(2, 0, 2, 1)), "hands") == (1, 0, 1, 0)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("name", ["play-by-the-rules", "four-groups", "five-tricks"])
def test_the_forecast_plays_this_very_game(name, players, monkeypatch):
    edition, deals = load_edition(name, Path()), []
    monkeypatch.setattr(
        clash, "dealt", lambda *given, **named: deals.append(dealt(*given, **named)) or deals[-1]
    )
    hand = None
    ranks, trumps = len(edition.deck.ranks) + 1, Random(players).random() < 0.5
    for cards, rivals in islice(clash._tricks(ranks, edition.deal, players, trumps, False), 60):
        if deals:
            assert hand is None or not hand.order
            hand = deals.pop()
        for card in cards:
            hand = hand.play(card)
        hand = hand.take(cards.index(max(rivals)) + 1)
