from functools import partial

import pytest

from facilitator.report.figures import Figures
from facilitator.report.highlights import highlights
from facilitator.session.actions import people, rotation
from facilitator.wording.voice import ENGLISH_VOICE
from tests.debrief.small_session import STEPS, dispute, played, result
from tests.support import do, planned


def test_the_figures_are_those_worked_out_on_paper():
    found = Figures(played()).as_json()
    standings = [(one["place"], one["player"], one["total"]) for one in found.pop("standings")]
    assert found == {
        "players": 13,
        "rounds": 3,
        "moves": 6 + 5,  # Player 4 was sent on, but left instead.
        "visited": len({1, 2, 6, 7, 11, 12} | {3, 5, 9, 10}),
        "disputes": 1,
        "missing": [{"round": 3, "table": 3}],
        "recorded": True,
        "assumed_moves": 0,
        "outnumbered": [{"round": 3, "table": table} for table in (1, 2, 3)],
        # Table 1 has no host in round 3, so its scores compare nobody.
        "hosts": {"scores": 7, "total": 4 + 3 + 3 + 1 + 5 + 4 + 7},
        "visitors": {"scores": 8, "total": 2 + 1 + 6 + 0 + 2 + 1 + 1 + 2},
    }
    assert standings == [
        (1, 1, 5 + 6),
        (2, 12, 5 + 1 + 4),
        (3, 11, 4 + 2 + 3),
        (4, 6, 6 + 2),
        (4, 8, 0 + 1 + 7),
        (6, 3, 1 + 4 + 2),
        (6, 10, 1 + 4 + 2),
        (8, 9, 0 + 5 + 1),
        (9, 2, 4 + 0 + 1),
        (9, 5, 2 + 3),
        (9, 13, 0 + 5),
        (12, 7, 3 + 1),
        (13, 4, 0 + 3),
    ]


def test_the_mix_counts_home_rules_and_skips_the_player_who_has_none():
    mix = Figures(played()).mixes[3, 3]
    assert {variant.name: count for variant, count in mix.items()} == {"high-none": 1, "low-diamonds": 3}
    assert Figures(played()).mixes[3, 1].total() == 4


def test_the_highlights_say_what_the_figures_say():
    assert highlights(Figures(played()), ENGLISH_VOICE) == [
        "10 of the 13 players joined a table other than the one where they had learned the game. "
        "The most travelled sat at tables with 3 different sets of rules.",
        "Visitors came to outnumber the hosts at every table, first in round 3.",
        "Where they played together, hosts won 3.9 tricks a round on average and visitors 1.9. "
        "That is from 7 and 8 scores.",
        "1 disputed trick was recorded. It had more than one rightful winner. A visitor’s rules prevailed.",
    ]


def test_a_few_scores_are_not_averaged():
    assert not any(
        "average" in sentence for sentence in highlights(Figures(played(STEPS[:10])), ENGLISH_VOICE)
    )


def test_with_no_record_the_plan_gives_the_players_and_nothing_stands_out():
    figures = Figures(planned(23))
    assert (figures.recorded, figures.players, figures.rounds, figures.missing) == (False, 23, 0, [])
    assert highlights(figures, ENGLISH_VOICE) == []


def test_an_unknown_score_is_no_zero():
    figures = Figures(played([STEPS[0], result(1, "1=5 2=? 3=1 4=0")]))
    assert (1, 1) in figures.missing
    totals = {one.player: (one.place, one.total, one.unscored) for one in figures.standings}
    assert (totals[2], totals[4]) == ((None, None, 1), (3, 0, 0))


def test_a_latecomer_needs_no_score_for_the_round_they_came_in():
    state = played(STEPS[:4])
    do(state, people.join, None, 1)
    assert Figures(state).missing == []


def test_a_finish_before_any_result_leaves_no_record():
    assert not Figures(played([STEPS[0], rotation.finish])).recorded


@pytest.mark.parametrize(
    ("cards", "taken", "prevailed"),
    [
        ("7H AH 2D 5H", 3, "table"),
        ("7H AH 2D 5H", 2, "visitors"),
        ("7H AH 2D 5H", 4, "nobody"),
        ("7H AH 2D 5H", None, "unknown"),
        ("7H 3H 2H 5H", 1, "agreed"),
    ],
)
def test_whose_rules_prevailed(cards, taken, prevailed):
    [case] = Figures(played([*STEPS[:5], dispute(2, cards, taken=taken)])).cases
    assert case.prevailed == prevailed


def test_a_guess_that_a_result_disproves_gives_no_view_of_a_dispute():
    # Players 1 and 2 are guessed to go to table 2, but 3 and 4 went.
    steps = [STEPS[0], partial(rotation.rotate, force=True), dispute(2, "7H AH 2D 5H")]
    [case] = Figures(played([*steps, result(2, "3=1 4=1 7=1 8=2")])).cases
    assert [players for _, players in case.views] == [(7, 8)]


@pytest.mark.parametrize("later", [partial(people.leave, who="1"), partial(people.close, table=2)])
def test_a_view_of_a_dispute_outlasts_the_seat(later):
    [case] = Figures(played([*STEPS[:5], dispute(2, "7H AH 2D 5H"), later])).cases
    assert [players for _, players in case.views] == [(5, 8), (1, 2)]
