import re

import pytest

from benchmarks.answers import answer_together
from facilitator import Session
from facilitator.session.actions import rotation
from facilitator.wording.secret import hint
from facilitator.workshop.answers import tallies
from tests.answers.phones import Phone
from tests.web.live import Live

PLAN = "players: 8\nanswers: yes\n"
THANKED = 'tabindex="-1" >'


@pytest.fixture
def room(tmp_path):
    session = Live(tmp_path, PLAN)
    session.act("answers/open", slip="first")
    yield session
    session.stop()


def counted(session, slip="first"):
    return tallies(session.workshop).slips[slip]


def test_phones_the_console_and_a_file_add_up(room, tmp_path):
    for feeling in (1, 3):
        Phone(room).answer(feeling=feeling)
    for feeling in (3, 3):
        room.act("answers/type/first", feeling=feeling, noticed="")
    (tmp_path / "slips.csv").write_text("feeling\n6\n3\n")
    Session(room.path).answers(tmp_path / "slips.csv")
    room.act("answers/close", slip="first")
    assert tallies(room.workshop).as_json()["items"] == {
        "feeling": {"n": 6, "counts": {"1": 1, "3": 4, "6": 1}}
    }


def test_a_phone_counts_once_however_it_tries(room):
    phone = Phone(room)
    phone.look()
    token = phone.token
    assert phone.send(feeling=1) == 200
    phone.request = "another-request"
    assert phone.send(feeling=2) == 200
    assert "<form" not in phone.look()
    # As if the reply had been lost, and the slip closed meanwhile.
    phone.client.set_cookie("answer-first", token, path="/answer")
    assert THANKED in phone.look()
    room.act("answers/close", slip="first")
    phone.client.set_cookie("answer-first", token, path="/answer")
    assert phone.send(feeling=1) == 200
    assert room.workshop.box().counts == {"feeling": {1: 1}}


def test_without_cookies_a_retry_still_counts_once(room):
    phone = Phone(room, use_cookies=False).answer(feeling=1)
    assert phone.send(feeling=1) == 200
    Phone(room, use_cookies=False).answer(feeling=1)
    assert counted(room) == 2


def test_once_counted_a_phone_keeps_nothing_of_its_own(room):
    assert Phone(room).answer(feeling=1).token == Phone(room).answer(feeling=2).token


def test_the_same_phone_answers_the_second_slip_and_the_next_group(room):
    phone, late = Phone(room).answer(feeling=1), Phone(room)
    late.look()
    room.act("answers/open", slip="second")
    phone.answer(useful=5)
    assert (counted(room), counted(room, "second"), tallies(room.workshop).open) == (1, 1, ("second",))
    Session(room.path).again()
    room.act("answers/open", slip="first")
    assert late.send(feeling=6) == 409
    phone.answer(feeling=2)
    assert room.workshop.box().counts == {"feeling": {2: 1}}


@pytest.mark.parametrize("fields", [{}, {"feeling": 7}, {"feeling": 0}, {"feeling": "x"}, {"useful": 3}])
def test_a_slip_that_makes_no_sense_is_refused_and_the_phone_may_try_again(room, fields):
    phone = Phone(room)
    phone.look()
    assert phone.send(**fields) == 400
    assert phone.send(feeling=1) == 200
    assert counted(room) == 1


def test_while_a_slip_is_open_only_its_count_is_shown(room):
    for _ in range(6):
        Phone(room).answer(explanation=1)
    assert "6 answers" in room.text("/projector") and "/answer" in room.text("/projector")
    assert "6 answered" in room.text(room.console + "answers")
    assert tallies(room.workshop).items["explanation"].counts is None
    assert "cheating" not in room.text(room.console + "preview/1")


