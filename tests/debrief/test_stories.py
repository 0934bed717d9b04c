from facilitator.debrief.journeys import Journeys
from facilitator.debrief.stories import stories, tables_in_use
from facilitator.session.actions.people import join
from facilitator.session.actions.start import start
from tests.debrief.three_tables import NAMES, play_round, two_rounds_in
from tests.support import do, judge_trick, planned, started


def told(state):
    return stories(state, Journeys(state))


def readings(split):
    return [(one.variant.name, one.tables, one.winner, one.players) for one in split.readings]


def test_a_story_says_who_came_when_and_with_which_rules():
    story = told(two_rounds_in())[2]
    assert [(one.round, one.player, one.home, one.variant.name) for one in story.arrivals] == [
        (2, 1, 1, "high-none"),
        (2, 2, 1, "high-none"),
        (3, 9, 3, "low-clubs"),
        (3, 10, 3, "low-clubs"),
    ]


def test_hosts_are_outnumbered_only_by_more_visitors_than_themselves():
    assert {table: story.outnumbered for table, story in told(two_rounds_in()).items()} == {
        1: None,
        2: 3,
        3: 3,
    }


def test_there_is_no_story_before_anyone_has_moved():
    assert told(planned()) == told(started()) == {}


def test_the_dispute_with_most_winners_is_told_with_the_tables_own_rules_first():
    state = two_rounds_in()
    do(state, judge_trick, 2, "3H 4H 5H 6H")
    do(state, judge_trick, 2, "7H AH 2D 5C", taken=2)
    assert readings(told(state)[2].split) == [
        ("low-diamonds", (2,), 3, ()),
        ("high-none", (1,), 2, (1, 2)),
        ("low-clubs", (3,), 4, (9, 10)),
    ]
    assert told(state)[1].split is None


def test_a_guessed_seat_is_never_told_as_a_fact():
    state = started(NAMES)
    play_round(state, None, (5, 6, 7, 8), (9, 10, 11, 12), force=True)
    guessed = state.sitting(2).assumed
    assert len(guessed) == 2
    do(state, judge_trick, 2, "7H AH 2D 5H")
    story = told(state)[2]
    assert story.arrivals == ()
    assert set(story.rounds[2].assumed) == guessed
    assert readings(story.split) == [("low-diamonds", (2,), 3, (7, 8))]
    assert told(state)[1].outnumbered is None


def test_a_latecomer_without_a_home_brings_no_rules():
    state = two_rounds_in()
    do(state, join, "Max", 1)
    story = told(state)[1]
    assert story.rounds[3].without_home == (13,)
    assert 13 not in [one.player for one in story.arrivals]
    assert story.outnumbered is None


def test_a_table_that_closed_at_the_door_gets_no_packet_but_a_waiting_circuit_does():
    state = planned(12)
    do(state, start, ["1", "2", "3", "4", "5"])
    assert tables_in_use(state, Journeys(state)) == [1, 2]
    state = planned(16, circuits=2)
    do(state, start, circuit=1)
    assert tables_in_use(state, Journeys(state)) == [1, 2, 3, 4]
