import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pypdfium2
import pytest

from facilitator.printing.registry import KINDS
from facilitator.session.actions.start import start
from facilitator.web.planner import Host
from facilitator.workshop import Workshop
from facilitator.workshop.answers import Request, carry_out, tallies
from facilitator.workshop.groups import name_of, put_away_groups
from facilitator.workshop.time_left import time_left
from facilitator.workshop.typed_slips import add_slips
from tests.printing.paper import needs_pdfs
from tests.web.planner.forms import Tab, cells
from tests.web.planner_steps import CARDS, NAMES

PLAN = "?plan=plan.yaml"
PORTABLE = Host(pdf=False, portable=True)


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    return Workshop(tmp_path / "plan.yaml")


def scores(shop):
    return {(s.table, s.round): dict(s.scores) for s in shop.state().sittings() if s.scores}


def typed_in(shop, cards=CARDS):
    return Tab(shop.folder, f"cards{PLAN}").send("save", cells(cards))


def test_typed_cards_are_recorded_and_can_be_corrected(shop):
    assert "6 table results are saved" in typed_in(shop).told("cards")
    assert scores(shop) == CARDS
    tab = Tab(shop.folder, f"cards{PLAN}")
    assert tab["total.2-2-3"] == "4"
    tab.send("save", {"total.2-2-3": "9"})
    assert scores(shop) == CARDS | {(2, 2): {1: 2, 2: 1, 7: 9, 8: 3}}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"total.1-2-1": "x"}, "cannot be “x”"),
        ({"player.1-2-1": "77"}, "There is no player “77”"),
        ({"player.1-2-1": ""}, "player"),
    ],
)
def test_a_faulty_correction_stands_at_its_line_and_costs_no_score(shop, typed, words):
    typed_in(shop)
    tab = Tab(shop.folder, f"cards{PLAN}").send("save", typed)
    assert words in tab.told("1-2-1")
    assert scores(shop) == CARDS
    assert not tab.send(typed=cells(CARDS)).told("1-2-1")


def test_a_correction_keeps_the_room_in_which_the_cards_were_played(shop):
    typed_in(shop)
    rules = [table.variant for table in shop.state().setup.tables]
    shop.plan_path.write_text("players: 20\nedition: five-tricks\n")
    Tab(shop.folder, f"cards{PLAN}").send("save", {"total.1-1-1": "7"})
    assert [table.variant for table in shop.state().setup.tables] == rules
    shop.plan_path.write_text("players: [\n")
    assert "plan.yaml" in Tab(shop.folder, f"cards{PLAN}").send("save", {"total.1-1-1": "8"}).told("cards")
    assert scores(shop)[1, 1][1] == 7


def test_cards_can_overrule_a_seat_that_was_only_announced(shop):
    shop.change(start)
    tab = typed_in(shop, {(1, 1): {1: 6, 2: 4, 3: 3, 5: 2}})
    assert "the record has them at table 2" in tab.told("1-1-4")
    tab.click("The cards are right")
    assert scores(shop)[1, 1][5] == 2


def test_two_people_type_different_tables(shop):
    tabs = [Tab(shop.folder, f"cards{PLAN}") for _ in range(2)]
    for tab, tables in zip(tabs, ({1}, {2, 3}), strict=True):
        tab.send("save", cells({key: card for key, card in CARDS.items() if key[0] in tables}))
    assert scores(shop) == CARDS


def test_an_empty_grid_begins_no_play(shop):
    assert "No total is typed" in Tab(shop.folder, f"cards{PLAN}").send("save").told("cards")
    assert not shop.record.exists()


def test_a_dropped_file_is_read_and_can_be_taken_back(shop):
    file = ("cards.csv", b"round,table,player,score\n1,1,1,6\n1,1,2,4\n")
    tab = Tab(shop.folder, f"cards{PLAN}").send("read", file=file)
    assert scores(shop) == {(1, 1): {1: 6, 2: 4}}
    assert "Already in: 1: 6, 2: 4" in Tab(shop.folder, f"cards{PLAN}").text
    tab.click("Take back")
    assert not scores(shop)


def test_slips_are_checked_and_count_once_though_sent_twice(shop):
    tab = Tab(shop.folder, f"slips{PLAN}")
    typed = {"first-1.feeling": "3", "first-2.feeling": "9", "second-1.useful": "5"}
    assert "9" in tab.send("save", typed).told("first-2")
    assert not any(tallies(shop).slips.values())
    form = tab.send(typed={"first-2.feeling": "3"}).form
    for _ in range(2):
        tab.form = form
        tab.send("save")
    assert tallies(shop).slips == {"first": 2, "second": 1}


