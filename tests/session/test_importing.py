from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.errors import FacilitatorError
from facilitator.messages.cards import OnNoCard, PartlyThere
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


def hall_cards(rng):
    """Two circuits, of which one may play a round more. In each later round, someone changes circuit."""
    seats = dict(planned(16, circuits=2).setup.seats())
    lengths = {1: rng.randint(2, 3), 2: rng.randint(2, 3)}
    rows = []
    for number in (1, 2, 3):
        if number > 1:
            mover = rng.choice([p for p, table in seats.items() if list(seats.values()).count(table) > 3])
            seats[mover] = rng.choice((3, 4) if seats[mover] < 3 else (1, 2))
        played = {p: table for p, table in seats.items() if number <= lengths[(table + 1) // 2]}
        rows += [(number, table, p, rng.randrange(6)) for p, table in played.items()]
    return cards(*rows)


@given(st.integers(), st.integers(2, 4), st.sampled_from(["circuit", "round", "card", "row"]))
def test_changing_circuit_reads_the_same_however_the_cards_are_split(seed, files, by):
    rng = Random(seed)
    rows = hall_cards(rng)
    at_once, in_parts = planned(16, circuits=2), planned(16, circuits=2)
    read(at_once, rows)
    piles = {}
    for row in rows:
        keys = {"circuit": row.table > 2, "round": row.round, "card": (row.round, row.table), "row": row}
        piles.setdefault(keys[by], []).append(row)
    piles = rng.sample(list(piles.values()), len(piles))
    for part in range(min(files, len(piles))):
        last = read(in_parts, [row for pile in piles[part::files] for row in pile])
    assert facts(in_parts) == facts(at_once)
    assert in_parts.seats() == at_once.seats()
    assert not any(isinstance(warning, OnNoCard) for warning in last.warnings)


def test_someone_who_changed_circuit_was_there_throughout():
    state = planned(16, circuits=2)
    first = [
        *card(1, 1, 1, 2, 3, 4),
        *card(1, 2, 5, 6, 7, 8),
        *card(2, 1, 3, 4, 5, 8, 12),
        *card(2, 2, 1, 2, 6, 7),
    ]
    second = [*card(1, 3, 9, 10, 11, 12), *card(1, 4, 13, 14, 15, 16)]
    read(state, cards(*first, *second))
    decision = read(state, cards(*card(2, 3, 11, 13, 16), *card(2, 4, 9, 10, 14, 15)))
    assert state.sitting(3, 1).players == (9, 10, 11, 12)
    assert (state.players[12].home, state.seats()[12]) == (3, 1)
    assert not any(isinstance(warning, OnNoCard | PartlyThere) for warning in decision.warnings)


def test_a_card_gives_someone_who_left_their_score_but_not_their_seat():
    state = started(8)
    do(state, people.leave, "4")
    read(state, cards(*card(1, 1, 1, 2, 3, 4)))
    assert (state.sitting(1).players, state.sitting(1).scores) == ((1, 2, 3), {1: 4, 2: 3, 3: 2, 4: 1})
