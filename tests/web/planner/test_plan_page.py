import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from facilitator.files.keys import choice_key
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.files.plans import load_plan
from facilitator.web.planner import Host, first_page
from facilitator.workshop import Workshop
from tests.web.planner.forms import Tab
from tests.web.planner_steps import NAMES, class_workbook

WORKBOOK = ("class.xlsx", class_workbook())
BY_HAND = """\
# Friday, room 12
Players: [Ada, Bo, Cy, Dee, Eli, {name: Flo, stays: x}]
Minutes: 1:30   # with a break
audience: Kids
language: Deutsch, fr
variants: [{ace: low, trump: clubs}, high-spades]
about: {Organization: Our school}
questions:
  add:
    - Tell me: what did you see?
"""


@pytest.fixture
def plan(tmp_path):
    return tmp_path / "plan.yaml"


def opened(plan, text):
    plan.write_text(text, "utf-8")
    return Tab(plan.parent)


def names_in(plan):
    return [person.name for person in load_plan(plan).people]


def test_three_answers_make_an_ordinary_plan_and_nothing_is_written_before(plan):
    tab = Tab(plan.parent).send(
        typed={"players": "30", "minutes": "90", "audience": "youth", "language": "de"}
    )
    assert "30 players, 7 tables, 90 minutes" in tab.text
    assert not list(plan.parent.iterdir())
    assert tab.send("save").place == "print?plan=plan.yaml"
    saved = load_plan(plan)
    assert (len(saved.people), saved.minutes, saved.audience) == (30, 90, "youth")
    assert (saved.languages, saved.order) == (("de",), "contrast")


def test_every_key_has_a_field_and_so_has_one_that_is_added_later(tmp_path, monkeypatch):
    monkeypatch.setitem(PLAN_KEYS, "bell_sound", choice_key("What ends a round.", ("gong", "chime")))
    tab = Tab(tmp_path).send("add:slides")
    offered = {name.partition(".")[0] for name in tab.form.names if name}
    assert PLAN_KEYS.keys() - offered == {"roster", "name_column"}
    assert re.search(r"Bell sound As usual Gong Chime What ends a round\.", tab.text)


def test_keys_under_more_reach_the_plan(plan):
    typed = {
        "table_size": "5",
        "large_print": "yes",
        "languages": ["", "ar", "es"],
        "about.aims": "To listen\r\nTo ask",
        "step_minutes.life": "7",
        "slides.1.title": "Our offices",
        "slides.1.lines": "One\nTwo",
        "variants": ["low-clubs", "high-spades"],
    }
    Tab(plan.parent).send("add:slides").send("save", typed)
    saved = load_plan(plan)
    assert (saved.table_size, saved.large_print, saved.languages) == (5, True, ("en", "ar", "es"))
    assert (saved.about.aims, saved.step_minutes) == (("To listen", "To ask"), (("life", 7),))
    assert (saved.slides[0].title, saved.slides[0].lines) == ("Our offices", ("One", "Two"))
    assert [variant.name for variant in saved.variants] == ["low-clubs", "high-spades"]


def test_a_list_is_read_accounted_for_and_corrected(plan):
    tab = Tab(plan.parent).send("read", file=WORKBOOK)
    assert "Read 12 people from class.xlsx" in tab.text
    assert {"Class 9b", "Total: 12"} <= tab.form.buttons.keys()
    tab.send("remove:1", {"people.2.name": "Bob Müller"}).send("paste", {"paste": "Lea Roux\nMax Lind"})
    tab.click("Class 9b").click("Undo").send("save")
    assert names_in(plan) == ["Bob Müller", *NAMES[2:], "Lea Roux", "Max Lind"]
    assert "example.org" not in plan.read_text("utf-8")


def test_another_column_can_be_chosen(plan):
    tab = Tab(plan.parent).send("read", file=WORKBOOK)
    assert "Choose the class list once more" in tab.send("reread", {"column": ["B"]}).told("list")
    tab.send("reread", {"column": ["B"]}, file=WORKBOOK).send("save")
    assert names_in(plan) == [name.split()[0] for name in NAMES]


