"""The planner in the facilitator's language."""

import re
from base64 import b64encode
from hashlib import sha256

import pytest

from facilitator.files.plans import load_plan
from facilitator.printing.registry import KINDS
from facilitator.session.actions.start import start
from facilitator.session.planning.languages import LANGUAGES
from facilitator.web.planner import Host, first_page
from facilitator.web.planner.host import Running
from facilitator.web.planner.pages import script_source
from facilitator.wording.planner.documents import about, title_of
from facilitator.wording.voice import voice
from facilitator.workshop import Workshop
from facilitator.workshop.answers import tallies
from facilitator.workshop.bundle import bundled
from tests.pseudo import faults, faults_of_page
from tests.web.planner.forms import Tab, cells
from tests.web.planner_steps import CARDS

PLAN = "?plan=p.yaml"
NOTICE = "This page is model-translated, and no native speaker has checked it."
CLASS = "姓名表;;\nName;Group;Mail\nАда;1;а@б.вг\nБо;1;\nБо;2;\nЦі;2;\nДі;3;\nЕлі;3;\nФло;3;\nTotal: 7;;\n"


def spoken(tab):
    return tab.reply["language"]["lang"]


@pytest.mark.parametrize(
    ("browser", "switch", "written", "code"),
    [
        ("de-AT,en;q=0.8", "", "", "de"),
        ("nl,fr;q=0.9,en;q=0.8", "", "", "fr"),
        ("en-GB,de;q=0.9", "", "", "en"),
        ("zh-TW", "", "", "en"),
        ("", "../de", "", "en"),
        ("de", "ar", "fr", "ar"),
        ("de", "", "fr", "de"),
        ("en-US", "", "French", "fr"),
        ("en-US", "en", "fr", "en"),
        ("en-US", "", "[1, 2]", "en"),
    ],
)
def test_the_switch_comes_before_the_browser_and_the_plan_before_english(
    tmp_path, browser, switch, written, code
):
    (tmp_path / "p.yaml").write_text(f"players: 12\nfacilitator_language: {written}\n")
    tab = Tab(tmp_path, f"plan{PLAN}", browser=browser).speak(switch)
    assert tab.reply["language"] == {"lang": code, "dir": "rtl" if code == "ar" else "ltr"}
    assert tab.html.count(voice(code).gettext(NOTICE)) == (code != "en")


def test_a_catalogue_of_her_own_is_spoken_and_a_broken_one_stops_nothing(tmp_path):
    own = tmp_path / "own" / "facilitator"
    own.mkdir(parents=True)
    (own / "nl.po").write_text('msgid "Who is playing?"\nmsgstr "Wie speelt er?"\n')
    (own / "de.po").write_text('msgid "Who is playing?"\nmsgstr "%(wer)s?"\n')
    (tmp_path / "p.yaml").write_text("players: 12\ntranslations: own\nfacilitator_language: nl\n")
    tab = Tab(tmp_path, f"plan{PLAN}")
    assert "Wie speelt er?" in tab.text
    assert tab["facilitator_language"] == "nl"
    assert spoken(tab.speak("de")) == "de"


@pytest.mark.parametrize(
    ("typed", "players", "hers"),
    [({}, "de", "de"), ({"language": "tr"}, "tr", "de"), ({"facilitator_language": "en"}, "de", "en")],
)
def test_a_new_plan_is_in_the_planners_language_unless_she_says_otherwise(tmp_path, typed, players, hers):
    Tab(tmp_path, browser="de").send("save", typed)
    plan = load_plan(tmp_path / "plan.yaml")
    assert (plan.languages, plan.facilitator_language) == ((players,), hers)


def test_only_languages_that_she_is_not_reading_get_a_warning_of_their_own(tmp_path):
    tab = Tab(tmp_path, browser="de")
    assert not tab.told("outlook")
    assert "Türkisch" in tab.send(typed={"language": "tr"}).told("outlook")


def test_a_switch_keeps_all_that_is_typed_and_a_language_that_she_picked(tmp_path):
    tab = Tab(tmp_path).send("read", {"minutes": "75", "language": "fr"}, ("a.csv", CLASS.encode()))
    tab.send(typed={"people.1.name": "Ada"}).speak("fr").speak("ja").send("save")
    plan = load_plan(tmp_path / "plan.yaml")
    assert (plan.languages, plan.facilitator_language) == (("fr",), "ja")
    assert (plan.minutes, plan.people[0].name, len(plan.people)) == (75, "Ada", 7)


