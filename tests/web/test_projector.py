import re

import pytest

from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play
from facilitator.web.projector.boards import move_board, seat_board
from tests.support import judge_trick


def clocks(session):
    return list(session.client.get("/projector?seen=").json["clocks"].values())


def left(session):
    return clocks(session)[0]["left"]


def test_the_server_owns_the_timer_through_pauses_and_a_restart(live):
    session = live().start()
    session.timer("ready")
    session.clock.now += 100
    assert left(session) == 300
    session.timer("start")
    session.clock.now += 40
    session.timer("start")
    session.restart()
    assert left(session) == 260
    session.timer("pause")
    session.clock.now += 500
    for _ in range(2):
        session.timer("more", request="a-double-tap")
    assert left(session) == 320
    session.timer("start")
    session.timer("less")
    session.clock.now += 262
    assert left(session) == -2
    session.timer("more")
    session.timer("less")
    assert left(session) == 60
    session.timer("ring")
    assert left(session) == 0


def test_the_projector_follows_the_course_of_the_session(live):
    session = live()
    assert "Quick Tricks Find your table" in session.text("/projector")
    session.start().timer("start")
    assert "Practice You may talk" in session.text("/projector")
    session.timer("ready")
    assert "Round 1 No talking" in session.text("/projector")
    session.score_round()
    session.do(rotation.rotate)
    session.timer("more")
    assert "Round 2 Change tables 1 1 2 2 2 5 6 3" in session.text("/projector")
    session.timer("start")
    assert "Round 2 No talking" in session.text("/projector")
    session.do(rotation.finish)
    assert "Time to think" in session.text("/projector")


def test_a_timer_belongs_to_its_round(live):
    session = live("players: 24\nmovement: mix").start()
    session.timer("ready")
    session.timer("more")
    stale = session.shown("")
    session.do(rotation.rotate)
    assert session.post(session.console + "timer", {"do": "ring", "shown": stale}).status_code == 409
    session.timer("start")
    session.workshop.undo()
    session.site.room.latest()
    assert left(session) == 360
    session.do(rotation.rotate)
    assert "Change tables" in session.text("/projector")


def test_each_circuit_has_its_own_timer(live):
    session = live("players: 24\ncircuits: 2").start()
    session.timer("ready")
    assert session.get("/projector").count("data-clock") == 1
    session.timer("start", only=2)
    session.clock.now += 10
    assert [clock["left"] for clock in clocks(session)] == [300, 290]
    assert session.get("/projector").count("data-clock") == 2


def test_a_late_circuits_list_stays_up_until_it_is_said_to_play_on_paper(live):
    session = live("players: 48\ncircuits: 3")

    def spans(query=""):
        return re.findall(r"Tables (\d+)\W(\d+)", session.text("/projector" + query))

    session.do(start_play, circuit=1)
    session.timer("ready", only=1)
    assert spans() == [("5", "12"), ("1", "4")] and "Find your table" in session.text("/projector")
    session.act("lists")
    assert spans() == [("1", "4")] and "Find your table" not in session.text("/projector")
    assert spans("?circuit=3") == [("9", "12")]
    session.do(start_play, circuit=2)
    assert spans() == [("5", "8"), ("1", "4")]
    session.timer("ready", only=2)
    assert spans() == [("1", "8")]


def test_reset_sets_the_timer_back_and_never_the_stage(live):
    session = live("players: 24\nmovement: mix").start()
    for action, scene in (
        ("start", "Practice You may talk"),
        ("ready", "Round 1 No talking"),
        (None, "Round 2 No talking"),
    ):
        session.timer(action) if action else session.do(rotation.rotate)
        session.timer("start")
        session.clock.now += 30
        session.timer("reset")
        assert scene in session.text("/projector")
        assert left(session) == clocks(session)[0]["total"]


def test_practice_that_was_ended_by_mistake_can_go_on_until_round_1_has(live):
    session = live().start()
    for action in ("start", "ready", "back"):
        session.timer(action)
    assert "Practice You may talk" in session.text("/projector")
    for action in ("ready", "start"):
        session.timer(action)
    assert session.post(session.console + "timer", {"do": "back", "shown": "1/1/round/1"}).status_code == 409


