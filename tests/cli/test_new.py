import re
import shlex
import sys

import pytest

from facilitator.files.plans import load_plan, read_plan

not_on_windows = pytest.mark.skipif(
    sys.platform == "win32", reason="a colon or backslash is no part of a name"
)
NAMES = "Ada\nBo\nCy\nDee\nEli\nFlo\nGus\n"


def test_without_flags_or_a_terminal_it_plans_for_24_and_shows_the_check(cli):
    assert "24 players at 6 tables" in cli.ok("new")
    assert cli.json("check")["players"] == 24


def test_every_flag_reaches_the_plan(cli):
    cli.ok(
        "new class.yaml --players 31 --tables 6 --edition four-groups --minutes 90 --audience youth "
        "--language de,French --language ar --paper letter --theme care"
    )
    plan = load_plan(cli.folder / "class.yaml")
    assert (len(plan.people), plan.tables, plan.edition.name, plan.minutes) == (31, 6, "four-groups", 90)
    assert (plan.audience, plan.languages, plan.paper) == ("youth", ("de", "fr", "ar"), "letter")
    assert plan.theme == "care"


def test_each_commented_key_works_once_its_mark_is_deleted(cli):
    cli.ok("new")
    path = cli.folder / "plan.yaml"
    text, count = re.subn(r"^# (?!roster)(?=[a-z_]+:)", "", path.read_text(), flags=re.MULTILINE)
    assert count == 13
    plan = read_plan(text, path)
    assert (plan.order, plan.sheets, plan.suits) == ("contrast", "per-table", "tiles")
    assert (plan.theme, plan.answers) == ("newcomers", True)


def test_it_never_overwrites(cli):
    cli.plan("mine")
    assert "already there" in cli.refused("new --players 12")
    assert (cli.folder / "plan.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--players 5", "--players: "),
        ("--players 0", "--players: "),
        ("--players 12 --tables 9", "2 to 4 tables"),
        ("--roster nowhere.csv", "nowhere.csv"),
        ("--language Klingon", "--language: "),
        ("--audience 'adults\nseed: 2'", "--audience: "),
        ("--edition nine", "--edition: "),
    ],
)
def test_a_plan_that_would_not_work_is_not_written(cli, flags, said):
    assert said in cli.refused(f"new deep/down/plan.yaml {flags}")
    assert not list(cli.folder.iterdir())


@pytest.mark.parametrize(
    "name", ["class.txt", pytest.param("7b: #1 [new].txt", marks=not_on_windows), "Zoë’s “list” 🙂.txt", "no"]
)
def test_the_roster_is_found_from_the_plans_folder_whatever_its_name(cli, name):
    (cli.folder / name).write_text(NAMES)
    cli.ok(f"new plans/class.yaml --roster {shlex.quote(name)}")
    cli.ok(f"new --roster {shlex.quote(name)}")
    assert str(cli.folder) not in (cli.folder / "plans/class.yaml").read_text(encoding="utf-8")
    assert cli.json("check -p plans/class.yaml")["players"] == cli.json("check")["players"] == 7


def test_an_own_edition_is_found_from_the_plans_folder(cli):
    cli.plan("extends: four-groups", "ours.yaml")
    cli.ok("new plans/class.yaml --edition ours.yaml")
    assert cli.json("check -p plans/class.yaml")["edition"] == "ours"


def test_a_place_that_cannot_hold_a_plan_is_refused(cli):
    cli.plan("", "file")
    assert "cannot be saved" in cli.refused("new file/plan.yaml")
    assert "record" in cli.refused("new class.session")


def test_on_a_terminal_it_asks_until_each_answer_works(cli, monkeypatch):
    monkeypatch.setattr("facilitator.cli.new.on_terminal", lambda: True)
    (cli.folder / "my class.txt").write_text(NAMES)
    shown = cli.ok("new --paper letter", input="4\n'my class.txt'\n45\ncats\nkids\n\n")
    assert shown.count("Error") == 2
    assert "printer" not in shown
    plan = load_plan(cli.folder / "plan.yaml")
    assert (len(plan.people), plan.minutes, plan.audience, plan.paper) == (7, 45, "children", "letter")
    assert "How many" not in cli.ok("new other.yaml --tables 3")


@pytest.mark.parametrize(
    "dragged",
    [
        pytest.param(r"Zoë\'s\ list\ \(1\)\ \&\ more.txt ", marks=not_on_windows),
        pytest.param(r"'Zoë'\''s list (1) & more.txt'", marks=not_on_windows),
        '"Zoë\'s list (1) & more.txt"',
        "& 'Zoë''s list (1) & more.txt'",
        "Zoë's list (1) & more.txt",
        "file://Zo%C3%AB's%20list%20(1)%20&%20more.txt",
    ],
)
def test_a_dragged_list_is_found_however_the_terminal_quotes_it(cli, monkeypatch, dragged):
    monkeypatch.setattr("facilitator.cli.new.on_terminal", lambda: True)
    (cli.folder / "Zoë's list (1) & more.txt").write_text(NAMES)
    cli.ok("new", input=f"{dragged}\n\n\n\n\n")
    assert len(load_plan(cli.folder / "plan.yaml").people) == 7


def test_it_ends_with_the_lists_account_and_leads_with_the_kit(cli):
    (cli.folder / "7b.csv").write_text("Name,Shoe size\n" + NAMES.replace("\n", ",38\n"))
    shown = cli.ok("new --roster 7b.csv")
    assert "7 people" in shown
    assert "Shoe size" in shown
    ending = shown.partition("Next: ")[2]
    assert ending.index("kit.pdf") < ending.index("deluxe")
