"""What the console and a table's phone say and take in a room that keeps changing."""

import re

import pytest

from facilitator.session.actions import people, rotation, scoring
from facilitator.session.history.events import Scored
from tests.support import typed
from tests.web.live import result

FIRST = [1, 2, 3, 4]


@pytest.fixture
def session(live):
    session = live("players: 12").start()
    session.timer("ready")
    return session


def fields(session, path):
    return [int(player) for player in re.findall(r'<input name="score-(\d+)"', session.get(path))]


def save(session, table, round_number=1, **form):
    path = f"score/{table}/{round_number}"
    return session.act(path, **form, shown=session.shown(path))


def test_someone_who_left_before_the_result_has_a_field_on_both_forms(session):
    session.do(people.leave, "2")
    assert fields(session, session.console + "score/1/1") == fields(session, session.phone(1)) == FIRST


def test_only_emptying_a_field_that_showed_a_score_takes_it_off(session):
    blank = session.shown("score/1/1")
    session.score_round()
    session.do(people.move, "1", 2)
    session.act("score/1/1", **result(FIRST, "", 8, 7, 6, shown=blank))
    assert session.state.sitting(1).scores[1] == 9
    assert save(session, 1, **result(FIRST, "", 8, 7, 6))["notes"] == [
        "The score of 9 is taken off Player 1."
    ]
    assert 1 not in session.state.totals()


def test_a_table_that_closed_before_its_result_can_be_scored_and_its_conflict_shows(session):
    session.do(people.close, 1)
    assert "Table 1: closed" in session.get(session.console)
    assert fields(session, session.console + "score/1/1") == FIRST
    save(session, 1, **result(FIRST, 4, 3, 2, 1))
    session.do(scoring.submit, 1, 1, {1: 1, 2: 2, 3: 3, 4: 4})
    assert "Table 1: conflict" in session.get(session.console)
    assert "Different results were sent Table 1" in session.text(session.console + "rotate/1")


def test_results_can_be_entered_after_a_finish_without_any(session):
    session.act("finish")
    assert "score/1/1" in session.get(session.console + "more")
    save(session, 1, **result(FIRST, 4, 3, 2, 1))
    assert session.state.totals()[1] == 4


def test_finishing_names_conflicts_and_missing_results_before_and_after(session):
    session.score_round([1])
    session.do(scoring.submit, 1, 1, {1: 1, 2: 2, 3: 3, 4: 4})
    question = re.search(r'data-confirm="([^"]*)">Finish play', session.get(session.console + "more"))[1]
    for text in (question, " ".join(session.act("finish")["notes"]), session.text(session.console)):
        assert "sent for table 1 in round 1" in text and "no whole result for tables 2 and 3" in text


def test_the_list_of_people_marks_the_seats_that_are_guesses(session):
    session.score_round([1, 2])
    assert "seat assumed" not in session.text(session.console + "people")
    session.do(rotation.rotate, force=True)
    session.site.room.note_change()
    guesses = sum(len(sitting.assumed) for sitting in session.state.sittings())
    assert session.text(session.console + "people").count("seat assumed") == guesses > 0


def test_an_amber_tile_says_why_and_clears(session):
    session.score_round()
    session.do(people.leave, "8")
    session.do(people.move, "1", 3)
    page = session.get(session.console)
    assert "Table 2: in" in page and "Table 1: check" in page and "not seated there: Player 1" in page
    save(session, 1, **result(FIRST, 9, 8, 7, 6))
    assert "Table 1: in" in session.get(session.console)


@pytest.mark.parametrize("points", [(1212, 2, 3, 4), (0, 0, 0, 0)])
def test_a_phones_unlikely_numbers_are_flagged_until_a_facilitator_confirms_them(session, points):
    phone = session.phone(1)
    for _ in range(2):
        session.post(phone, result(FIRST, *points, round=1))
    assert "These numbers are unusual" in session.text(phone)
    assert "Table 1: check" in session.get(session.console)
    assert "It is right as it is" in session.text(session.console + "score/1/1")
    save(session, 1, **result(FIRST, *points))
    assert "Table 1: in" in session.get(session.console) and "unusual" not in session.text(phone)