def test_an_existing_plan_keeps_its_languages_until_she_changes_them(tmp_path):
    path = tmp_path / "p.yaml"
    path.write_text("players: 12\n")
    tab = Tab(tmp_path, browser="de").speak("ar").send("save")
    assert path.read_text() == "players: 12\n"
    tab.open(f"plan{PLAN}").send("save", {"facilitator_language": "de"})
    assert (load_plan(path).languages, load_plan(path).facilitator_language) == (("en",), "de")


@pytest.mark.parametrize("written", ["low-clubs, high-spades", "[{ace: low, trump: clubs}, Ace high ♠]"])
def test_the_tables_rules_are_picked_from_menus_and_need_no_english(tmp_path, written):
    (path := tmp_path / "p.yaml").write_text(f"players: 12\nvariants: {written}\n", "utf-8")
    tab = Tab(tmp_path, browser="de")
    assert tab.form.fields.getlist("variants") == ["low-clubs", "high-spades", ""]
    tab.send("save", {"variants": ["high-spades", "low-clubs", "high-spades"]})
    assert list(map(str, load_plan(path).variants)) == ["high-spades", "low-clubs", "high-spades"]


@pytest.mark.parametrize(("digits", "unknown"), [("٠١٢٣٤٥٦٧٨٩", "؟"), ("０１２３４５６７８９", "？")])
def test_numbers_can_be_typed_as_her_keyboard_gives_them(tmp_path, digits, unknown):
    def keyed(fields):
        return {
            name: text.translate(str.maketrans("0123456789?", digits + unknown))
            for name, text in fields.items()
        }

    tab = Tab(tmp_path).send("save", keyed({"players": "12", "minutes": "90", "about.date": "2026-07-14"}))
    shop = Workshop(tmp_path / "plan.yaml")
    assert (len(shop.plan().people), shop.plan().minutes) == (12, 90)
    tab.open("cards?plan=plan.yaml").send("save", keyed(cells({(1, 1): {1: 10, 2: 4, 3: 3, 4: "?"}})))
    assert next(sitting.scores for sitting in shop.state().sittings()) == {1: 10, 2: 4, 3: 3, 4: None}
    tab.open("slips?plan=plan.yaml").send("save", keyed({"first-1.feeling": "3"}))
    assert tallies(shop).slips["first"] == 1


def test_every_document_has_a_title_in_her_language(pseudo):
    t = voice(pseudo)
    assert not faults("\n".join(f"{title_of(name, t)}\n{about(name, t)}" for name in KINDS))


class _Live:
    """Stands in for the live pages, which need a port."""

    running = None

    def start(self, plan, *, phones, address=""):
        links = dict.fromkeys(("console", "projector", "tables"), "10.0.0.2")
        self.running = Running(plan, links, links, phones, ("10.0.0.3",))
        return self.running

    def stop(self):
        self.running = None


def _planning(tab, folder):
    yield tab.open("plans")
    yield tab.open("plan")
    yield tab.send(typed={"players": "2", "minutes": "?", "rounds": "99", "about.date": "?", "variants": "?"})
    tab.open("plan")
    yield tab.send(typed={"minutes": "15", "order": "listed", "large_print": "yes"})
    yield tab.send(typed={"players": "120", "minutes": "60", "rounds": "9", "suits": "tiles"})
    yield tab.send(typed={"players": "7", "tables": "5", "partners": "yes"})
    yield tab.open("plan").send("add:slides").send("picture:slides.1.picture", file=("1.png", b"?"))
    yield tab.open("plan").send("read", file=("1.csv", b""))
    # Read in English, and then told in her language.
    yield tab.speak("en").send("read", file=("1.csv", CLASS.encode())).speak(tab.browser)
    yield tab.send("details").send(typed={"people.1.table": "9"})
    yield tab.send("count").send(typed={"paste": "Ада"})
    yield tab.send("paste")


