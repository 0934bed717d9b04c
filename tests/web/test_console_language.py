"""The console in the facilitator's language, in every stage, while the room's pages keep to the players'."""

import html
import re

import pytest

from facilitator.session.actions import people, rotation
from facilitator.web.projector.boards import seat_board
from tests.pseudo import CODE, OPEN, faults, faults_of_page
from tests.screens.phones import Room
from tests.web.live import result

HERS = f"facilitator_language: {CODE}\nlanguage: {CODE}\n"
NAMES = "[Ада, Борис, Віра, Гліб, Дана, Єва, Жанна, Зоя, Іван, Катя, Лев, Марта]"
TRICK = "judge?table=1&card=7H&card=AH&card=2D&card=5C&held-2D=3H&taken=AH"
TABS = ("", "people", "people/1", "judge", "log", "more", "reveal")

pytestmark = pytest.mark.usefixtures("pseudo")


class Walk:
    """Gathers the faults of every page that it opens and of every answer that it gets."""

    def __init__(self, session):
        self.session, self.found = session, []

    def look(self, *paths):
        for path in paths:
            page = self.session.get(self.session.console + path)
            # A dialog's words wait in attributes. Addresses and commands are the same in any language.
            asked = "".join(f"<p>{words}</p>" for words in re.findall(r'data-confirm[\w-]*="([^"]*)"', page))
            page = re.sub(r"(http://)?127\.0\.0\.1[^\s<\"]*|facilitator serve --lan", "0", page + asked)
            self.found += [f"{path}: {fault}" for fault in faults_of_page(page, ["KH"])]
        return html.unescape(page)

    def act(self, path, **form):
        reply = self.session.act(path, **form)
        words = [reply["message"], *reply["notes"], *(button["label"] for button in reply["buttons"])]
        self.found += [f"{path}: {fault}" for fault in faults("\n".join(words))]

    def score(self, table, *points, **fields):
        sitting = self.session.state.sitting(table)
        path = f"score/{table}/{sitting.round}"
        self.act(path, **result(sitting.players, *points, shown=self.session.shown(path)) | fields)

    def rotate(self, number, **form):
        path = f"rotate/{number}?only={form.get('only', '')}"
        self.look(path)
        self.act("rotate", round=number, shown=self.session.shown(path), **form)

    def slides(self):
        count = int(re.search(r"1 οφ (\d+)", self.look("preview/0"))[1])
        self.look(*(f"preview/{place}" for place in range(1, count)))


@pytest.mark.parametrize("suits", ["cards", "tiles"])
def test_a_session_on_paper_from_the_door_to_the_reveal(live, suits):
    walk = Walk(session := live(f"{HERS}players: {NAMES}\nsuits: {suits}\nedition: five-tricks"))
    walk.look(*TABS, "score/1/1")
    walk.act("start")
    walk.look(*TABS)
    session.timer("ready")
    walk.look("")
    session.timer("start")
    walk.score(1, 3, 3, 1, 0)
    walk.score(2, 90, 3, 2, 1)
    walk.score(3, 4, 3, 2, 1)
    walk.score(3, 1, 2, 3, 4, shown="old")
    walk.look("", "more", "score/1/1", "score/2/1", "score/3/1")
    walk.act("tie/1/1", winner=1, shown=session.shown("score/1/1"))
    walk.rotate(1, force="")
    walk.look("", "rotate/1", "score/1/1", "score/3/2", TRICK, "judge?table=1&card=7H&card=KH")
    walk.act("judge", table=1, card=["7H", "AH", "2D", "5C"], taken="AH")
    walk.act("note", text="Тиша", table=2, round=1)
    walk.act("note", text="Сміх")
    walk.act("people/2/stay", stays="")
    walk.act("people/3/observe")
    walk.act("people/4/leave")
    walk.act("join", name="Ніна")
    walk.act("people/13/move", table=3)
    walk.act("close/2")
    walk.look(*TABS, "people/2", "people/3", "people/4", "people/1?round=1", "score/2/2", "rotate/2")
    walk.act(f"undo/{len(session.workshop.entries())}")
    walk.act("finish")
    walk.look(*TABS)
    walk.slides()
    walk.act("reveal")
    walk.look("", "reveal")
    assert not walk.found, "\n".join(dict.fromkeys(walk.found))