def with_sentences(shop):
    tab = Tab(shop.folder, f"slips{PLAN}")
    for number, text in enumerate("ABCDE", 1):
        tab.send(typed={f"second-{number}.comment": text})
    return tab.send("save").click("Tick the sentences that the slides and the report may quote")


@pytest.mark.parametrize("button", ["look", "save"])
def test_ticked_sentences_are_saved_whatever_sends_the_form(shop, button):
    tab = with_sentences(shop).send(button, {"quote": ["A", "C"], "first-1.feeling": "3"})
    assert tallies(shop).quotes == ("A", "C")
    tab.open(f"slips{PLAN}").send(button, {"quote": ["C"]})
    assert tallies(shop).quotes == ("C",)


def test_an_old_page_undoes_no_choice_of_sentences_made_elsewhere(shop):
    tab = with_sentences(shop).send(typed={"quote": ["A"]})
    carry_out(shop, Request(quote=["B"], unquote=["A"]))
    assert tab.send().form.fields.getlist("quote") == ["B"]
    assert tallies(shop).quotes == ("B",)


def test_the_next_group_starts_with_a_blank_grid_and_can_be_compared(shop):
    tab = typed_in(shop).send("again", {"group": "Monday"})
    assert list(map(name_of, put_away_groups(shop))) == ["Monday"]
    assert Tab(shop.folder, f"cards{PLAN}")["total.1-1-1"] == ""
    tab = typed_in(shop).send(to=f"make{PLAN}&document=compare&how=print&on=afterwards")
    assert b"Monday" in tab.delivered()


def test_a_started_plan_says_which_changes_do_not_count(shop):
    typed_in(shop)
    assert "do not count" in Tab(shop.folder).send(typed={"players": "20"}).told("outlook")


def test_a_preview_records_and_leaves_nothing(shop):
    reply = Tab(shop.folder).client.post(f"/preview{PLAN}&document=kit").json
    assert "STOP" in reply["document"]
    assert [path.name for path in shop.folder.iterdir()] == ["plan.yaml"]


@pytest.mark.sweep
def test_every_document_has_a_button_that_makes_it(shop):
    typed_in(shop).send("again")
    tabs = [typed_in(shop), Tab(shop.folder, f"print{PLAN}")]
    made = set()
    for tab in tabs:
        for target, name in re.findall(
            r'data-post="(make[^"]*document=([\w-]+)&amp;how=save[^"]*)"', tab.html
        ):
            if name not in made:
                tab.send(to=target.replace("&amp;", "&"))
                files = re.findall(r'data-file="([^"]+)"', tab.html)
                assert (
                    tab.delivered()
                    if "file" in tab.reply
                    else tab.client.get(files[0].replace("&amp;", "&")).data
                )
                made.add(name)
    assert made == KINDS.keys()


@pytest.mark.parametrize(
    "more", ["", pytest.param("rounds: 8\nminutes: 150\nlanguage: [en, de]", marks=pytest.mark.sweep)]
)
@needs_pdfs
def test_the_page_count_is_that_of_the_pdf(shop, more):
    shop.plan_path.write_text(f"players: 9\n{more}")
    promised = int(re.search(r'id="pages"[^>]*>(\d+)', Tab(shop.folder).html)[1])
    tab = Tab(shop.folder, f"print{PLAN}", Host()).click("Download it")
    with pypdfium2.PdfDocument(tab.delivered()) as pdf:
        assert len(pdf) == promised


def test_a_trick_is_ruled_on_and_kept(shop):
    tab = Tab(shop.folder, f"trick{PLAN}").send("card:7H").send("card:AH")
    assert re.search("table 1 .* ace of hearts wins.* visitor from table 3 .* 7 of hearts wins", tab.text)
    typed_in(shop)
    tab.send().click("Keep it for the debrief").click("Keep it for the debrief")
    assert [(dispute.table, dispute.round) for dispute in shop.state().disputes] == [(1, 2)]


def test_saved_work_opens_whole_and_replaces_nothing(shop, tmp_path_factory):
    typed_in(shop)
    work = ("work.zip", Tab(shop.folder, "plans", PORTABLE).client.get("/work").data)
    other = tmp_path_factory.mktemp("other")
    (other / "plan.yaml").write_text("players: 30\n")
    for _ in range(2):
        assert "opened-1/plan" in Tab(other, "plans").send("open", file=work).told("open")
    assert (other / "plan.yaml").read_text() == "players: 30\n"
    assert scores(Workshop(other / "opened-1" / "plan.yaml")) == CARDS
    assert not (other / "opened-2").exists()


