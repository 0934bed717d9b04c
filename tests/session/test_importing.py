from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.errors import FacilitatorError
from facilitator.session.actions import people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.session.cards.importing import import_cards
from facilitator.session.cards.score_cards import CardRow
from facilitator.wording.terminal import as_notes
from tests.support import do, planned, started


def cards(*rows, file="cards.csv"):
    return [
        CardRow(f"{file}, line {line}", number, table, str(who), *rest)
        for line, (number, table, who, *rest) in enumerate(rows, 2)
    ]


def card(number, table, *players):
    return [(number, table, player, 4 - at) for at, player in enumerate(players)]


def read(state, rows, **options):
    return do(state, import_cards, rows, "cards.csv", **options)


def facts(state):
    sittings = [(s.round, s.table, s.players, s.scores, s.assumed) for s in state.sittings()]
    return sittings, {number: player.home for number, player in state.players.items()}


@given(st.sampled_from(["clockwise", "ladder", "mix"]), st.integers(14, 26), st.integers(), st.integers(1, 4))
def test_cards_in_any_order_and_any_number_of_files_rebuild_the_session(movement, players, seed, files):
    rng = Random(seed)
    live = planned(players, movement=movement, ties="lot")
    do(live, start_play, [str(rng.randint(1, players))])
    for number in (1, 2, 3):
        if number > 1:
            do(live, rotation.rotate)
        if number == 2:
            do(live, people.join)
            do(live, people.leave, str(rng.choice(sorted(live.seats())[:-1])))
        for sitting in live.current()[0].open:
            do(live, scoring.score, sitting.table, [(str(p), rng.randrange(6)) for p in sitting.players])
    rows = cards(*((s.round, s.table, p, points) for s in live.sittings() for p, points in s.scores.items()))
    rng.shuffle(rows)

    paper = planned(players, movement=movement, ties="lot")
    for part in range(files):
        read(paper, rows[part::files])
    assert facts(paper) == facts(live)
    assert read(paper, rows).event is None
    assert read(live, rows).event is None


def test_a_lost_card_is_unknown_and_not_absent():
    state = planned(8)
    decision = read(state, cards(*card(1, 1, 1, 2, 3, 4), *card(1, 2, 5, 6, 7, 8), *card(2, 1, 3, 4, 5, 8)))
    lost = state.sitting(2, 2)
    assert (lost.players, lost.assumed, lost.scores) == ((1, 2, 6, 7), {1, 2, 6, 7}, None)
    assert as_notes(decision.warnings) == ["Round 2 has no whole result for table 2."]


def test_a_blank_score_is_a_known_seat_with_an_unknown_score():
    state = planned(6)
    read(state, cards((1, 1, 1, 2), (1, 1, 2, None), (1, 1, 4, 0)))
    assert state.sitting(1).scores == {1: 2, 2: None, 4: 0}
    assert (state.players[4].home, state.sitting(2).assumed) == (1, {3, 5, 6})


def test_a_stated_home_outlasts_later_files():
    state = planned(6)
    read(state, cards((2, 1, 7, 1, 2), (2, 1, 1, 1, 2), (2, 1, 2, 1)))
    read(state, cards(*card(1, 1, 2, 3, 4), *card(1, 2, 5, 6)))
    assert (state.players[7].home, state.players[1].home, state.players[4].home) == (2, 2, 1)


@pytest.mark.parametrize("second", [(1, 2, 1, 4), (1, 1, 1, 0)])
def test_a_contradiction_names_both_rows(second):
    with pytest.raises(FacilitatorError, match=r"cards.csv, line 6: .* but cards.csv, line 2 says"):
        import_cards(planned(8), cards(*card(1, 1, 1, 2, 3, 4), second), "cards.csv")
    state = planned(8)
    read(state, cards(*card(1, 1, 1, 2, 3, 4)))
    with pytest.raises(FacilitatorError, match=r"more.csv, line 2: .* but cards.csv, line 2 says"):
        import_cards(state, cards(second, file="more.csv"), "more.csv")


@pytest.mark.parametrize(
    ("row", "message"),
    [((1, 9, 1, 1), "no table 9"), ((51, 1, 1, 1), "no round 51"), ((1, 1, 99, 1), "“99”")],
)
def test_an_unknown_table_round_or_player_is_refused_at_its_line(row, message):
    with pytest.raises(FacilitatorError, match=f"line 2: .*{message}"):
        import_cards(planned(8), cards(row), "cards.csv")


def test_cards_overrule_announced_seats_only_when_trusted():
    state, rows = started(8), cards(*card(1, 1, 1, 2, 3, 5), *card(1, 2, 4, 6, 7, 8))
    with pytest.raises(FacilitatorError, match="facilitator move 5 1 --round 1"):
        read(state, rows)
    read(state, rows, trust=True)
    assert (state.sitting(1).players, state.players[5].home) == ((1, 2, 3, 5), 1)


def test_cards_fill_the_gaps_of_a_finished_record():
    state = started(8)
    do(state, scoring.score, 1, [("1", 4), ("2", 3), ("3", 2), ("4", 1)])
    do(state, rotation.rotate, force=True)
    do(state, rotation.finish)
    read(state, cards(*card(1, 2, 7, 8, 5, 6), *card(2, 1, 3, 4, 7, 8), *card(2, 2, 1, 2, 5, 6)))
    assert (state.phase, state.round, state.dropped) == ("finished", 2, {})
    assert not any(sitting.missing or sitting.assumed for sitting in state.sittings())


def test_a_trusted_card_with_blanks_keeps_its_players_and_is_read_once():
    state, rows = started(8), cards((1, 1, 1, None), (1, 1, 2, 2), (1, 1, 3, None))
    read(state, rows, trust=True)
    assert (state.sitting(1).players, state.sitting(1).assumed) == ((1, 2, 3), frozenset())
    assert read(state, rows, trust=True).event is None


def test_no_shows_are_named_and_not_seated_at_a_table_whose_card_is_lost():
    state = planned(12)
    warnings = read(state, cards(*card(1, 1, 1, 2, 3), *card(1, 2, 5, 6, 7))).warnings
    assert state.sitting(3).players == (9, 10, 11, 12)
    assert "On no card, and so taken as absent: Player 4 and Player 8." in as_notes(warnings)


def test_slips_of_the_keyboard_are_pointed_out():
    rows = [
        *card(1, 1, 1, 2, 3),
        *card(1, 2, 5, 6, 7),
        *card(2, 1, 4, 2, 5),
        (2, 2, 1, 333),
        *card(2, 2, 6, 7),
    ]
    warnings = " ".join(as_notes(read(planned(7), cards(*rows)).warnings))
    assert "Check round 2, table 2. The scores add up to 340 tricks" in warnings
    assert "Player 3 in round 1; Player 4 in round 2" in warnings