def test_a_hall_whose_circuits_are_out_of_step(live):
    walk = Walk(live(f"{HERS}players: 112\ncircuits: 2", address="127.0.0.11"))
    walk.act("start", only=1, absent=[1, 2])
    walk.look(*TABS, "?circuit=1", "?circuit=2")
    walk.session.timer("ready", only=1)
    walk.rotate(1, only=1, force="")
    walk.look(*TABS)
    assert not walk.found, "\n".join(dict.fromkeys(walk.found))


def test_the_answers(live):
    walk = Walk(session := live(f"{HERS}players: 12\nanswers: yes").start())
    session.score_round()
    session.do(rotation.finish)
    walk.look("", "more", "answers")
    for slip in ("first", "second"):
        walk.act("answers/open", slip=slip)
        item = re.search(r'type="radio" name="(\w+)"', walk.look("answers", f"answers/type/{slip}"))[1]
        for number in range(6):
            walk.act(f"answers/type/{slip}", **{item: 1}, comment=f"Слово {number}")
        walk.look("answers", f"answers/type/{slip}")
        walk.act("answers/take-back", slip=slip)
        walk.act("answers/close", slip=slip)
        walk.look("answers")
    walk.act("answers/quotes", quote="Слово 1")
    walk.slides()
    walk.act("answers/erase")
    assert not walk.found, "\n".join(dict.fromkeys(walk.found))


def test_play_on_screens(tmp_path):
    walk = Walk(room := Room(tmp_path, f"{HERS}players: 8").seat(1, 2, 3, 4, 5, 6))
    walk.look("", "screens")
    room.begin().lay().point(1, 2, 1, 2)
    walk.act("screens/5/stand-in", wanted="")
    walk.act("screens/tables/2", count=1)
    walk.act("screens/pace", slow="")
    room.do(people.leave, "6")
    walk.look(*TABS, "screens")
    walk.act("finish")
    walk.look("", "screens")
    assert not walk.found, "\n".join(dict.fromkeys(walk.found))


def test_the_room_keeps_the_players_language(live):
    session = live(f"players: 12\nlanguage: de\nfacilitator_language: {CODE}").start()
    assert f'<html lang="{CODE}"' in session.get(session.console)
    for path in ("/projector", "/table", session.phone(1)):
        assert '<html lang="de"' in session.get(path) and OPEN not in session.get(path)


def test_she_can_change_her_language_during_play(live):
    session = live("players: 12").start()
    session.path.write_text(f"players: 12\nfacilitator_language: {CODE}", "utf-8")
    assert f'<html lang="{CODE}"' in session.get(session.console)


def test_what_she_reads_aloud_is_in_the_players_language_beside_hers(live):
    session = live(f"players: 12\nlanguage: de\nfacilitator_language: {CODE}")
    session.act("reveal")
    title = re.search(r"<h1.*?>(.*?)</h1>", session.get("/projector"), re.DOTALL)[1]
    aloud, hers = (
        session.get(f"{session.console}reveal").split('lang="de" dir="ltr"')[1].split("</section>", 1)
    )
    assert re.sub("<.*?>", "", title).strip() in aloud
    assert OPEN not in aloud and OPEN in hers


def test_one_language_for_all_is_shown_once(live):
    session = live("players: 12\nlanguage: de\nfacilitator_language: de")
    assert 'id="aloud"' not in session.get(f"{session.console}preview/0")


def test_an_arabic_console_runs_from_right_to_left(live):
    session = live("players: 12\nfacilitator_language: ar")
    assert '<html lang="ar" dir="rtl">' in session.get(session.console)
    assert '<html lang="en" dir="ltr">' in session.get("/projector")


def test_latin_names_keep_their_scores_in_an_arabic_sentence(live):
    session = live("players: [Ada, Ben, Cy, Di, Ed, Flo]\nfacilitator_language: ar").start()
    session.score_round()
    assert "\u2068Ben (2)\u2069 = 8" in session.text(f"{session.console}log")


@pytest.mark.parametrize(("language", "order"), [("tr", ["Cem", "Çağla"]), ("en", ["Çağla", "Cem"])])
def test_the_seat_list_follows_the_alphabet_of_the_plans_language(live, language, order):
    now = live(f"players: [Oya, Çağla, Cem, Su, Efe, Ece]\nlanguage: {language}").site.room.latest()
    assert [player.name for player, _ in seat_board(now.state, now.stages()).seats][:2] == order
