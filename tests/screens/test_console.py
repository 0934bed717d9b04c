"""What a facilitator can see and do."""

from facilitator.session.actions import people
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.script import script
from tests.screens.phones import Phone


def sitters(room):
    return [sitter.player for sitter in room.wait(1).game().seats]


def test_the_door_shows_the_link_and_who_has_joined(screens):
    room = screens().seat(1, 2)
    assert room.site.links["join"] in room.get(room.console)
    assert "2 of 8 joined" in room.text(room.console)
    assert "3 of 8 joined" in room.seat(3).text(room.console)
    assert "Player 3 here" in room.text(f"{room.console}screens")
    assert "Player 4 not joined" in room.text(f"{room.console}screens")
    room.act("phones", show="")
    assert room.site.join_by_code[1] in room.text("/projector")
    assert "Scan" not in room.begin().text("/projector")


def test_a_live_split_is_shown_with_who_points_where(screens):
    room = screens().seat(1, 2, 3, 4).begin().lay()
    order = room.game().order
    page = room.point(1, 1, 1, 4).text(f"{room.console}screens")
    assert "Table 1: split" in page and " ".join(map(str, sorted(order[:3]))) in page
    assert "1 split" in room.text(room.console)


def test_a_seat_is_handed_to_another_phone_with_its_hand(screens):
    room = screens().seat(1).begin()
    old, hand = room.phones[1], room.phones[1].hand
    room.act("screens/1/free")
    assert old.get(old.address).status_code == old.tap("here", moment="0").status_code == 404
    assert Phone(room, 1).hand == hand


def test_a_latecomer_joins_waits_and_is_seated(screens):
    room = screens()
    room.act("start", absent="8")
    room.seat(8).wait()
    assert "Please wait" in room.phones[8].look() and "1 without a seat" in room.text(room.console)
    room.act("join", player=8)
    room.wait()
    assert "Know the cards" in room.phones[8].look()


def test_a_table_that_is_too_small_gets_a_stand_in_unasked(screens):
    room = screens("players: 6").seat(1, 2).begin()
    room.act("people/3/leave")
    assert sitters(room.wait(0)) in ([1, 2, -1], [1, 2, 3])
    room.phones.clear()
    assert sitters(room.wait(70)) == [1, 2, -1]
    room.timer("ring")
    assert set(room.wait(5).state.sitting(1).scores) >= {1, 2}


def test_stand_ins_are_added_and_removed(screens):
    room = screens().seat(1, 2, 3, 4)
    room.act("start")
    for _ in range(2):
        room.act("screens/tables/1", count=2)
    assert sitters(room) == [1, 2, 3, 4, -1, -2]
    assert "no seat left" in room.post(f"{room.console}screens/tables/1", {"count": 3}).json["message"]
    room.act("screens/tables/1", count=0)
    assert sitters(room) == [1, 2, 3, 4]


def test_a_stand_in_is_put_in_for_someone_and_taken_out(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    room.act("screens/2/stand-in", wanted="")
    assert room.wait().game().covered == {2}
    room.act("screens/2/stand-in")
    assert not room.wait().game().covered


def test_the_slow_pace_triples_a_turn(screens):
    room = screens().seat(1, 2, 3, 4).begin()
    room.act("screens/pace", slow="")
    assert not room.wait(85).game().hand.cards
    assert room.wait(6).game().hand.cards


def test_a_closed_tables_players_go_on_elsewhere_and_keep_their_tricks(screens):
    room = screens("players: 12").begin().wait(15)
    room.do(people.close, 3)
    room.seat(9).wait(1)
    assert sum(room.state.sitting(3).scores.values()) > 0
    assert f"Table {room.state.seats()[9]} " in room.phones[9].look()
    assert room.wait(30).phones[9].hand


def test_nothing_invites_talk_in_practice_or_drawing_in_play(screens):
    room = screens()
    room.act("start")
    room.timer("start")
    assert "No talking" in room.text("/projector") and "may talk" not in room.text("/projector")
    assert "practise in silence" in room.text(room.console)
    lines = script(room.state.setup.plan, ENGLISH)
    assert "mute yourself" in lines["practice"] and "no talking, writing or drawing" in lines["silence"]


def test_a_table_on_its_last_trick_is_playing_and_not_missing(screens):
    room = screens().seat(1, 2, 3, 4).begin().lay()
    room.timer("ring")
    assert "Table 1: Playing" in room.wait(1).get(room.console)
    assert "Round 1 is still being played." in room.text(room.console + "more")
    assert "Table 1: in" in room.point(1, 1, 1, 1).wait(5).get(room.console)
    assert "still being played" not in room.text(room.console + "more")