def test_saved_work_stays_inside_the_folder_and_names_what_it_leaves_out(tmp_path):
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in ("plan.yaml", "../up.yaml", "C:/x.yaml", "run.exe", "a/../../b.txt"):
            archive.writestr(name, "players: 12")
    tab = Tab(tmp_path / "inner", "plans").send("open", file=("work.zip", content.getvalue()))
    assert "../up.yaml, C:/x.yaml, run.exe and a/../../b.txt" in tab.told("open")
    assert [path.name for path in tmp_path.rglob("*")] == ["inner", "plan.yaml"]
    assert "holds no saved work" in tab.send("open", file=("class.txt", b"Ada")).told("open")


def test_only_the_browsers_own_folder_can_be_wiped_or_saved(shop):
    client = Tab(shop.folder, "plans").client
    assert client.post("/plans", data={"do": "wipe"}).status_code == client.get("/work").status_code == 400
    assert shop.plan_path.exists()
    Tab(shop.folder, "plans", PORTABLE).send("wipe")
    assert not list(shop.folder.iterdir())


def test_the_report_has_names_only_if_asked_and_the_debrief_takes_the_minutes_left(shop):
    shop.plan_path.write_text(f"players: [{', '.join(NAMES)}]\n", "utf-8")
    tab, make = typed_in(shop), f"make{PLAN}&how=print&on=afterwards&document="
    assert NAMES[0].encode() not in tab.send(to=make + "report").delivered()
    assert NAMES[0].encode() in tab.send(typed={"names": "yes"}, to=make + "report").delivered()
    assert "“soon”" in tab.send(typed={"minutes": "soon"}, to=make + "debrief-notes").told("debrief-notes")
    tab.send(typed={"minutes": "12"}, to=make + "debrief-notes")
    assert time_left(shop) == 12


def test_a_score_far_above_the_rest_is_queried_until_it_is_corrected(shop):
    assert "far more" not in typed_in(shop).told("cards")
    told = Tab(shop.folder, f"cards{PLAN}").send("save", {"total.2-2-3": "33"}).told("cards")
    assert re.search(r"Check round 2, table 2\. .*7 has 33, far more than most", told)
    assert "far more" not in Tab(shop.folder, f"cards{PLAN}").send("save", {"total.2-2-3": "9"}).told("cards")


def summary(tab):
    return tab.send(to=f"make{PLAN}&how=print&on=afterwards&document=summary").delivered().decode()


def test_the_players_of_a_lost_card_can_be_counted_as_present(shop):
    tab = typed_in(shop, {(1, 1): CARDS[1, 1]})
    assert re.search(r"At least 4 people took part\. Places were planned for 12 people", summary(tab))
    lost = {f"total.{table}-1-{line}": "?" for table in (2, 3) for line in range(1, 5)}
    tab = Tab(shop.folder, f"cards{PLAN}").send("save", lost)
    assert "1 table result is in" in tab.text
    assert "1 table result is saved" in tab.told("cards")
    assert ">12 people took part" in summary(tab)


@pytest.mark.parametrize("minutes", [45, 120])
def test_the_summary_promises_only_what_there_is_time_for(shop, minutes):
    shop.plan_path.write_text(f"players: 27\naudience: youth\nminutes: {minutes}\n")
    page = summary(Tab(shop.folder, f"afterwards{PLAN}"))
    assert "Where do unspoken rules meet" in page
    assert "What will you do differently" in page
    for words in ("What would have changed", "What did you assume", "give their own explanations"):
        assert (words in page) == (minutes == 120)


def test_the_occasion_is_a_click_from_the_summary(shop):
    link = re.search(r'id="occasion" href="#([^"]+)"', Tab(shop.folder, f"afterwards{PLAN}").html)[1]
    tab = Tab(shop.folder, unescape(link))
    assert tab.reply["focus"] == "#more-about input"
    assert 'id="more-about"' in tab.html


def test_the_next_group_is_told_what_does_not_carry_over(shop):
    advice = ("print clean pages", "new group’s names", "Change the plan’s date")
    assert [words in Tab(shop.folder, f"afterwards{PLAN}").text for words in advice] == [True, False, False]
    shop.plan_path.write_text(f"players: [{', '.join(NAMES)}]\nabout: {{date: 2026-07-14}}\n", "utf-8")
    assert all(words in Tab(shop.folder, f"afterwards{PLAN}").text for words in advice)


