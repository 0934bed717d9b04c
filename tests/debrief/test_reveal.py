from itertools import combinations, groupby

import pytest

from facilitator import judge
from facilitator.debrief.disagreements import example_split
from facilitator.debrief.examples import room_examples
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.reveal import slides
from facilitator.engine.cards import Suit, parse_deck
from facilitator.engine.rules import VARIANTS, parse_variant
from facilitator.files.questions import bank_for
from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play
from facilitator.session.planning.plan import OwnSlide
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.secret import spoiler
from tests.debrief.three_tables import NAMES, play_round, two_rounds_in
from tests.support import EDITIONS, do, judge_trick, planned, started


def deck_of(state, kind=None):
    return [slide for slide in slides(state, bank_for(state.setup.plan)) if kind in (None, slide.kind)]


def test_the_slides_ask_before_they_tell():
    deck = deck_of(planned())
    kinds = [kind for kind, _ in groupby(slide.kind for slide in deck)]
    assert kinds == [
        "opening",
        "rules",
        "trick",
        "moves",
        "questions",
        "concept",
        "questions",
        "case",
        "closing",
    ]
    assert spoiler(f"{deck[0].title} {deck[0].lead}") is None
    assert [question.number for slide in deck for question in slide.questions] == [1, 2, 3, 4]


def test_own_slides_follow_the_step_that_they_name_even_if_it_is_not_spoken():
    places = ("reflection", "explanations", "learned", "discussion", "next", "next-steps")
    deck = deck_of(
        planned(minutes=65, slides=tuple(OwnSlide(place, after=place) for place in reversed(places)))
    )
    assert [slide.title if slide.kind == "own" else slide.kind for slide in deck] == [
        *("reflection", "opening", "explanations", "rules", "trick", "moves", "questions", "questions"),
        *("learned", "concept", "questions", "case", "discussion", "next", "closing", "next-steps"),
    ]


def test_each_concept_has_an_example_from_the_record_and_none_without_one():
    state = two_rounds_in()
    do(state, judge_trick, 2, "7H AH 2D 5C")
    examples = room_examples(state, Journeys(state), ENGLISH)
    assert examples["iceberg"].startswith("In round 2, the rules of table 3 met those of table 1.")
    assert examples["describe"] == examples["blame"]
    assert examples["blame"].startswith("In round 3, table 2 disagreed about a trick.")
    assert examples["shock"] == "In round 2, 6 players sat at a new table for the first time."
    assert examples["majority"].startswith("Table 1 in round 2: hosts 2, visitors 2.")
    assert [slide.lead for slide in deck_of(state, "concept")] == [examples["iceberg"]]
    assert [slide.lead for slide in deck_of(started(NAMES), "concept")] == [""]


def test_a_maps_legend_explains_the_signs_on_it_and_no_others():
    def legend(state):
        return {sign.text: sign.suits for sign in deck_of(state, "moves")[0].moves.legend}

    assert legend(planned(8)) == {"→": (), "A↑": (), "A↓": (), "": (Suit.DIAMONDS,), "–": ()}
    assert {"1↑", "+"} <= legend(planned(16, "five-tricks", suits="tiles")).keys()


@pytest.mark.parametrize("changes", [{}, {"edition": "five-tricks"}, {"variants": VARIANTS}])
def test_every_table_is_under_its_own_rules(changes):
    state = planned(180, **changes)
    shown = [(t, rules.variant) for slide in deck_of(state) for rules in slide.rules for t in rules.tables]
    tried = [one.rules for slide in deck_of(state, "trick") for one in slide.trick.outcomes]
    assert [(t, rules.variant) for rules in tried for t in rules.tables] == shown
    assert sorted(shown) == [(table.number, table.variant) for table in state.setup.tables]


@pytest.mark.parametrize("edition", EDITIONS)
def test_without_a_dispute_a_labelled_example_splits_this_plans_rules(edition):
    state = planned(12, edition)
    [slide] = deck_of(state, "trick")
    assert "example" in slide.lead
    cards, deck = [str(card) for card in slide.trick.cards], state.setup.plan.edition.deck.name
    winners = [judge(cards, table.variant.name, deck).winner for table in state.setup.tables]
    assert [outcome.winner for outcome in slide.trick.outcomes] == winners
    assert len(set(winners)) == 3


def test_any_two_variants_have_an_example_that_tells_them_apart():
    for one, other in combinations(VARIANTS, 2):
        split = example_split({one: (1,), other: (2,)}, parse_deck("A-7"))
        assert len(split.distinct) == 2
        assert split.winners == (1 if (one.ace, one.trump) == (other.ace, other.trump) else 2)


def test_a_room_with_one_variant_is_not_told_that_rules_differed():
    state = planned(12, variants=(parse_variant("high-none"),))
    assert [slide.title for slide in deck_of(state, "rules")] == ["All tables learned the same rules"]
    assert deck_of(state, "trick") == []


def test_a_recorded_dispute_replaces_the_example_unless_everyones_rules_agree():
    state = two_rounds_in()
    do(state, judge_trick, 2, "3H 4H 5H 6H")
    assert "example" in deck_of(state, "trick")[0].lead
    do(state, judge_trick, 2, "7H AH 2D 5C", taken=2)
    [slide] = deck_of(state, "trick")
    assert (slide.title, slide.lead) == ("One trick, 3 winners", "Played at table 2 in round 3")
    assert slide.trick.taken == "The player of card 2 took the trick."


def test_the_map_has_the_known_moves_and_no_guessed_ones():
    state = started(NAMES)
    assert "planned" in deck_of(state, "moves")[0].lead
    play_round(state, None, (5, 6, 7, 8), (9, 10, 11, 12), force=True)
    [slide] = deck_of(state, "moves")
    assert slide.lead == "4 players sat at a table other than their own."
    assert slide.moves.arrows == ((2, 3, 2), (3, 1, 2))


def test_in_a_hall_each_circuit_has_its_own_map_from_the_record_or_else_the_plan():
    state = planned(16, circuits=2, movement="mix")
    do(state, start_play, circuit=1)
    do(state, rotation.rotate)
    live, paper = (slide for slide in slides(state, bank_for(state.setup.plan)) if slide.kind == "moves")
    assert live.lead == "Tables 1–2 · 4 players sat at a table other than their own."
    assert paper.lead == "Tables 3–4 · The arrows show the moves that were planned."
    assert {arrow[:2] for arrow in paper.moves.arrows} == {(3, 4), (4, 3)}