def test_the_reveal_closes_the_first_slip_and_shows_it_before_the_rules(room):
    for explanation in (1, 1, 1, 2, 5):
        Phone(room).answer(explanation=explanation)
    late = Phone(room)
    late.look()
    room.act("reveal")
    assert late.send(explanation=4) == 409
    room.act("slide", slide=1)
    assert "3 of 5 of you thought that someone was cheating." in room.text("/projector")
    assert not hint(room.text("/projector"))
    room.act("answers/type/first", explanation=1)
    assert "What do you think was going on?" in room.text("/projector")
    room.act("answers/close", slip="first")
    assert "4 of 6 of you" in room.text("/projector")
    room.act("slide", slide=2)
    assert "different rules" in room.text("/projector")


def test_a_rehearsed_second_slip_never_comes_back_before_the_reveal(room):
    room.act("answers/open", slip="second")
    assert "unwritten rules" in Phone(room).look()
    room.start()
    assert "during play" in room.post(room.console + "answers/open", {"slip": "first"}).json["message"]
    assert "/answer" not in room.text("/projector")
    room.score_round()
    room.do(rotation.finish)
    assert "/answer" not in room.text("/projector")
    assert "unwritten" not in Phone(room).look()


def test_nor_when_the_server_is_started_again_before_play(room):
    room.act("answers/open", slip="second")
    room.restart()
    assert "unwritten" not in Phone(room).look()


def test_a_plan_that_asks_nothing_opens_nothing(tmp_path):
    session = Live(tmp_path, "players: 8")
    assert "answers: yes" in session.post(session.console + "answers/open", {"slip": "first"}).json["message"]
    assert "<form" not in Phone(session).look()


def test_the_page_and_all_that_it_loads_hold_no_hint(room):
    page = Phone(room).look()
    loaded = [room.get(path) for path in re.findall(r'"(/assets/[^"]*)"', page)]
    assert len(loaded) == 4
    for text in (page, *loaded, room.get("/projector")):
        assert not re.search(r"(?i)barnga|\brules?\b|secret|reveal|cultur|visitor", text)


def test_a_phone_gets_its_own_language_among_the_rooms(tmp_path):
    session = Live(tmp_path, PLAN + "languages: [de, ar]")
    session.act("answers/open", slip="first")
    phone = Phone(session)
    assert 'lang="de" dir="ltr">' in phone.look(headers={"Accept-Language": "fr"})
    assert 'lang="ar" dir="rtl">' in phone.look(headers={"Accept-Language": "ar-EG,en;q=0.5"})
    assert 'lang="ar" dir="rtl">' in phone.look("?language=ar")
    assert 'lang="de" dir="ltr">' in phone.look("?language=nonsense")


def test_children_get_faces_and_write_nothing(tmp_path):
    session = Live(tmp_path, PLAN + "audience: children")
    session.act("answers/open", slip="second")
    page = Phone(session).look()
    assert 'class="face"' in page and "<textarea" not in page
    Phone(session).answer(useful=5, comment="I am Mia")
    session.act("answers/type/second", useful=4, comment="I am Leo")
    assert (counted(session, "second"), session.workshop.box().comments) == (2, ())


def test_a_typed_slip_counts_once_and_the_last_can_be_taken_back(room):
    room.act("answers/type/second", useful=5, comment="Kept")
    for _ in range(2):
        room.act("answers/type/second", "one-request", useful=1, comment="Mistyped")
    assert counted(room, "second") == 2
    room.act("answers/take-back", slip="second")
    assert room.post(room.console + "answers/take-back", {"slip": "second"}).status_code == 409
    box = room.workshop.box()
    assert (box.counts, box.comments, box.slips) == ({"useful": {5: 1}}, ("Kept",), 1)
    assert b"Mistyped" not in room.workshop.record.path.read_bytes()


def test_200_phones_at_once_lose_none(tmp_path):
    session = Live(tmp_path, "players: 200\nanswers: yes").serve()
    try:
        Session(session.path).answers(open="second")
        session.site.room.latest()  # These phones look once, where a real one would poll until it is open.
        answer_together(session.site.port, phones=200, seconds=0)
    finally:
        session.stop()
    result = Session(session.path).answers(close=True)
    assert result.items["useful"].counts == dict.fromkeys(range(1, 6), 40)
    assert set(result.sentences) == {f"Sentence {phone}" for phone in range(200)}
    assert result.slips == {"first": 0, "second": 200}
