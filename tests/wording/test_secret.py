import pytest

from facilitator.wording.secret import spoiler


@pytest.mark.parametrize(
    "title",
    [
        "BARNGA!",
        "five tricks",
        "Cross-Cultural Cards",
        "Interkulturelles Spiel",
        "Kültür oyunu",
        "Міжкультурна гра",
        "異文化ゲーム",
        "Tricks, version 2",
        "Low-Diamonds",
        "Different rules",
    ],
)
def test_titles_that_give_it_away(title):
    assert spoiler(title, is_title=True)


@pytest.mark.parametrize(
    "title", ["Quick Tricks", "Agriculture Club Cup", "Conversion Team Cards", "High Five"]
)
def test_harmless_titles(title):
    assert spoiler(title, is_title=True) is None


def test_a_sentence_may_count_five_tricks_but_not_name_the_game():
    assert spoiler("Shuffle after five tricks.") is None
    assert spoiler("This game is called Five Tricks.") == "five tricks"
