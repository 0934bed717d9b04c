import pytest

from facilitator import FacilitatorError
from facilitator.engine.cards import parse_card, parse_cards, parse_deck
from facilitator.engine.rules import VARIANTS, parse_variant


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("7H", "7H"),
        ("10s", "10S"),
        ("TS", "10S"),
        ("AD", "AD"),
        ("1D", "AD"),
        ("H7", "7H"),
        ("7♥", "7H"),
        ("7♥\ufe0f", "7H"),
        ("♣10", "10C"),
        ("7 of hearts", "7H"),
        ("the Ace of Spades", "AS"),
        ("six of stars", "6S"),
        ("７Ｈ", "7H"),
    ],
)
def test_a_card_can_be_typed_in_many_ways(typed, card):
    assert str(parse_card(typed)) == card


@pytest.mark.parametrize("typed", ["", "7", "H", "11H", "0S", "7X", "7HH"])
def test_what_is_no_card_is_refused_by_name(typed):
    with pytest.raises(FacilitatorError, match=f"“{typed}” is not a card"):
        parse_card(typed)


@pytest.mark.parametrize(
    "typed",
    [["7H", "AD"], ["7H,AD"], ["7H AD"], ["7", "of", "hearts", "AD"], ["7 of hearts ace of diamonds"]],
)
def test_several_cards(typed):
    assert [str(card) for card in parse_cards(typed)] == ["7H", "AD"]


@pytest.mark.parametrize(("name", "size"), [("A-7", 28), ("A-10", 40), ("full", 52)])
def test_decks(name, size):
    deck = parse_deck(name)
    assert (len(set(deck.cards)), deck.name) == (size, name)


def test_there_are_eighteen_variants_and_each_name_reads_back():
    assert len({variant.name for variant in VARIANTS}) == 18
    assert [parse_variant(variant.name) for variant in VARIANTS] == list(VARIANTS)


@pytest.mark.parametrize("typed", ["high", "spades", "high-low-spades", "high-none-anytime", "hihg-spades"])
def test_what_is_no_variant_is_refused(typed):
    with pytest.raises(FacilitatorError, match=typed):
        parse_variant(typed)
