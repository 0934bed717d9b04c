import json
from pathlib import Path

import pytest

import facilitator
from facilitator import FacilitatorError, judge
from facilitator.engine.cards import parse_cards, parse_deck
from facilitator.engine.rules import Rules, parse_variant
from facilitator.engine.tricks import causes_of_split, legal_plays, rule_on
from tests.support import SHARED


def test_the_engine_agrees_with_every_trick_from_outside():
    """The sample is always here. The whole set is read too where it lies beside the project."""
    paths = [Path(__file__).parent / "outside" / "tricks.jsonl", *(SHARED / "tricks").glob("*.jsonl")]
    tricks = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    assert len(tricks) == 200 + (4830 if paths[1:] else 0)
    assert any("legal" in trick for trick in tricks)
    for trick in tricks:
        rules = f"{trick['ace']}-{trick['trump']}"
        ruling = judge(trick["cards"], rules, trick["deck"], dict(enumerate(trick.get("hands", []), 1)))
        assert (ruling.winner, ruling.illegal) == (trick["winner"], ()), trick
        for at, legal in enumerate(trick.get("legal", [])):
            hand, played = parse_cards(trick["hands"][at]), parse_cards(trick["cards"][:at])
            assert sorted(map(str, legal_plays(hand, played, parse_variant(rules)))) == sorted(legal), trick


@pytest.mark.parametrize(
    ("rules", "winner", "reason"),
    [
        ("high-none", 2, "The ace of hearts wins: hearts were led, no suit is trump"),
        ("low-none", 1, "The ace is low."),
        ("low-clubs", 1, "nobody played a trump"),
        ("high-hearts", 2, "the highest trump"),
        ("low-diamonds", 3, "the only trump"),
    ],
)
def test_the_winner_comes_with_its_reason(rules, winner, reason):
    ruling = judge(["7H", "AH", "2D", "5H"], rules)
    assert ruling.winner == winner
    assert reason in ruling.reason


@pytest.mark.parametrize(
    ("rules", "holding", "illegal", "unverified"),
    [
        ("low-diamonds", None, (), (2, 3)),
        ("low-diamonds", {2: ["3H"], 3: []}, (2,), ()),
        ("low-diamonds", {3: ["3S"]}, (), (2,)),
        ("low-diamonds-anytime", {2: ["3H"]}, (), (3,)),
        ("low-diamonds-anytime", {3: ["3H"]}, (3,), ()),
    ],
)
def test_legality_is_known_only_from_the_hand(rules, holding, illegal, unverified):
    ruling = judge(["7H", "2D", "4C"], rules, holding=holding)
    assert (ruling.winner, ruling.illegal, ruling.unverified) == (2, illegal, unverified)


def test_anytime_allows_a_trump_and_never_forces_one():
    hand, led = parse_cards(["3H 4S 5C"]), parse_cards(["7H"])
    assert legal_plays(hand, led, parse_variant("high-spades")) == hand[:1]
    assert legal_plays(hand, led, parse_variant("high-spades-anytime")) == hand[:2]
    assert legal_plays(hand[1:], led, parse_variant("high-spades-anytime")) == hand[1:]


@pytest.mark.parametrize(
    ("cards", "options", "message"),
    [
        (["7H", "H7"], {}, "7H is there twice"),
        (["7H", "KH"], {}, "KH is not in this deck"),
        (["7H", "8H"], {"deck": "A-7"}, "8H is not in this deck"),
        (["7H", "2D"], {"holding": {2: ["7H"]}}, "7H is there twice"),
        (["7H", "2D"], {"holding": {3: ["3H"]}}, "position 3"),
        ([], {}, "no cards"),
    ],
)
def test_impossible_tricks_are_refused(cards, options, message):
    with pytest.raises(FacilitatorError, match=message):
        judge(cards, "high-none", **options)


@pytest.mark.parametrize(
    ("cards", "table", "home", "causes"),
    [
        ("7H AH 5H", "low-diamonds", "high-clubs", ["ace"]),
        ("7H 2D 5H", "low-diamonds", "high-none", ["trump"]),
        ("7H AH 2D", "low-diamonds", "high-none", ["ace", "trump"]),
        ("7H 2S 5H", "high-spades", "high-spades-anytime", ["timing"]),
        ("7H 6H 5H", "low-diamonds", "high-none", []),
    ],
)
def test_a_split_names_only_the_differences_that_cause_it(cards, table, home, causes):
    verdicts = [
        rule_on(parse_cards([cards]), Rules(parse_variant(v), parse_deck("A-7"))) for v in (table, home)
    ]
    assert list(causes_of_split(*verdicts)) == causes


def test_the_library_is_small():
    assert facilitator.__all__ == ["FacilitatorError", "Ruling", "Session", "Upload", "judge"]
