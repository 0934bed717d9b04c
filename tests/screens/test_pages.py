"""Joining, playing and the record, through the players' routes."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from facilitator.errors import InputError, RecordError, SessionError
from facilitator.files.plans import read_plan
from facilitator.messages.record import DiskFull
from facilitator.session.actions import people, rotation, scoring
from facilitator.session.history.events import Scored
from facilitator.web.app import create_app, site_for
from facilitator.web.hall import hall_of
from facilitator.web.snapshot import Room as Snapshots
from facilitator.workshop import Workshop
from facilitator.workshop.screens.tricks import tricks_played
from tests.screens.phones import Phone
from tests.web.live import Live


def scores(room, table=1, round_number=None):
    return room.state.sitting(table, round_number).scores


def test_a_plan_for_cards_has_none_of_this(tmp_path):
    cards = Live(tmp_path, "players: 8").start()
    paths = ["/play", "/play/assets/seat.js", f"/seat/{'0' * 32}", f"{cards.console}screens"]
    assert {cards.client.get(path).status_code for path in paths} == {404}
    assert "join" not in cards.site.links and "Screens" not in cards.get(cards.console)
    assert cards.workshop.setting("dealer") is None


def test_a_room_beyond_the_measured_one_is_refused(tmp_path, screens):
    with pytest.raises(InputError, match="201 people are too many to play on screens; the limit is 200"):
        read_plan("players: 201\nplay: screens", tmp_path / "plan.yaml")
    room = screens("players: 200").start()
    with pytest.raises(SessionError, match="at most 200 players"):
        room.do(people.join, "One more")


def test_the_code_leads_to_the_names_and_wrong_codes_lock_nobody_out(screens):
    room = screens("players: [Ana, Ben, Cem, Dua, Eli, Fay]")
    assert "Ana" not in room.get("/play")
    assert {room.post("/play", {"code": f"{n:012}"}).status_code for n in range(80)} == {403}
    assert room.client.get("/play/000000000000").status_code == 404
    typed = " ".join(room.join[-12:]).translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert "Ana" in room.get(room.post("/play", {"code": typed}).json["go"])


def test_a_name_goes_to_one_phone_even_if_its_answer_is_lost(screens):
    room = screens()
    first, again = (room.post(room.join, {"player": 1}, "the-same-request").json["go"] for _ in range(2))
    assert first == again and first in room.get(room.join)
    assert room.post(room.join, {"player": 1}).json["go"] == first
    assert 'aria-describedby="taken"' not in room.get(room.join)
    room.client = room.app.test_client()
    assert room.post(room.join, {"player": 1}).status_code == 409
    assert re.findall(r'value="(\d+)"[^>]*aria-describedby="taken"', room.get(room.join)) == ["1"]
    assert room.post(room.join, {"player": 99}).status_code == 400
    assert first.rpartition("/")[2].encode() not in room.workshop.record.path.read_bytes()


def test_a_wrong_pick_is_given_back_only_at_the_door(screens):
    room = screens().seat(1, 2)
    assert room.post(f"{room.phones[1].address}/leave").json["go"] == room.join
    assert room.client.get(room.phones[1].address).status_code == 404
    room.act("start")
    assert room.post(f"{room.phones[2].address}/leave").status_code == 409


def test_a_seat_does_not_pass_to_whoever_gets_its_number(screens):
    room = screens("players: [Ana, Ben, Cem, Dua, Eli, Fay]").seat(1)
    room.path.write_text("play: screens\nplayers: [Zoe, Ben, Cem, Dua, Eli, Fay]", encoding="utf-8")
    room.site.room.note_change()
    assert room.client.get(room.phones[1].address).status_code == 404
    assert "Zoe" in Phone(room, 1).look()


def test_the_language_is_the_chosen_one_or_else_the_lists(screens):
    room = screens("players: [{name: Ana, language: ar}, {name: Ben, language: ar}, C, D, E, F]")
    listed, chosen = Phone(room, 1), Phone(room, 2, "de")
    assert 'lang="ar" dir="rtl"' in room.get(listed.address) and '<html lang="de"' in room.get(chosen.address)
    room.post(f"{listed.address}/language", {"language": "fr"})
    assert '<html lang="fr"' in room.get(listed.address)
    assert room.post(f"{listed.address}/language", {"language": "../en"}).status_code == 400


def test_play_goes_on_from_the_last_card_after_a_restart(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    phone = room.phones[room.game().on_turn]
    card, moment = phone.hand[0], room.game().moment(phone.player)
    assert phone.tap("card", card, moment).status_code == 200
    pages = [other.look() for other in room.phones.values()]
    room.clock.now += 60
    room.restart()
    assert [other.look() for other in room.phones.values()] == pages
    assert phone.tap("card", card, moment).status_code == 409
    room.lay().point(1, 1, 1, 1)
    (trick,) = [trick for trick in tricks_played(room.workshop) if trick.table == 1]
    assert (str(trick.cards[0]), trick.taken, any(play.stand_in for play in trick.plays)) == (card, 1, False)


def test_a_card_that_cannot_be_saved_is_neither_acknowledged_nor_shown(screens, monkeypatch):
    room = screens().seat(1, 2, 3, 4).begin()
    phone = room.phones[room.game().on_turn]
    before = phone.look()

    def full(*_):
        raise RecordError(DiskFull())

    with monkeypatch.context() as patched:
        patched.setattr("facilitator.workshop.screens.dealer.write_game", full)
        assert phone.tap("card", phone.hand[0]).status_code == 503
        assert phone.look() == before
        assert "disk" in room.text(f"{room.console}screens")
    assert phone.tap("card", phone.hand[0]).status_code == 200


def test_one_tap_sent_many_times_at_once_plays_one_card(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    phone = room.phones[room.game().on_turn]
    taps = [
        {"kind": "card", "value": card, "moment": room.game().moment(phone.player)} for card in phone.hand * 2
    ]

    def send(tap):
        return (
            room.app.test_client()
            .post(phone.address, data=tap, headers={"X-Request-Id": "12345678"})
            .status_code
        )

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(send, taps)) == [200] + [409] * 9
    assert len(phone.hand) == 4


def test_deals_do_not_follow_from_the_seed(screens):
    assert len({tuple(screens().seat(1).begin().phones[1].hand) for _ in range(2)}) == 2


def test_cards_are_no_events_and_the_bell_records_each_result_once(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    taker = room.lay().game().order[2]
    room.point(3, 3, 3, 3)
    assert len(room.workshop.entries()) == 1
    room.timer("ring")
    room.wait(5)
    assert scores(room) == {player: int(player == taker) for player in (1, 2, 3, 4)}
    room.restart()
    room.wait(1)
    assert len(room.events(Scored)) == 2
    room.do(rotation.rotate)  # Three are tied on 0, and the lot settles it.
    room.wait()
    assert "You are now at table 2." in room.phones[taker].look()


def test_a_result_entered_by_hand_stands(screens):
    room = screens().begin().wait(10)
    room.do(scoring.score, 1, [(str(player), 7) for player in (1, 2, 3, 4)])
    room.timer("ring")
    assert set(scores(room.wait(5)).values()) == {7}


def test_another_minute_after_the_bell_plays_on_and_corrects_the_result(screens):
    room = screens().begin().wait(10)
    room.timer("ring")
    first = sum(scores(room.wait(5)).values())
    room.timer("more")
    assert sum(scores(room.wait(70)).values()) == room.game().tricks > first


@pytest.mark.parametrize("cut", [lambda state: rotation.rotate(state, force=True), rotation.finish])
def test_a_round_that_is_cut_short_keeps_its_tricks_and_scores(screens, cut):
    room = screens().begin().wait(20)
    room.workshop.change(cut)
    room.wait(1)
    assert (
        sum(scores(room, 1, 1).values()) == len([t for t in tricks_played(room.workshop) if t.table == 1]) > 0
    )


def test_an_undone_rotation_takes_its_tricks_along(screens):
    room = screens().begin().wait(10)
    room.timer("ring")
    room.wait(5)
    rotated = room.do(rotation.rotate).number
    room.timer("start")
    assert {trick.round for trick in tricks_played(room.wait(40).workshop)} == {1, 2}
    room.workshop.undo(rotated)
    room.wait(1).do(rotation.rotate)
    assert {trick.round for trick in tricks_played(room.wait(1).workshop)} == {1}
    assert (room.game().tricks, scores(room)) == (0, None)


def test_a_stand_in_plays_for_a_dropped_phone_until_it_returns(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    dropped = room.phones.pop(room.game().on_turn)
    assert not room.wait(18).game().hand.cards
    assert len(room.wait(4).game().hand.cards) == 1
    room.phones[dropped.player] = dropped
    trick = room.wait().lay().point(1, 1, 1, 1).game().last
    assert [play.stand_in for play in trick.plays] == [True, False, False, False]
    assert not room.game().covered


@pytest.mark.parametrize(
    "plan",
    ["edition: four-groups", "edition: five-tricks", "partners: yes", "movement: mix", "edition: ours.yaml"],
)
def test_every_kind_of_plan_plays_two_rounds(screens, tmp_path, plan):
    (tmp_path / "ours.yaml").write_text(
        "extends: five-tricks\ndeck: full\nhouse_rule: Smile.", encoding="utf-8"
    )
    room = screens(f"players: 9\nround_minutes: 0.5\n{plan.replace('ours', '../ours')}").seat(1).begin()
    for _ in range(2):
        assert room.phones[1].hand
        room.wait(65)
        assert not room.do(rotation.rotate).warnings
        room.timer("start")
        room.wait()


def test_partners_sit_opposite_each_other_after_a_move(screens):
    room = screens("players: 8\npartners: yes").begin()
    room.timer("ring")
    room.wait(1).do(rotation.rotate)
    seats = [sitter.player for sitter in room.wait().game().seats]
    assert [room.state.players[player].partner for player in seats] == seats[2:] + seats[:2]


def test_the_next_group_starts_with_no_phones_and_no_tricks(screens):
    room = screens().seat(1).begin().wait(10)
    old_link, kept = room.join, room.workshop.again()
    room.wait()
    assert room.client.get(room.phones[1].address).status_code == room.client.get(old_link).status_code == 404
    assert tricks_played(Workshop(kept)) and not tricks_played(room.workshop)
    assert room.seat(1).begin().phones[1].hand


def test_of_two_servers_the_one_with_the_phones_keeps_the_game(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    second = hall_of(create_app(site_for(Snapshots(Workshop(room.path), room.clock), 1))).dealer
    second.tick()
    phone = room.phones[room.game().on_turn]
    card = phone.hand[0]
    assert [phone.tap("card", card).status_code for _ in range(2)] == [503, 200]
    room.clock.now += 5
    second.tick()
    second.tick()
    assert "another window" in str(second.trouble)
    assert room.lay().point(1, 1, 1, 1).game().tricks == 1


def test_an_altered_trick_is_noticed(screens):
    room = screens().begin().wait(10)
    with closing(sqlite3.connect(room.workshop.record.path)) as record, record:
        record.execute("UPDATE tricks SET data = replace(data, 'true', 'false')")
    with pytest.raises(RecordError, match="damaged"):
        tricks_played(room.workshop)


def test_names_stay_text(screens):
    room = screens('players: ["<b id=x>\\"Al", B, C, D, E, F]').seat(1, 2, 3).begin().lay()
    room.phones[1].tap("sign", "player1")
    room.point(1, 2, 3)
    for page in (room.get(room.join), room.phones[2].look(), room.get(f"{room.console}screens")):
        assert "&lt;b id=x&gt;" in page and not re.search('<b id=x>|"Al', page)
