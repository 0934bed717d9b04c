from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.errors import SessionError
from facilitator.session.actions import people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.wording.messages.reasons import reason_for
from facilitator.wording.terminal import as_notes
from tests.support import EDITIONS, MOVEMENTS, do, planned, started


def enter(state, table, *points, tiebreak=()):
    typed = list(zip(map(str, state.sitting(table).players), points, strict=True))
    return do(state, scoring.score, table, typed, tiebreak=tiebreak)


def enter_all(state):
    """The lowest number wins."""
    for one in state.current():
        for sitting in one.open:
            enter(state, sitting.table, *range(len(sitting.players), 0, -1))


def moves(state, **options):
    return {move.player: move.target for move in do(state, rotation.rotate, **options).event.moves}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, {1: 2, 2: 2, 5: 3, 6: 3, 9: 1, 10: 1}),
        ({"movers": 1}, {1: 2, 5: 3, 9: 1}),
        ({"movement": "ladder"}, {1: 2, 5: 3, 8: 1, 12: 2}),
        ({"movement": "two-way"}, {1: 2, 4: 3, 5: 3, 8: 1, 9: 1, 12: 2}),
        ({"partners": True}, {1: 2, 3: 2, 5: 3, 7: 3, 9: 1, 11: 1}),
    ],
)
def test_each_movement_rule(changes, expected):
    state = started(12, **changes)
    enter_all(state)
    assert moves(state) == expected


def test_mix_follows_the_tickets_without_scores_and_repeats():
    state = started(23, movement="mix")
    for number in range(1, 8):
        moves(state)
        assert state.seats() == {player: route[number % 5] for player, route in state.setup.routes.items()}


def test_under_mix_a_route_belongs_to_a_seat():
    state = planned(12, movement="mix")
    do(state, start_play, ["1", "2"])
    walker = next(player for player in state.sitting(1).players if player > 4)
    assert state.players[walker].route == 1
    do(state, people.join, "Pat", 1)
    assert state.players[13].route == 2


def test_a_missing_result_is_named_and_never_counted_as_zero():
    state = started(12)
    enter(state, 2, 4, 3, 2, 1)
    enter(state, 3, 4, 3, 2, None)
    with pytest.raises(SessionError, match="tables 1 and 3"):
        rotation.rotate(state)
    do(state, rotation.rotate, force=True)
    assert state.sitting(1, 1).scores is None
    assert 12 not in state.totals()
    assert set().union(*(s.assumed for s in state.current()[0].open)) == {1, 2, 3, 4, 9, 10, 11, 12}


def test_only_a_deciding_tie_needs_settling():
    state = started(8)
    enter(state, 1, 3, 3, 1, 1)
    enter(state, 2, 4, 2, 2, 2)
    with pytest.raises(SessionError, match="At table 2") as refusal:
        rotation.rotate(state)
    assert "table 1" not in str(refusal.value)
    do(state, scoring.score, 2, (), tiebreak=["8"])
    assert moves(state) == {1: 2, 2: 2, 5: 1, 8: 1}


def test_a_tie_at_both_ends_of_a_ladder_needs_its_whole_order():
    state = started(12, movement="ladder")
    enter_all(state)
    enter(state, 2, 2, 2, 2, 2, tiebreak=["7"])
    assert [tie.players for tie in rotation.outlook_of(state, state.current()).ties] == [(5, 6, 8)]
    enter(state, 2, 2, 2, 2, 2, tiebreak=["7", "8", "5"])
    assert moves(state) == {1: 2, 7: 3, 6: 1, 12: 2}


def test_alphabetical_ties_ignore_case_and_accents():
    state = started(["Zed", "Émile", "fay", "Łucja", "Øyvind", "Pia"], "four-groups")
    enter(state, 1, 9, 9, 9)
    enter(state, 2, 9, 9, 9)
    assert moves(state) == {2: 2, 6: 1}


def test_lots_come_from_the_seed():
    def drawn(seed):
        state = started(8, ties="lot", seed=seed)
        for table in (1, 2):
            enter(state, table, 1, 1, 1, 1)
        return tuple(sorted(moves(state)))

    assert drawn(1) == drawn(1)
    assert len({drawn(seed) for seed in range(8)}) > 3


def test_for_someone_who_stays_the_next_in_rank_goes():
    state = started(8)
    do(state, people.stay, "1")
    enter_all(state)
    event = do(state, rotation.rotate).event
    assert [move.player for move in event.moves if move.source == 1] == [2, 3]
    assert reason_for(event.moves[1], state) == "third most tricks (2); Player 1 stays"


def test_the_number_on_the_signs_holds_while_enough_may_move():
    state = started(12)
    do(state, people.leave, "4")
    enter_all(state)
    assert len(moves(state)) == 6
    do(state, people.leave, "3")
    enter_all(state)
    decision = do(state, rotation.rotate)
    assert len(decision.event.moves) == 3
    assert "not as on the signs" in as_notes(decision.warnings)[0]


def test_one_circuit_moves_on_while_another_is_late():
    state = started(16, circuits=2)
    enter(state, 1, 4, 3, 2, 1)
    enter(state, 2, 4, 3, 2, 1)
    assert set(moves(state, circuit=1)) == {1, 2, 5, 6}
    assert (state.round, [one.number for one in state.current()]) == (1, [2, 1])
    enter(state, 3, 4, 3, 2, 1)
    enter(state, 4, 4, 3, 2, 1)
    assert set(moves(state)) == {9, 10, 13, 14}
    assert [one.number for one in state.current()] == [2, 2]


def test_finish_drops_an_unplayed_round_and_a_late_result_brings_it_back():
    state = started(8)
    enter_all(state)
    moves(state)
    do(state, rotation.finish)
    assert (state.round, state.seats()[1]) == (1, 1)
    do(state, scoring.score, 1, [("3", 1), ("4", 1), ("5", 1), ("6", 2)], 2)
    assert (state.phase, state.round, state.seats()[1]) == ("finished", 2, 2)


@st.composite
def rooms(draw):
    movement = draw(st.sampled_from(MOVEMENTS))
    state = planned(
        draw(st.integers(10, 45)),
        draw(st.sampled_from(EDITIONS)),
        movement=movement,
        ties=draw(st.sampled_from(["rock-paper-scissors", "alphabetical", "lot"])),
        table_size=draw(st.integers(3, 6)),
        partners=movement in ("clockwise", "mix") and draw(st.booleans()),
    )
    for number in draw(st.sets(st.integers(1, 10), max_size=4)):
        state.players[number] = replace(state.players[number], stays=True)
    do(state, start_play, list(map(str, draw(st.sets(st.integers(1, 10), max_size=2)))))
    return state


@given(rooms(), st.integers())
def test_a_rotation_keeps_seats_and_sizes_whatever_the_order_of_entry(state, seed):
    rng = Random(seed)
    for _ in range(3):
        before, twin = state.current()[0], state.copy()
        cards = [(s.table, [(str(player), rng.randrange(3)) for player in s.players]) for s in before.open]
        for table, typed in cards:
            do(state, scoring.score, table, typed)
        for table, typed in rng.sample(cards, len(cards)):
            do(twin, scoring.score, table, rng.sample(typed, len(typed)))
        moved = moves(state, force=True)
        assert moved == moves(twin, force=True)
        after = state.current()[0]
        assert sorted(player for s in after.open for player in s.players) == sorted(before.seats())
        assert [len(s.players) for s in after.open] == [len(s.players) for s in before.open]
        assert not any(state.players[player].stays for player in moved)
        if state.setup.plan.movement != "mix":
            assert all(set(s.players) - moved.keys() for s in before.open)