def test_a_phone_cannot_leave_a_score_unknown(session):
    assert session.post(session.phone(1), result(FIRST, "?", 2, 3, 4, round=1)).status_code == 409
    assert not session.events(Scored)


def test_a_guessed_seat_is_asked_about_on_the_console_in_a_past_round_too(session):
    session.score_round([2, 3])
    session.do(rotation.rotate, force=True)
    session.do(rotation.rotate, force=True)
    assert session.get(session.console + "score/2/2").count("<select") == 2
    save(session, 2, 2, **result([1, 2, 7, 8], 6, 4, 3, 1), **{"who-1": 4, "who-2": 3})
    assert session.state.sitting(2, 2).scores == {3: 4, 4: 6, 7: 3, 8: 1}


def test_an_absentees_name_brings_that_person_back(live):
    session = live("players: [Ada, Ben, Chloé, Di, Ed, Flo, Gus, Hal]")
    session.act("start", absent=[1, 3])
    session.act("join", name="chloe")
    assert 3 in session.state.seats() and len(session.state.players) == 8
    session.act("join", name="Ada", new="on")
    assert 1 not in session.state.seats() and session.state.players[9].name == "Ada"


def test_a_trick_and_a_note_can_belong_to_an_earlier_round(session):
    session.score_round()
    session.do(rotation.rotate)
    session.do(people.close, 1)
    page = session.get(f"{session.console}judge?table=1&round=1&card=7H&card=2H")
    assert '<option value="1" selected>Round 1' in page and 'name="round" value="1"' in page
    session.act("judge", table=1, round=1, card=["7H", "2H"], **{"by-7H": "", "by-2H": 2})
    session.act("note", text="Laughter", round=1)
    (dispute,), (note,) = session.state.disputes, session.state.notes
    assert (dispute.round, dispute.players_by_position, note.round) == (1, {2: 2}, 1)


def test_printed_codes_hold_for_the_next_group(live):
    session = live("players: 12")
    with session.workshop.printing(["table-signs"]) as printed:
        code = printed.setup.table(2).code
    session.start().do(scoring.score, 1, typed("1=4 2=3 3=2 4=1"))
    session.workshop.again()
    assert session.start().post("/table", {"code": code}).json["go"].startswith("/table/2/")


def test_a_phone_that_is_asked_to_check_its_numbers_can_correct_them(session):
    phone = session.phone(1)
    for points in (5555, 555, 5):
        session.post(phone, result(FIRST, points, 4, 6, 1, round=1))
    sitting = session.state.sitting(1)
    assert (sitting.scores[1], sitting.rivals, sitting.confirmed) == (5, (), False)
    session.post(phone, result(FIRST, 9, 4, 6, 1, round=1))
    assert session.state.sitting(1).scores[1] == 5 and session.state.sitting(1).rivals


@pytest.mark.parametrize("meanwhile", ["another phone", "confirmed", "disputed"])
def test_no_other_unusual_result_is_replaced_by_a_phone(session, meanwhile):
    phone = session.phone(1)
    session.post(phone, result(FIRST, 555, 4, 6, 1, round=1))
    if meanwhile == "another phone":
        session.client = session.app.test_client()
        session.post(phone, result(FIRST, 555, 4, 6, 1, round=1))
    elif meanwhile == "confirmed":
        save(session, 1, **result(FIRST, 555, 4, 6, 1))
    else:
        session.do(scoring.submit, 1, 1, {1: 1, 2: 2, 3: 3, 4: 4})
    session.post(phone, result(FIRST, 5, 4, 6, 1, round=1))
    sitting = session.state.sitting(1)
    assert (sitting.scores[1], sitting.rivals[-1][1]) == (555, 5)


