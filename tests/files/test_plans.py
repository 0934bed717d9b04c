import subprocess
import sys
from pathlib import Path

import pytest

from facilitator.errors import FacilitatorError, Problems
from facilitator.files.plans import load_plan, read_plan
from facilitator.session.planning.plan import Person, QuestionChoice


def read(text):
    return read_plan(text, Path("plan.yaml"))


def refusal(text):
    with pytest.raises(FacilitatorError) as caught:
        read(text)
    return caught.value


def test_the_edition_fills_in_what_the_plan_leaves_out():
    plan = read("players: 24\nedition: four-groups\ntables:")
    assert (plan.movement, plan.ties, plan.round_minutes) == ("ladder", "alphabetical", 5)
    assert plan.variants == plan.edition.variants
    assert (plan.movers, plan.tables, plan.rounds, plan.seating) == (None, None, None, "listed")
    assert plan.people[-1] == Person(24)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("tables: 6", 24),
        ("tables: 3\ntable size: 5", 15),
        ("tables: 3\ntable size: 5\npartners: yes", 12),
        ("players: 1,200", 1200),
        ("players: 010", 10),
        ("players: 1.2E+01", 12),
        ("Players:24", 24),
        ("players = 24", 24),
        ("players:\t24\n\t\n", 24),
        ("players:\xa0２４", 24),
        ('{"players": 8.0, "tables": null}', 8),
        ("---\nplayers: 8\n---\n", 8),
    ],
)
def test_headcounts(text, count):
    assert len(read(text).people) == count


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("Table-Size: 5", "table_size", 5),
        ("MOVEMENT: Two Way", "movement", "two-way"),
        ("ties: Rock, paper, scissors", "ties", "rock-paper-scissors"),
        ("round minutes: 5:00", "round_minutes", 5),
        ("round minutes: 4:30", "round_minutes", 4.5),
        ("round minutes: 4,5 min", "round_minutes", 4.5),
        ("round minutes: 90 s", "round_minutes", 1.5),
        ("minutes: 1:30", "minutes", 90),
        ("minutes: 45:00", "minutes", 45),
        ("minutes: 1h15", "minutes", 75),
        ("minutes: 1.5 hours", "minutes", 90),
        ("largePrint: Yes", "large_print", True),
        ("partners: off", "partners", False),
        ("paper: US Letter", "paper", "letter"),
        ("audience: Adult", "audience", "adults"),
        ("suits: shapes", "suits", "shapes"),
        ("seed: 0", "seed", 0),
        ("language: Deutsch, pt-BR, de", "languages", ("de", "pt")),
        ("languages: [French]", "languages", ("fr",)),
        ("title: “Tricks: round #1”", "title", "Tricks: round #1"),
        ("title: The “Ace” Game", "title", "The “Ace” Game"),
        ("title: ‘Jo’s game’", "title", "Jo’s game"),
        ("title: No", "title", "No"),
        (
            "questions:\n  add:\n    - Think back: who led?\n  drop: who-took, stakes\n  pin: [first-move]",
            "questions",
            QuestionChoice(("Think back: who led?",), ("who-took", "stakes"), ("first-move",)),
        ),
    ],
)
def test_values_as_people_type_them(line, field, value):
    assert getattr(read(f"players: 24\n{line}"), field) == value


@pytest.mark.parametrize(
    "variants",
    [
        "[high-none, low-diamonds]",
        "High-None, low-♦",
        "[“Ace high, no trump”, “Ace low, diamonds trump”]",
        "Ace high, no trump; ace low, diamond trump",
        "[{ace: high, trump: no}, {Ace: Low, Trump: ♦️}]",
        "\n  – high none\n  • low diamond",
        "\n- ace: high\n  trump:\n- {ace: low, trump: diamonds, anytime: no}",
    ],
)
def test_variants(variants):
    assert [str(v) for v in read(f"players: 8\nvariants: {variants}").variants] == [
        "high-none",
        "low-diamonds",
    ]