@pytest.mark.parametrize(
    ("document", "more"), [("kit", ""), ("guide", "minutes: 90"), ("guide", "play: screens")]
)
def test_no_page_from_the_planner_has_a_command_as_the_only_way(shop, document, more):
    shop.plan_path.write_text(f"players: 12\n{more}\n")
    page = Tab(shop.folder).client.post(f"/preview{PLAN}&document={document}").json["document"]
    commands = [part for part in page.split("</p>") if re.search(r'dir="ltr">(facilitator|score) ', part)]
    assert bool(commands) == (document == "guide")
    assert all("In the planner:" in part for part in commands)


def test_the_run_sheet_has_every_bell_and_what_the_report_needs(shop):
    shop.plan_path.write_text("players: 27\nminutes: 45\naudience: youth\n")
    page = Tab(shop.folder).client.post(f"/preview{PLAN}&document=kit").json["document"]
    sheet = page[page.index("Run sheet and key") :]
    assert "Ring at <b>0:23 and 0:30</b>" in sheet
    for words in ("Whoever moves writes their number", "its totals written down", "A table asks you to rule"):
        assert words in sheet
    assert "Its box for round 4 is a spare" in page


def after_monday(shop):
    typed_in(shop)
    return Tab(shop.folder, f"afterwards{PLAN}").send("again", {"group": "Monday"})


def test_an_earlier_groups_report_can_still_be_downloaded(shop):
    report = after_monday(shop).click("Download: The report").delivered()
    assert report == (put_away_groups(shop)[0].output / "report.html").read_bytes()
    assert not shop.has_group() and not (shop.output / "report.html").exists()


@pytest.mark.parametrize("to", [None, f"make{PLAN}&document=compare&on=afterwards"])
def test_the_last_group_can_be_named_without_putting_it_away(shop, to):
    assert after_monday(shop)["group"] == ""
    typed_in(shop)
    Tab(shop.folder, f"afterwards{PLAN}").send("look", {"group": "Friday"}, to=to)
    tab = Tab(shop.folder, f"afterwards{PLAN}")
    assert tab["group"] == "Friday"
    assert b"Friday" in tab.send(to=f"make{PLAN}&document=compare&on=afterwards").delivered()
    assert list(map(name_of, put_away_groups(shop))) == ["Monday"]


def test_forms_that_were_left_open_fill_in_their_own_group(shop):
    typed_in(shop)
    slips = Tab(shop.folder, f"slips{PLAN}").send("look", {"first-1.feeling": "2"})
    cards = Tab(shop.folder, f"cards{PLAN}").send("look", {"total.2-2-3": "9"})
    Tab(shop.folder, f"afterwards{PLAN}").send("again", {"group": "Monday"})

    assert "This page is for an earlier group: Monday" in slips.send().text
    assert slips.send("save").told("earlier").startswith("Monday: 1 slip is added")
    cards.send("save")
    [monday] = put_away_groups(shop)
    assert tallies(monday).slips["first"] == 1
    assert scores(monday)[2, 2][7] == 9
    assert not shop.has_group()


@pytest.mark.parametrize("action", ["again", "look", "undo:2"])
def test_an_earlier_groups_page_changes_nothing_of_the_next(shop, action):
    typed_in(shop)
    left_open = Tab(shop.folder, f"afterwards{PLAN}")
    Tab(shop.folder, f"afterwards{PLAN}").send("again", {"group": "Monday"})
    typed_in(shop)

    assert "Nothing has been changed" in left_open.send(action, {"group": "Monday again"}).told("top")
    assert list(map(name_of, [*put_away_groups(shop), shop])) == ["Monday", ""]
    assert scores(shop) == CARDS


def test_a_comparisons_warning_names_its_group(shop):
    add_slips(shop, {str(row): {"feeling": "1"} for row in range(13)}, "batch")
    tab = after_monday(shop).send(to=f"make{PLAN}&document=compare&on=afterwards")
    assert "Monday: There are more first slips (13) than people (12)" in tab.told("compare")


def test_too_few_sentences_to_tick_are_said_to_be_kept(shop):
    add_slips(shop, {text: {"comment": text} for text in "ABCD"}, "batch")
    assert "can be ticked for quoting once there are 5" in Tab(shop.folder, f"slips{PLAN}").text