def test_a_file_that_is_no_list_leaves_the_names_alone(tmp_path):
    tab = Tab(tmp_path).send("read", file=WORKBOOK).send("read", file=("photo.png", b"\x89PNG\r\n\x1a\n\0\0"))
    assert tab.told("list").startswith("photo.png: ")
    assert tab["people.12.name"] == NAMES[-1]


def test_typed_names_are_shown_before_anything_is_saved(plan):
    tab = Tab(plan.parent).send("save", {"paste": "\n".join(NAMES)})
    assert (tab["people.1.name"], tab["paste"], plan.exists()) == (NAMES[0], "", False)


def test_a_long_list_is_shown_in_parts_and_saved_whole(plan):
    names = [f"{NAMES[at % 12]}{'abcdefghijklm'[at // 12]}" for at in range(150)]
    tab = Tab(plan.parent).send("paste", {"paste": "\n".join(names)})
    assert "people.101.name" not in tab.form.names
    tab.send("from:101").send("save", {"people.150.name": "Last One"})
    assert names_in(plan) == [*names[:-1], "Last One"]


@pytest.mark.parametrize(
    ("typed", "anchor", "words"),
    [
        ({"players": "3"}, "players", "Type a number from 6 to 2,000."),
        ({"players": ""}, "players", "Type how many will play"),
        ({"minutes": "soon"}, "minutes", "“soon”"),
        ({"title": "Barnga"}, "title", "could give the secret away"),
        ({"about.date": "2026-02-30"}, "about.date", "There is no day"),
        ({"tables": "20"}, "tables", "Use as many tables as fit"),
    ],
)
def test_an_error_stands_beside_its_field_and_what_was_typed_stays(plan, typed, anchor, words):
    tab = Tab(plan.parent).send("save", typed)
    assert words in tab.told(anchor)
    assert tab[anchor] == typed[anchor]
    assert not plan.exists()


def test_an_error_finds_its_person_past_a_blank_row(tmp_path):
    tab = Tab(tmp_path).send("read", file=WORKBOOK)
    tab.send(typed={"people.2.name": "", "people.5.name": "eli@example.org"})
    assert "e-mail address" in tab.told("people.5")


def test_advice_is_a_button_and_no_line_of_a_file(tmp_path):
    tab = Tab(tmp_path).send(typed={"minutes": "20"})
    assert "minutes:" not in tab.told("outlook")
    [label] = [label for label in tab.form.buttons if label.startswith("Make it")]
    assert "too few" not in tab.click(label).told("outlook")
    assert tab["minutes"] in label


def test_a_plan_written_by_hand_changes_only_where_she_changed_it(plan):
    tab = opened(plan, BY_HAND)
    before = load_plan(plan)
    assert (tab["audience"], tab["language"], tab["people.6.name"]) == ("children", "de", "Flo")
    assert "data-changed" not in tab.send().html
    tab.send("save", {"about.place": "Room 12", "rounds": "2"})
    assert load_plan(plan) == replace(before, rounds=2, about=replace(before.about, place="Room 12"))
    kept = [line for line in BY_HAND.splitlines() if not line.startswith("about")]
    assert set(kept) <= set(plan.read_text("utf-8").splitlines())


def test_a_misspelt_key_can_be_taken_out(plan):
    tab = opened(plan, "players: 12\nminuts: 45\n")
    assert "minutes" in tab.send("save").told("?minuts")
    tab.click("Take it out").send("save")
    assert plan.read_text() == "players: 12\n"


def test_a_roster_stays_a_file_until_a_name_is_corrected(plan):
    roster = plan.with_name("class.txt")
    roster.write_text("\n".join(NAMES), "utf-8")
    opened(plan, "roster: class.txt\n").send("save", {"minutes": "45"})
    assert "roster: class.txt" in plan.read_text("utf-8")
    Tab(plan.parent).send("save", {"people.1.name": "Adaeze"})
    assert names_in(plan) == ["Adaeze", *NAMES[1:]]
    assert roster.read_text("utf-8") == "\n".join(NAMES)