def test_the_timers_of_the_first_release_keep_their_stage(live):
    session = live().start()
    stored = '{"timers":{"1/1/round/1":{"total":300,"left":300,"ends":null}},"slide":null,"requests":[]}'
    session.workshop.update_setting("controls", lambda _: stored)
    session.timer("reset")
    assert "Round 1 No talking" in session.text("/projector")


def test_a_guessed_move_is_left_to_the_tables_sign(live):
    session = live("players: 12").start()
    session.score_round(tables=[2, 3])
    session.do(rotation.rotate, force=True)
    assert "Change tables 1 Follow your table’s sign 2 5 6 3 3 9 10 1" in session.text("/projector")
    session.do(rotation.rotate, force=True)
    assert session.text("/projector").count("Follow your table’s sign") == 1
    assert 'class="ticket"' not in session.get("/projector")


def test_a_poll_gets_the_page_only_when_it_has_changed(live):
    session = live().start()
    mark = session.client.get("/projector?seen=").json["mark"]
    session.act("note", text="Not for the projector")
    session.site.room.latest()
    assert session.client.get(f"/projector?seen={mark}").json["html"] is None
    session.timer("start")
    session.site.room.latest()
    assert "Practice" in session.client.get(f"/projector?seen={mark}").json["html"]


@pytest.mark.parametrize("players", [6, 24, 160])
def test_the_boards_show_everyone_once(live, players):
    session = live(f"players: {players}").start()
    now = session.site.room.latest()
    seats = seat_board(now.state, now.stages())
    session.score_round()
    moves = session.do(rotation.rotate).entry.event.moves
    now = session.site.room.latest()
    board = move_board(now.state, now.stages())

    def shown(board):
        tiles = board.tiles
        return sorted((p.number, t.table, g.target) for t in tiles for g in t.groups for p in g.players)

    assert [player for player, _, _ in shown(seats)] == list(range(1, players + 1))
    assert shown(board) == sorted((move.player, move.source, move.target) for move in moves)


def test_the_reveal_steps_through_the_rules_this_sessions_dispute_and_the_questions(live):
    session = live().start()
    session.score_round()
    session.do(rotation.rotate)
    session.do(judge_trick, 2, "7H AH 2D 5H")
    session.act("reveal")
    count = int(re.search(r"Slide 1 of (\d+)", session.text(session.console + "reveal"))[1])
    slides, pages = [], []
    for at in range(count + 1):
        assert session.post("/slides/turn", {"slide": at}).status_code == 200
        pages.append(session.get("/projector"))
        assert 'style="' not in pages[-1]
        slides.append(session.text("/projector"))
    assert "What do you think" in slides[0] and "rules" not in slides[0]
    assert "Table 6" in slides[1] and "Played at table 2 in round 2" in slides[2]
    assert len(re.findall(r"</svg>\s*Trump", pages[1])) == slides[1].count("Trump") > 0
    assert "one word" in " ".join(slides) and "Barnga" in slides[-1]
    assert (
        session.post("/slides/turn", {"slide": 0}, environ_base={"REMOTE_ADDR": "phone"}).status_code == 403
    )
    session.act("conceal")
    assert "Change tables" in session.text("/projector")


def test_players_pages_speak_the_plans_first_language_and_the_console_english(live, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "ar.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgid "Find your table"\nmsgstr "ابحث"\n\n'
        'msgid "That code is not right."\nmsgstr "خطأ"\n\n'
        'msgid "No connection. Trying again…"\nmsgstr "انقطع"\n',
        encoding="utf-8",
    )
    session = live("players: 12\nlanguage: [ar, en]\ntranslations: own")
    assert '<html lang="ar" dir="rtl">' in session.get("/projector")
    assert "ابحث" in session.get("/projector") and "انقطع" in session.get("/table")
    assert session.post("/table", {"code": "1"}).json["message"].startswith("خطأ")
    assert "No connection" in session.get(session.console)


def test_a_users_translation_stays_text(live, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "nl.po").write_text('msgid "Find your table"\nmsgstr "Zoek <je> tafel & stoel"\n')
    session = live("players: 12\nlanguage: nl\ntranslations: own")
    assert "Zoek &lt;je&gt; tafel &amp; stoel" in session.get("/projector")
