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
    assert "Round 2 Change tables" + " Table Player To table" * 2 + " 1 1 2 2 2 5 6 3" in session.text(
        "/projector"
    )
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


def test_circuits_that_play_on_paper_leave_the_screen_once_play_is_under_way(live):
    session = live("players: 48\ncircuits: 3")

    def spans(query=""):
        return re.findall(r"Tables (\d+)\W(\d+)", session.text("/projector" + query))

    session.do(start_play, circuit=1)
    assert spans() == [("1", "4"), ("5", "8"), ("9", "12")]
    session.timer("ready", only=1)
    assert spans() == [("1", "4")] and "Find your table" not in session.text("/projector")
    assert spans("?circuit=3") == [("9", "12")]
    session.do(start_play, circuit=2)
    assert spans() == [("1", "4"), ("5", "8")]
    session.timer("ready", only=2)
    assert spans() == [("1", "8")]


@pytest.mark.parametrize(
    ("plan", "lines"), [("players: 12", [4]), ("players: 15\ntable_size: 5", [3, 2]), ("tables: 40", [2, 2])]
)
def test_a_tables_players_stand_in_even_lines(live, plan, lines):
    now = live(plan).site.room.latest()
    board = seat_board(now.state, now.stages()[0], 1)
    assert [len(line) for line in board.pages[0][0].groups[0].lines(board.across)] == lines


def test_a_poll_gets_the_page_only_when_it_has_changed(live):
    session = live().start()
    mark = session.client.get("/projector?seen=").json["mark"]
    session.act("note", text="Not for the projector")
    session.site.room.latest()
    assert session.client.get(f"/projector?seen={mark}").json["html"] is None
    session.timer("start")
    session.site.room.latest()
    assert "Practice" in session.client.get(f"/projector?seen={mark}").json["html"]


@pytest.mark.parametrize("players", [6, 24, 160, 2000])
def test_the_boards_show_everyone_once_on_pages_that_can_be_read(live, players):
    session = live(f"players: {players}").start()
    now = session.site.room.latest()
    seats = seat_board(now.state, now.stages()[0], 1)
    moves = session.do(rotation.rotate, force=True).entry.event.moves
    now = session.site.room.latest()
    board = move_board(now.state, now.stages()[0], 1)

    def shown(found):
        tiles = [tile for page in found.pages for tile in page]
        return sorted((p.number, t.table, g.target) for t in tiles for g in t.groups for p in g.players)

    assert [player for player, _, _ in shown(seats)] == list(range(1, players + 1))
    assert shown(board) == sorted((move.player, move.source, move.target) for move in moves)
    assert all(0 < len(page) <= 20 for page in seats.pages + board.pages)


def test_a_large_room_turns_its_pages(live):
    session = live("tables: 40")
    tables = []
    for _ in range(2):
        tables += re.findall(r'<h2 aria-label="Table (\d+)"', session.get("/projector"))
        session.clock.now += 8
    assert sorted(map(int, tables)) == list(range(1, 41))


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
    assert session.post("/table", {"code": "1"}).json["message"] == "خطأ"
    assert "No connection" in session.get(session.console)


def test_a_users_translation_stays_text(live, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "nl.po").write_text('msgid "Find your table"\nmsgstr "Zoek <je> tafel & stoel"\n')
    session = live("players: 12\nlanguage: nl\ntranslations: own")
    assert "Zoek &lt;je&gt; tafel &amp; stoel" in session.get("/projector")
