from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.errors import FacilitatorError
from facilitator.session.actions import people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.session.planning.plan import Person
from facilitator.session.planning.seating import even_split
from facilitator.wording.terminal import as_notes
from tests.support import do, planned, started


@given(st.integers(6, 27), st.data())
def test_the_door_mends_the_headcount_with_the_fewest_changes(players, data):
    state = planned(players)
    absent = data.draw(st.sets(st.integers(1, players), max_size=players - 6))
    do(state, start_play, list(map(str, absent)))
    sizes = [len(sitting.players) for sitting in state.current()[0].open]
    assert 3 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)
    assert len(sizes) == min(len(state.setup.tables), (players - len(absent)) // 3)
    assert state.seats().keys() == set(range(1, players + 1)) - absent
    came = [set(table.players) - absent for table in state.setup.tables]
    kept = sum(state.seats()[player] == table for table, here in enumerate(came, 1) for player in here)
    splits = set(permutations(even_split(sum(sizes), len(sizes))))
    assert kept == max(sum(map(min, split, map(len, came))) for split in splits)
    assert all(state.players[player].home == table for player, table in state.seats().items())


@pytest.mark.parametrize(
    ("edition", "amendment"),
    [
        ("play-by-the-rules", "sign of table 2, change the arrow to table 3 so that it says table 1"),
        ("four-groups", "sign of table 2, cross out the arrow to table 3"),
    ],
)
def test_too_few_close_the_highest_table_and_amend_a_sign(edition, amendment):
    warnings = do(planned(12, edition), start_play, ["1", "2", "3", "4"]).warnings
    assert "table 3 empty" in as_notes(warnings)[0]
    assert amendment in as_notes(warnings)[1]


def test_the_door_mends_within_each_circuit():
    state = planned(16, circuits=2)
    do(state, start_play, ["1", "2"], 1)
    do(state, start_play)
    assert [len(sitting.players) for sitting in state.sittings()] == [3, 3, 4, 4]
    do(state, people.join, None, 3)
    assert state.seats()[21] == 3


def test_a_latecomer_has_the_next_number_no_home_and_no_past():
    state = started(9)
    do(state, rotation.rotate, force=True)
    do(state, people.join, "Pat")
    assert (state.seats()[10], state.players[10].home) == (2, None)
    assert state.rounds[1][0].place_of(10) is None


def test_join_brings_back_the_absent_and_tells_namesakes_apart():
    state = planned(["Maria", "Maria", "Li", "Sam", "Jo", "Al", "Bo", "Cy"])
    with pytest.raises(FacilitatorError, match=r"Maria \(1\) or Maria \(2\)"):
        start_play(state, ["maria"])
    do(state, start_play, ["2"])
    do(state, people.join, "maria", home=2)
    assert (state.seats()[2], state.players[2].home) == (1, 2)
    assert "another person" in as_notes(do(state, people.join, "Maria").warnings)[0]
    assert state.players[9].name == "Maria"


def test_a_latecomer_observes_when_every_table_is_full():
    state = started(12, tables=2)
    do(state, people.join)
    assert state.observers() == {13: 1}


def test_a_latecomer_after_the_result_does_not_hold_up_the_rotation():
    state = started(6)
    do(state, scoring.score, 1, [("1", 3), ("2", 2), ("3", 1)])
    do(state, scoring.score, 2, [("4", 3), ("5", 2), ("6", 1)])
    assert not do(state, people.join).warnings
    assert {move.player for move in do(state, rotation.rotate).event.moves} == {1, 4}


def test_leaving_keeps_scores_and_proposes_to_close():
    state = started(9, tables=3)
    do(state, scoring.score, 1, [("1", 3), ("2", 2), ("3", 1)])
    assert "facilitator close 1" in as_notes(do(state, people.leave, "1").warnings)[-1]
    assert (state.totals()[1], state.sitting(1).fits) == (3, True)
    do(state, people.close, 1)
    assert (state.seats()[2], state.seats()[3], state.totals()[2]) == (2, 3, 2)
    do(state, rotation.rotate, force=True)
    assert list(state.current()[0].sittings) == [2, 3]


def test_an_observer_steps_in_for_a_partner_but_a_volunteer_does_not():
    state = planned(10, partners=True)
    do(state, start_play, observers=["9"])
    do(state, people.leave, "3")
    assert (state.sitting(1).players, state.players[1].partner) == ((1, 2, 4, 10), 10)
    do(state, people.leave, "4")
    assert state.observers() == {9: 1}


def test_a_result_from_before_a_move_is_kept_and_must_be_mended():
    state = started(8)
    for table, first in ((1, 1), (2, 5)):
        do(state, scoring.score, table, [(str(first + at), 4 - at) for at in range(4)])
    do(state, people.move, "1", 2)
    assert state.sitting(1).scores[1] == 4
    assert rotation.outlook_of(state, state.current()).missing == [2]
    assert state.players[1].home == 1


def test_a_partner_who_steps_in_after_the_result_ranks_by_the_leavers_score():
    state = started(9, partners=True)
    for table, first in ((1, 1), (2, 5)):
        do(state, scoring.score, table, [(str(first + at), 9 - at) for at in range(4)])
    do(state, people.leave, "1")
    assert {move.player for move in do(state, rotation.rotate).event.moves} == {3, 9, 5, 7}
    assert (state.totals()[1], 9 in state.totals()) == (9, False)


def test_players_from_a_closed_table_keep_the_route_on_their_ticket():
    state = started(16, movement="mix")
    do(state, rotation.rotate)
    do(state, people.close, 2)
    assert all(player.route == number for number, player in state.players.items())


def test_the_door_moves_someone_who_can_read_a_sheet_at_the_new_table():
    def room(*languages):
        state = planned(people=tuple(Person(n, language=code) for n, code in enumerate(languages, 1)))
        return state, do(state, start_play, ["7", "8"]).warnings

    state, warnings = room("uk", "de", "ja", "ar", "de", "de", "de", "de")
    assert (state.sitting(2).players, warnings) == ((2, 5, 6), ())
    state, warnings = room("uk", "uk", "ja", "ar", "de", "de", "de", "de")
    assert "Table 2 has no sheet in the language of Player 4" in as_notes(warnings)[0]
