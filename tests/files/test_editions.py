import pytest

from facilitator.engine.cards import parse_card
from facilitator.engine.hands import Deal
from facilitator.engine.tricks import winner
from facilitator.errors import FacilitatorError
from facilitator.files.editions import built_in_editions, load_edition
from facilitator.files.plans import load_plan
from tests.support import ROOT


def own(folder, text):
    (folder / "ours.yaml").write_text(text, encoding="utf-8")
    return load_edition("ours.yaml", folder)


def test_the_built_in_editions(tmp_path):
    editions = [load_edition(name, tmp_path) for name in built_in_editions()]
    assert [(e.name, e.deck.name, e.deal, e.round_hands, len(e.variants)) for e in editions] == [
        ("play-by-the-rules", "A-10", Deal(5, "right", "all-played"), None, 6),
        ("five-tricks", "A-7", Deal(None, "left", "all-played"), None, 10),
        ("four-groups", "A-7", Deal(None, "left", "first-out"), 3, 4),
    ]
    assert load_edition("Four Groups", tmp_path) == editions[2]


def test_the_example_changes_who_wins():
    plan = load_plan(ROOT / "examples" / "own-edition-plan.yaml")
    edition = plan.edition
    assert (edition.name, edition.dealer, edition.round_hands) == ("skat-deck", "oldest", None)
    assert (plan.movement, plan.ties, plan.round_minutes) == ("two-way", "lot", 4)
    assert edition.house_rule.startswith("Knock")
    trick = [parse_card(card) for card in ("KS", "10S", "7S")]
    assert winner(trick, edition.rules(edition.variants[0])) == 2


def test_an_edition_extends_a_file_beside_itself(tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base" / "a.yaml").write_text("extends: b.yaml\ndeal: 3")
    (tmp_path / "base" / "b.yaml").write_text("extends: five-tricks\nrank order: 7 6 5 4 3 2 A")
    edition = own(tmp_path, "Extends: base/a\nScoring: Tricks")
    assert (edition.name, edition.scoring, edition.practice) == ("ours", "tricks", "silent")
    assert (edition.deck.ranks, edition.deal.cards_each) == (tuple("765432"), 3)


def test_without_extends_the_default_edition_fills_the_gaps(tmp_path):
    edition = own(tmp_path, "deck: full\nhouse rule: Stop after five tricks.")
    assert (len(edition.deck.cards), edition.deal.cards_each, edition.credit) == (52, 5, "")


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("extends: four-groups\ndeal: 5", 2, "deal: 4"),
        ("scoring: hands\ndeck: A-7", 2, "deal: 4"),
        ("deal: 0", 1, "1 to 13, or “all”"),
        ("deck: [2, 3, 4, 5, 6, 7, 8, 9]", 1, "no ace"),
        ("deck: [A, 2, 3, 4]", 1, "at least 5"),
        ("deck: [A, 2, 3, 4, 4, 5]", 1, "twice"),
        ("deck: tarot", 1, "not a deck"),
        ("rank_order: [2, 3, 4]", 1, "same ranks"),
        ("rank_order: [2, A, 3]", 1, "Leave A out"),
        ("variants: [high-none, high-none]", 1, "two different"),
        ("house_rule: Other tables play another version.", 1, "secret"),
        ("extends: ours.yaml", 1, "circle"),
        ("deal: 4\nextends: five-trick", 2, "Did you mean “five-tricks”?"),
        ("scorring: hands", 1, "Did you mean “scoring”?"),
        ("", 1, "empty"),
    ],
)
def test_what_cannot_be_played_is_refused(tmp_path, text, line, said):
    with pytest.raises(FacilitatorError) as refusal:
        own(tmp_path, text)
    assert refusal.value.place.endswith(f"ours.yaml, line {line}")
    assert said in str(refusal.value)
