import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from facilitator import judge
from facilitator.engine.cards import SHAPES, Suit, parse_deck
from facilitator.engine.rules import VARIANTS, Rules, parse_variant
from facilitator.engine.tricks import winner
from facilitator.printing.documents import rule_sheets
from facilitator.printing.drawing.pictures import PATHS
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.session.history.state import State
from facilitator.session.planning.layout import lay_out
from facilitator.wording.examples import examples
from tests.printing.paper import pages, pieces, texts, write
from tests.support import make_plan, planned

HEADINGS = ("Know the cards", "Play a trick", "Who wins it?", "Keep going", "Try it together")


@pytest.fixture(scope="module", params=[("a4", "play-by-the-rules"), ("letter", "five-tricks")], ids=str)
def printed(request, tmp_path_factory):
    paper, edition = request.param
    folder = tmp_path_factory.mktemp(paper)
    state = planned(72, edition, variants=VARIANTS, paper=paper, sheets="per-table")
    assert write(folder, state, "rule-sheets").warnings == ()
    return state, pages(folder / "rule-sheets.pdf")


def body_of(state, variant, folder):
    job = Job(state, folder)
    return rule_sheets.sheet(job, variant, job.t).body


def rows_of_cards(body):
    """Each picture of cards, read back from its drawing."""
    letters = {PATHS[suit]: suit.letter for suit in Suit}
    for svg in map(ElementTree.fromstring, re.findall(r'<svg class="cards".*?</svg>', body)):
        ranks = [text.text for text in svg.iter("text") if text.get("font-weight") == "700"]
        suits = [letters[path.get("d")] for path in svg.iter("path") if path.get("d") in letters]
        tops = [float(rect.get("y")) for rect in svg.iter("rect")]
        raised = tops.index(min(tops)) + 1 if len(set(tops)) > 1 else None
        yield [rank + suit for rank, suit in zip(ranks, suits, strict=True)], raised


def test_every_variant_is_one_page_inside_the_margins(printed):
    state, sheets = printed
    assert len(sheets) == len(VARIANTS) == 18
    for sheet in sheets:
        assert sheet.size == pytest.approx(
            {"a4": (595, 842), "letter": (612, 792)}[state.setup.plan.paper], abs=1
        )
        assert min(sheet.inked) > 14.4


def test_the_printed_winners_are_the_engines(printed, tmp_path):
    state, sheets = printed
    deck = state.setup.plan.edition.deck
    for variant, sheet in zip(VARIANTS, sheets, strict=True):
        order, *worked, first_try, second_try = rows_of_cards(body_of(state, variant, tmp_path))
        rulings = [judge(cards, variant.name, deck.name) for cards, _ in worked]
        assert [raised for _, raised in worked] == [ruling.winner for ruling in rulings]
        assert sheet.framed == [ruling.card[:-1] for ruling in rulings]
        assert tuple(card[:-1] for card in order[0]) == Rules(variant, deck).rank_order
        assert first_try[1] is second_try[1] is None


def test_the_sentences_give_the_variants_rules(printed):
    for variant, sheet in zip(VARIANTS, printed[1], strict=True):
        ace = re.search(r"The ace \(A\) is the (\w+)est", sheet.text)[1]
        trump = re.search(r"(No) suit is trump|(\w+) are trump", sheet.text)
        anytime = "anytime" * ("at any time" in sheet.text)
        assert parse_variant(f"{ace} {trump[1] or trump[2]} {anytime}") == variant


def test_sheets_look_alike_but_for_their_marks(printed):
    sheets = printed[1]
    assert len({tuple(map(sheet.place_of, HEADINGS)) for sheet in sheets}) == 1
    inks = [sheet.ink for sheet in sheets]
    assert max(inks) < min(1.06 * min(inks), 0.1)
    assert len(set(map(mark, VARIANTS))) == 18
    for variant, sheet in zip(VARIANTS, sheets, strict=True):
        assert mark(variant) in sheet.text.split()
        assert re.search(".*".join(map(re.escape, HEADINGS)), sheet.text)
        assert not re.search(r"(?i)(table|group) \d|minute", sheet.text)