def test_people_and_their_details():
    plan = read(
        "players:\n"
        "  - {name: Ada <ada@example.org>, group: Sales, language: German, table: 2, stays: yes}\n"
        "  - {name: No, group: sales, language: Klingon}\n"
        "  - {observer: yes}\n"
        "  - 007\n  - Null\n  - “Okafor, Jo”\n  - Zoe\u0308\n  -\n"
    )
    assert plan.people == (
        Person(1, "Ada", "Sales", "de", 2, stays=True),
        Person(2, "No", "Sales", "Klingon"),
        Person(3, observer=True),
        *(Person(number, name) for number, name in enumerate(["007", "Null", "Okafor, Jo", "Zoë"], 4)),
    )
    assert plan.seating == "mixed"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("players: 12\ntabels: 3", 2, "Did you mean “tables”?"),
        ("playres: 12", 1, "Did you mean “players”?"),
        ("players: 12\nmovement: lader", 2, "Did you mean “ladder”?"),
        ("players: 12\nedition: four-gruops", 2, "Did you mean “four-groups”?"),
        ("players: 12\nlanguage: Germna", 2, "Did you mean “German”?"),
        ("players: 12\nvariants:\n - high-none\n - low-dimonds", 4, "Did you mean “low-diamonds”?"),
        ("players: 12\nvariants: [{ace: low}]", 2, "both its ace and its trump"),
        ("players: 12\nvariants: []", 2, "empty"),
        ("players: 12\ntable_size: 4\nTable size: 3", 3, "twice: here and on line 2"),
        ("players: 12\nvariants:\n\t- high-none", 3, "tab"),
        ("players: 12\ntables: *other", 2, "alias"),
        ("players: 12\nseed: !!python/name:os.system", 2, "tag"),
        ("players: 12\n---\nplayers: 8", 3, "second document"),
        ('players: 12\ntitle: "Tricks\nseed: 2', 2, "Close the quotation mark"),
        ("seed: 2\nplayers: [Ada, Bo\ntables: 2", 2, "Close the bracket"),
        ("players: 12\ntables 3\nseed: 2", 2, "a colon"),
        ("players 12\ntables: 3", 1, "key: value"),
        ("players: 12\ntitle: Tricks: a game", 2, "in quotes"),
        ('roster: "C:\\Users\\class.csv"', 1, "backslash"),
        ("players: class.csv", 1, "roster: class.csv"),
        ("players: 12\nroster: class.csv", 2, "both"),
        ("seed: 2\nroster: nowhere.csv", 2, "no file"),
        ("players: 12\nname_column: B", 2, "belongs to a roster"),
        ("players: 12\ntemplates: nowhere", 2, "no folder"),
        ("players: 12\ntitle: Barnga night", 2, "secret"),
        ("players: 12\nrounds: 51", 2, "1 to 50"),
        ("players: 12\nrounds: 2.5", 2, "whole number"),
        ("players: 12\nminutes: soon", 2, "not a time"),
        ("players: 12\nseed: 1.000", 2, "1 or 1000"),
        ("players: 12\npaper: [a4]", 2, "single value"),
        ("players: 2001", 1, "2,000"),
        ("tables: 600", 1, "2,000"),
        pytest.param(f"players: [{'a, ' * 2001}]", 1, "2,000", id="too many names"),
        pytest.param(f"players:\n - {'a' * 101}", 2, "100 or fewer", id="long name"),
        pytest.param("players: " + "[" * 11, 1, "10 deep", id="deep"),
        pytest.param("players: " + "[" * 100_000, 1, "10 deep", id="very deep"),
        pytest.param(f"players: [{'a,' * 60_000}]", 1, "50,000", id="too many entries"),
        ("seed: 2\nplayers: [A, B, C]", 2, "at least 6"),
        ("players: 10\ntables: 5", 2, "2 to 3 tables"),
        ("players: 12\n\nmovers: 4", 3, "keep a host"),
        ("# nothing yet", 1, "who plays"),
        ("- players", 1, "keys and values"),
    ],
)
def test_a_refusal_has_its_line_and_remedy(text, line, said):
    error = refusal(text)
    assert error.place == f"plan.yaml, line {line}"
    assert said in str(error)
    assert error.remedy


def test_all_problems_come_at_once_in_order():
    error = refusal("players: 10\ntables: 5\npapr: a4\nties: coin\nvariants:\n\t- high\nseed: *a\nplayers: 8")
    assert isinstance(error, Problems)
    assert [int(problem.place.split()[-1]) for problem in error.problems] == [2, 3, 4, 6, 6, 7, 8]


def test_files_and_folders_are_relative_to_the_plan(tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "nl.po").touch()
    (tmp_path / "words" / "class.csv").write_text("Wer,Language\n" + "Ada,NL\n" * 6)
    (tmp_path / "plan.yaml").write_text(
        "roster: words\\class.csv\nname column: wer\ntranslations: words\nlanguage: [nl, en]",
        encoding="utf-16",
    )
    plan = load_plan(tmp_path / "plan.yaml")
    assert (plan.translations, plan.languages) == ("words", ("nl", "en"))
    assert plan.people[5] == Person(6, "Ada", language="nl")


def test_a_missing_plan_says_how_to_make_one(tmp_path):
    with pytest.raises(FacilitatorError, match="facilitator new"):
        load_plan(tmp_path / "plan.yaml")


def test_an_ordinary_roster_loads_no_heavy_library(tmp_path):
    (tmp_path / "plan.yaml").write_text("roster: class.csv")
    (tmp_path / "class.csv").write_text("name\n" + "Zoë\n" * 6, encoding="cp1252")
    script = (
        "import sys, pathlib; from facilitator.files.plans import load_plan;"
        "load_plan(pathlib.Path('plan.yaml')); print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert "facilitator.files.rosters" in done.stdout
    assert not {"python_calamine", "charset_normalizer"} & set(done.stdout.split())


@pytest.mark.parametrize("name", ["class  3.csv", "class\u00a03.csv", "e\u0301le\u0300ves.csv"])
def test_a_rosters_file_is_found_whatever_its_spaces_and_accents(tmp_path, name):
    (tmp_path / name).write_text("Ada\nBo\nCy\nDi\nEd\nFlo\n")
    (tmp_path / "plan.yaml").write_text(f"roster: {name}", "utf-8")
    assert len(load_plan(tmp_path / "plan.yaml").people) == 6


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("players: 8\nPaper: a5\nTable size: 9", ["paper", "table_size"]),
        (
            "players: 8\nlanguage: Klingon\nedition: nine\ntemplates: gone",
            ["language", "edition", "templates"],
        ),
        ("players: 8\nabout: {date: 2026-02-30}", ["about.date"]),
        ("players: 8\nslides: [{title: a}, {after: lunch}]", ["slides.2.after"]),
        ("players: 8\nslides: [{picture: gone.png}]", ["slides.1.picture"]),
        ("players: [A, {name: B, stays: maybe}]", ["players.2.stays"]),
        ("players: 8\ntables: 5", ["tables"]),
        ("players: 8\nquestions: {drop: nothing}", ["questions"]),
        ("roster: gone.csv", ["roster"]),
        ("minutes: 60", ["players"]),
    ],
)
def test_a_refused_value_carries_its_key(text, keys):
    error = refusal(text)
    assert [problem.key for problem in getattr(error, "problems", [error])] == keys