def test_finishing_names_the_circuit_that_is_still_playing_and_whose_round_is_dropped(live):
    hall = live("players: 16\ncircuits: 2").start()
    hall.score_round()
    hall.do(rotation.rotate)
    hall.score_round([1, 2])
    hall.site.room.note_change()
    hall.timer("start", only=2)

    def question():
        return re.search(r'data-confirm="([^"]*)">Finish play', hall.get(hall.console + "more?circuit=1"))[1]

    assert question().startswith("Circuit 2: Round 2 has no result, so it is dropped as not played.")
    assert "\n\nCircuit 2: Round 2 is still being played.\n\n" in question()
    hall.clock.now += 3600
    assert "still being played" not in question()
    reply = hall.act("finish")
    assert "the last round of circuit 2 was not played" in reply["message"]
    assert reply["notes"][0].startswith("Circuit 2: Round 2 has no result")


def test_whoever_sits_down_while_the_sheets_are_out_learns_there(live):
    hall = live("players: 24\ncircuits: 2")
    hall.act("start", absent=[1])
    hall.timer("ready", only=2)
    assert "Their seat in practice" in hall.text(hall.console + "people")
    hall.act("join", player=1, table=2)
    hall.act("people/5/move", table=1)
    for name, table, home in (("Zed", 1, ""), ("Told", 1, 2), ("None", 3, 0), ("Late", 4, "")):
        hall.act("join", name=name, table=table, home=home)
    homes = {player.name or player.number: player.home for player in hall.state.players.values()}
    assert [homes[who] for who in (1, 5, "Zed", "Told", "None", "Late")] == [2, 1, 1, 2, None, None]
    hall.act("close/6")
    assert hall.state.players[24].home == 6


@pytest.mark.parametrize("movement", ["clockwise", "ladder", "two-way", "mix"])
def test_closing_the_nearly_empty_tables_moves_only_their_players(live, movement):
    room = live(f"players: 32\nmovement: {movement}")
    reply = room.act("start", absent=list(range(6, 16)), close_empty="on")
    printed, seats = room.state.setup.seats(), room.state.seats()
    assert {player for player in seats if seats[player] != printed[player]} == {5, 16}
    assert "leave tables 2, 3 and 4 empty" in " ".join(reply["notes"])
    room.score_round()
    room.do(rotation.rotate)
    assert set(room.state.seats().values()) == {1, 5, 6, 7, 8} and room.state.seats() != seats


@pytest.mark.parametrize(
    ("plan", "present", "sizes"),
    [
        ("players: 32", range(1, 33, 4), [4, 4]),
        ("players: 64", range(1, 65, 4), [5, 5, 6]),
        ("players: 16\npartners: yes", [1, *range(5, 17)], [4, 4, 4]),
    ],
)
def test_closing_the_nearly_empty_tables_leaves_tables_that_can_play(live, plan, present, sizes):
    room = live(plan)
    room.act("start", absent=sorted(room.state.players.keys() - set(present)), close_empty="on")
    assert sorted(len(sitting.players) for sitting in room.state.sittings()) == sizes


def test_a_latecomer_who_was_seated_under_an_open_form_is_named_on_saving(live):
    session = live().start()
    players, shown = session.state.sitting(2).players, session.shown("score/2/1")
    session.act("join", name="Zoe", table=2, new="")
    reply = session.act("score/2/1", **result(players, 3, 2, 1, 0, shown=shown))
    assert session.state.sitting(2).scores.keys() == set(players)
    assert "no score for Zoe (25). A latecomer needs" in str(reply)
    assert "score/2/1" in str(reply)
    again = result((*players, 25), 3, 2, 1, 0, 4, shown=session.shown("score/2/1"))
    assert "latecomer" not in str(session.act("score/2/1", **again))