def _printing(tab, folder):
    plan = folder / "p.yaml"
    plan.write_text("players: 12\nanswers: yes\nsuits: shapes\n")
    yield tab.open(f"print{PLAN}")
    yield tab.send(to=f"make{PLAN}&document=rule-text&how=save&on=print")
    yield tab.send(to=f"make{PLAN}&document=tickets&how=save&on=print")
    yield tab.send(to=f"paper{PLAN}&size=letter")
    yield tab.open("plans")
    yield tab.open(f"plan{PLAN}").send(typed={"players": "20"})
    plan.write_text("players: 16\nplay: screens\nжж: 1\n")
    yield tab.send()
    yield tab.open(f"print{PLAN}")
    plan.write_text("players: 16\nplay: screens\n")
    yield tab.open(f"print{PLAN}")
    yield tab.open(f"run{PLAN}")
    plan.write_text("players: [\n")
    yield tab.open(f"plan{PLAN}")
    yield tab.open("plans")
    yield tab.open("run?plan=gone.yaml")


def _running(tab, folder):
    (folder / "p.yaml").write_text("players: 12\n")
    yield tab.open(f"run{PLAN}")
    if 'id="phones"' in tab.html:
        yield tab.send(to=f"live{PLAN}&phones=yes")
        yield tab.send(to=f"live/stop{PLAN}")
    yield tab.open(f"trick{PLAN}")
    yield tab.send("card:7H").send("card:AH")
    Workshop(folder / "p.yaml").change(start)
    yield tab.send("keep")
    yield tab.send("keep")
    yield tab.open("plans").send("open", file=("1.zip", bundled(folder)))
    yield tab.send("open", file=("1.zip", b"?"))


def _afterwards(tab, folder):
    (folder / "p.yaml").write_text("players: 12\n")
    yield tab.open(f"afterwards{PLAN}")
    yield tab.send("again")
    yield tab.open(f"cards{PLAN}").send("save")
    yield tab.send("save", {"total.1-1-1": "ж", "player.1-1-2": "77", "total.1-1-2": "1"})
    yield tab.send("read", file=("1.csv", b"round,table,player,score\n1,9,1,6\n"))
    yield tab.open(f"cards{PLAN}").send("save", cells(CARDS))
    yield tab.open(f"slips{PLAN}").send("save", {"first-1.feeling": "9"})
    yield tab.send("save", {"first-1.feeling": "3", "second-1.useful": "5", "second-1.comment": "Так"})
    yield tab.open(f"slips{PLAN}").send()
    yield tab.send("erase")
    yield tab.send(to=f"finish{PLAN}")
    yield tab.open(f"afterwards{PLAN}&log=yes")
    yield tab.send(re.search(r'data-do="(undo:\d+)"', tab.html)[1])
    yield tab.open(f"plan{PLAN}").send(typed={"players": "20"})
    yield tab.open(f"afterwards{PLAN}").send("again")


@pytest.mark.parametrize(
    ("steps", "portable"),
    [(_planning, False), (_printing, False), (_running, False), (_running, True), (_afterwards, False)],
)
def test_no_page_has_untranslated_or_glued_text(tmp_path, pseudo, steps, portable):
    host = Host(pdf=False, portable=portable, live=None if portable else _Live())
    natives = [language.native for language in LANGUAGES.values()]
    allowed = [*natives, str(tmp_path), "Name", "Group", "Mail", "Total: 7", "Quick Tricks", "players: ["]
    found = faults_of_page(first_page(host, pseudo), allowed)
    for tab in steps(Tab(tmp_path, host=host, browser=pseudo), tmp_path):
        assert spoken(tab) == pseudo
        files = re.findall(r"[\w/-]*\.(?:yaml|csv|zip|png|txt|html)", tab.html)
        found += faults_of_page(tab.html, [*allowed, *files])
        found += faults(
            "\n".join([tab.reply["title"], tab.reply.get("say", ""), *tab.reply["words"].values()])
        )
        found += faults("\n".join(re.findall(r'data-confirm="([^"]*)"', tab.html)))
    assert not found, "\n".join(dict.fromkeys(found))


def test_a_document_in_her_language_may_still_run_the_script_that_fits_its_pages(cli):
    cli.plan("players: 6\nlanguage: ja\nfacilitator_language: de")
    cli.ok("print --only kit --html")
    [script] = re.findall(
        "<script>(.*)</script>", (cli.folder / "output/plan/kit.html").read_text("utf-8"), re.S
    )
    assert b64encode(sha256(script.encode()).digest()).decode() in script_source()