@pytest.mark.parametrize("deck", ["A-5", "A-7", "full"])
def test_each_example_turns_on_the_rule_that_it_teaches(deck):
    for variant in VARIANTS:
        rules = Rules(variant, parse_deck(deck))
        shown = examples(rules)
        other_ace = replace(variant, ace=next(v.ace for v in VARIANTS if v.ace != variant.ace))
        for trick in (shown.ace, shown.to_try[0]):
            assert winner(trick.cards, Rules(other_ace, rules.deck)) != trick.winner
        for trick in (shown.trump, shown.to_try[1]):
            other_trump = replace(variant, trump=None if variant.trump else trick.cards[1].suit)
            assert winner(trick.cards, Rules(other_trump, rules.deck)) != trick.winner
        # The captions speak of the second and third players.
        off_suit = [card.suit is not shown.trump.cards[0].suit for card in shown.trump.cards]
        assert off_suit == [False, not variant.trump, bool(variant.trump), False]


@pytest.mark.parametrize(
    ("edition", "phrases"),
    [
        (
            "play-by-the-rules",
            ["Anyone", "5 cards", "dealer’s right starts", "token", "The bell", "next table"],
        ),
        ("four-groups", ["oldest", "all the cards", "left starts", "last card", "3 hands", "how many go"]),
        ("five-tricks", ["left starts", "Skip anyone", "wins the hand", "unfinished hand"]),
    ],
)
def test_the_sheet_follows_the_edition(tmp_path, edition, phrases):
    body = body_of(planned(8, edition), VARIANTS[0], tmp_path)
    assert [phrase for phrase in phrases if phrase not in body] == []


def test_shapes_replace_the_suits_in_words_and_pictures(tmp_path):
    body = body_of(planned(8, suits="shapes"), parse_variant("low-hearts"), tmp_path)
    assert "Houses are trump" in body
    assert all(PATHS[SHAPES[suit]] in body and PATHS[suit] not in body for suit in Suit)


def test_the_most_text_that_a_plan_allows_is_still_one_page(tmp_path):
    plan = make_plan(8, "five-tricks", paper="letter", sheets="per-table", title="A Wonderful Game " * 5)
    edition = replace(plan.edition, deck=parse_deck("full"), house_rule="Knock on the table twice. " * 12)
    written = write(tmp_path, State.planned(lay_out(replace(plan, edition=edition))), "rule-sheets")
    first, second = pages(written.files[0].path)
    assert "Knock on the table" in first.text
    assert min(first.inked) > 14.4
    assert first.place_of("Try it together") == second.place_of("Try it together")


def test_large_print_is_16_points_or_more(tmp_path):
    state = planned(6, "five-tricks", large_print=True, paper="letter", sheets="per-table", movement="mix")
    assert write(tmp_path, state, "pack").warnings == ()
    everything = pages(tmp_path / "pack.pdf")
    small = "".join(letter for page in everything for letter, _, size in page.letters if size < 15.95)
    assert small == "".join(mark(table.variant) for table in state.setup.tables)
    assert all(min(page.inked) > 14.4 for page in everything)
    write(tmp_path, state, "rule-sheets")
    assert len(texts(tmp_path / "rule-sheets.pdf")) == 4


@pytest.mark.parametrize(
    ("players", "options", "said"),
    [
        (8, {}, "the 2 highest scorers move"),
        (7, {}, "the highest scorer moves"),
        (10, {"movers": 3}, "the 3 highest scorers move"),
        (8, {"partners": True}, "the pair with the higher score moves"),
        (14, {"movement": "ladder"}, "Your sign shows how many"),
    ],
)
def test_the_sheet_and_the_spoken_line_move_as_many_as_the_sign(tmp_path, players, options, said):
    state = planned(players, **options)
    assert said in body_of(state, VARIANTS[0], tmp_path)
    assert said in pieces(state, "guide")[0].layout.body + pieces(state, "guide")[1].layout.body
