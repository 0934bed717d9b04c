from facilitator.debrief.journeys import Company, Journeys, Step, Stop
from facilitator.session.actions import people, rotation
from facilitator.session.cards.importing import import_cards
from facilitator.session.cards.score_cards import CardRow
from tests.debrief.small_session import STEPS, played, uneven_hall
from tests.support import do, planned


def test_a_latecomer_and_a_leaver_are_absent_for_the_rest():
    journeys = Journeys(played())
    assert journeys.paths[13] == (Stop("absent"), Stop("known", 1, 0), Stop("known", 1, 5))
    assert journeys.paths[4] == (Stop("known", 1, 0), Stop("known", 1, 3), Stop("absent"))
    assert journeys.stop(1, 3) == Stop("known", 3, None)
    assert journeys.company(2, 1) == Company(hosts=(3, 4), visitors=(11, 12), without_home=(13,))


def test_guessed_seats_make_no_move_and_no_visitor():
    state = played(STEPS[:3])
    do(state, rotation.rotate, force=True)
    journeys = Journeys(state)
    assert journeys.moves == (Step(2, 1, 1, 2), Step(2, 2, 1, 2), Step(2, 6, 2, 3), Step(2, 7, 2, 3))
    assert [(step.source, step.target) for step in journeys.assumed_moves] == [(3, 1), (3, 1)]
    assert journeys.visitors == (1, 2, 6, 7)
    assert len(journeys.company(2, 3).assumed) == 2
    assert not journeys.company(2, 3).outnumbered


def test_someone_who_leaves_after_a_result_keeps_that_round():
    state = played(STEPS[:2])
    do(state, people.leave, "2")
    assert Journeys(state).paths[2] == (Stop("known", 1, 4),)


def test_a_closed_table_keeps_the_players_who_scored_there():
    state = played(STEPS[:4])
    do(state, people.close, 3)
    assert Journeys(state).company(1, 3).hosts == (9, 10, 11, 12)


def test_circuits_that_lag_or_never_start_are_unknown():
    state = uneven_hall()
    paths = Journeys(state).paths
    assert [[stop.presence for stop in paths[player]] for player in (1, 2, 3, 9, 17)] == [
        ["known", "unknown"],
        ["absent", "unknown"],
        ["observing", "unknown"],
        ["known", "known"],
        ["unknown", "unknown"],
    ]


def test_a_lost_card_leaves_both_of_its_moves_assumed():
    cards = {
        (1, 1): (1, 2, 3, 4),
        (1, 2): (5, 6, 7, 8),
        (2, 1): (3, 4, 5, 6),
        (3, 1): (5, 6, 1, 2),
        (3, 2): (3, 4, 7, 8),
    }
    rows = [
        CardRow("card", number, table, str(player), 4 - at)
        for (number, table), seated in cards.items()
        for at, player in enumerate(seated)
    ]
    state = planned(8)
    do(state, import_cards, rows, "cards.csv")
    journeys = Journeys(state)
    assert journeys.company(2, 2) == Company(assumed=(1, 2, 7, 8))
    assert [(step.round, step.player) for step in journeys.moves] == [(2, 5), (2, 6), (3, 3), (3, 4)]
    assert [(step.round, step.player) for step in journeys.assumed_moves] == [(2, 1), (2, 2), (3, 1), (3, 2)]