def test_a_change_made_elsewhere_is_shown_first_and_never_written_over(plan):
    tab = opened(plan, "players: 12\n").send(typed={"minutes": "90"})
    plan.write_text("players: 16  # from the editor\n")
    assert "changed elsewhere" in tab.send("save").told("top")
    assert (tab["players"], tab["minutes"], load_plan(plan).minutes) == ("16", "90", 60)
    tab.send("save")
    assert (len(load_plan(plan).people), load_plan(plan).minutes) == (16, 90)
    assert "# from the editor" in plan.read_text()


def test_two_tabs_with_new_plans_make_two_plans(tmp_path):
    tabs = [Tab(tmp_path), Tab(tmp_path)]
    for tab, players in zip(tabs, ("8", "12"), strict=True):
        tab.send("save", {"players": players})
    assert [len(load_plan(tmp_path / name).people) for name in ("plan.yaml", "plan-2.yaml")] == [8, 12]


@pytest.mark.parametrize(("name", "file"), [("9b/Friday?", "9b Friday-.yaml"), ("../con", "upload con.yaml")])
def test_a_folder_lists_its_plans_and_a_new_one_gets_a_harmless_name(plan, name, file):
    for other, text in {"b.yml": "tables: 3", "broken.yaml": "players: [", "notes.yaml": "milk: 2"}.items():
        plan.with_name(other).write_text(text)
    tab = Tab(plan.parent)
    assert re.search("b 12 players, .* broken It needs a change before it works. Open Plan a new", tab.text)
    tab.click("Plan a new session").send("save", {"name": name})
    assert plan.with_name(file).is_file()


def test_only_the_folders_own_plans_can_be_named(tmp_path):
    (tmp_path / "outside.yaml").write_text("players: 12")
    assert "There is no plan" in Tab(tmp_path / "inner", "plan?plan=../outside.yaml").told("top")


def test_a_plan_that_an_editor_broke_says_where_and_keeps_the_draft(plan):
    tab = opened(plan, "players: 12\n")
    plan.write_text("players: [12\n")
    assert "plan.yaml, line" in tab.send("save", {"minutes": "90"}).told("top")
    assert tab.reply["troubled"]


def test_a_printed_plan_says_what_a_change_does_to_the_paper(plan):
    opened(plan, "players: 12\n").open("print?plan=plan.yaml").click("Print the kit")
    tab = Tab(plan.parent).send(typed={"edition": "five-tricks"})
    assert "has changed since it was printed" in tab.told("outlook")
    assert "has changed" not in tab.send("save").click("Print again: The kit").told("kit")
    assert Workshop(plan).state().setup.plan.edition.name == "five-tricks"


def test_names_stay_text(tmp_path):
    tab = Tab(tmp_path).send("read", file=WORKBOOK).send(typed={"people.1.name": '"><script>x</script>'})
    assert "<script" not in tab.html
    assert tab["people.1.name"] == '"><script>x</script>'


def test_the_first_page_has_the_three_questions_before_anything_is_worked_out():
    page = first_page(Host(pdf=False, portable=True))
    assert all(f'name="{name}"' in page for name in ("players", "paste", "minutes", "audience"))
    assert "room-map" not in page


def test_a_slide_takes_a_picture_and_nothing_else(plan):
    content = BytesIO()
    Image.new("RGB", (40, 30)).save(content, "PNG")
    tab = Tab(plan.parent).send("add:slides").send("picture:slides.1.picture", file=WORKBOOK)
    assert "not a picture" in tab.told("slides.1.picture")
    tab.send("picture:slides.1.picture", file=("office.png", content.getvalue())).send("save")
    assert load_plan(plan).slides[0].picture == "office.png"
    assert sorted(path.name for path in plan.parent.iterdir()) == ["office.png", "plan.yaml"]


def test_the_paper_size_can_be_changed_at_the_printer(plan):
    tab = opened(plan, "players: 12\n").send("save").click("I use US Letter")
    assert load_plan(plan).paper == "letter"
    assert "one side of US Letter paper" in tab.text
