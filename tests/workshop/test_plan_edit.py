import random
import re

import pytest

from facilitator import Session
from facilitator.errors import InputError, OutputError
from facilitator.files.plans import load_plan
from facilitator.files.uploads import Upload
from facilitator.workshop import Workshop, plan_edit
from facilitator.workshop.new import write_new_plan
from facilitator.workshop.plan_edit import edit_plan, preview_edit, written_plan


@pytest.fixture
def path(tmp_path):
    return tmp_path / "plan.yaml"


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("# Mine\nplayers: 8   # or 9\n", {"players": 12}, "# Mine\nplayers: 12  # or 9\n"),
        ("players: 8", {"answers": True}, "players: 8\nanswers: yes"),
        ("# Empty\n", {"players": 8}, "# Empty\nplayers: 8\n"),
        ("players: 8\nseed: 2  # lucky\npaper: a4\n", {"seed": None}, "players: 8\n# lucky\npaper: a4\n"),
        ("Players:8\nTable Size = 4\n", {"table_size": 3}, "Players:8\nTable Size: 3\n"),
        (
            "players: 8\ntitle: “No. #1”  # a “b”\n",
            {"title": "Two"},
            "players: 8\ntitle: Two       # a “b”\n",
        ),
        ("players: 8\ntabels: 2\n", {"tabels": None, "tables": 2}, "players: 8\ntables: 2\n"),
        ('{"players": 8,\n "seed": 2}\n', {"seed": 3}, "players: 8\nseed: 3\n"),
        ("---\nplayers: 8\n...\n", {"seed": 3}, "---\nplayers: 8\nseed: 3\n...\n"),
        ("```yaml\nplayers: 8\n```\n", {"seed": 3}, "```yaml\nplayers: 8\nseed: 3\n```\n"),
        (
            "about:\n    aims: |\n        Be #1\n\nplayers: 8\n",
            {"about.aims": "Listen", "about.place": "Hall"},
            "about:\n    aims: Listen\n    place: Hall\n\nplayers: 8\n",
        ),
        ("players: 8\nabout:\n  place: Hall\n", {"about.place": ""}, "players: 8\n"),
        (
            "players:\n• Ada  # late\n• Bo  # ill\n• Cy\n# Twins:\n• Dee\n• Eli\n• Flo\n",
            {"players": ["Ada", "Cy", "Dee", "Eli", "Flo", "Gus"]},
            "players:\n• Ada  # late\n# ill\n• Cy\n# Twins:\n• Dee\n• Eli\n• Flo\n- Gus\n",
        ),
        (
            "players: 8\nslides:\n  - title: A  # first\n    after: life\n",
            {"slides.1.title": "B", "slides.1.lines": ["Why?"], "slides.2.title": "C"},
            "players: 8\nslides:\n  - title: B  # first\n    after: life\n"
            '    lines: ["Why?"]\n  - {title: C}\n',
        ),
    ],
)
def test_only_the_lines_of_the_changed_values_change(path, before, changes, after):
    path.write_bytes(before.encode())
    edited = edit_plan(path, changes)
    assert path.read_bytes().decode() == after
    assert edited.plan == load_plan(path)


def test_a_new_plans_example_makes_way_for_its_key_and_comes_back(path):
    new = write_new_plan(path, {"players": 8})
    assert edit_plan(path, {"theme": "care"}).text == new.text.replace(
        "# theme: newcomers", "theme: care       "
    )
    assert edit_plan(path, {"theme": None}).text == new.text


def test_a_code_page_is_kept_until_a_value_does_not_fit_it(path):
    path.write_bytes("# Für die Größeren\r\nplayers: 8\r\n".encode("cp1252"))
    edit_plan(path, {"players": 9})
    assert path.read_bytes() == "# Für die Größeren\r\nplayers: 9\r\n".encode("cp1252")
    edit_plan(path, {"title": "纸牌"})
    assert path.read_bytes() == "# Für die Größeren\r\nplayers: 9\r\ntitle: 纸牌\r\n".encode("utf-8-sig")


@pytest.mark.parametrize(
    ("text", "changes", "told"),
    [
        ("players: 8", {"paper": "a5"}, "paper: “a5” is not one of the choices."),
        ("players: 8", {"tabels": 2}, "Did you mean “tables”?"),
        ("players: 8", {"players": None}, "does not say who plays"),
        ("players: 8", {"title": "Barnga"}, "give the secret away"),
        ("players: 8", {"slides.3.title": "A"}, "Items of a list count from 1."),
        ("players: 8", {"players.name": "A"}, "Give the whole value."),
        ("players: 8\nlanguage: en, de", {"language.1": "fr"}, "Give the whole value."),
        ("players: 8\nseed: 1\nseed: 2", {"paper": "a4"}, "line 3: “seed” is given twice"),
        ("players: [8", {"paper": "a4"}, "line 1: “players: [8” cannot be read"),
        ("hello", {"players": 8}, "stands where keys and values belong"),
    ],
)
def test_a_refused_edit_writes_nothing(path, text, changes, told):
    path.write_text(text)
    with pytest.raises(InputError, match=re.escape(told)):
        edit_plan(path, changes)
    assert path.read_text() == text
    assert list(path.parent.iterdir()) == [path]


def test_a_preview_writes_nothing_and_shows_what_the_edit_does(path):
    path.write_text("players: 8\n")
    changes = {"players": None, "roster": Upload("class.txt", b"Ada\nBo\nCy\nDee\nEli\nFlo\nGus\n")}
    preview = preview_edit(path, changes)
    assert (preview.changed, len(preview.plan.people)) == (("players", "roster"), 7)
    assert preview.account
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "players: 8\n")
    assert edit_plan(path, changes, preview.revision).text == preview.text == path.read_text()
    assert load_plan(path) == preview.plan


def test_a_plan_that_changed_since_it_was_read_is_left_alone(path):
    path.write_text("Players: 8\n")
    read = written_plan(path)
    assert read.values == {"players": "8"}
    revision = edit_plan(path, {"seed": 2}, read.revision).revision
    with pytest.raises(InputError, match="changed elsewhere"):
        edit_plan(path, {"seed": 3}, read.revision)
    assert edit_plan(path, {"seed": 4}, revision).plan.seed == 4


def test_a_plan_that_is_saved_by_hand_during_an_edit_wins(path, monkeypatch):
    path.write_text("players: 8\n")
    replacing = plan_edit.replacing

    def save_by_hand(*arguments):
        path.write_text("players: 9\n")
        return replacing(*arguments)

    monkeypatch.setattr(plan_edit, "replacing", save_by_hand)
    with pytest.raises(InputError, match="changed elsewhere"):
        edit_plan(path, {"players": None, "roster": Upload("a.txt", b"Ada\nBo\nCy\nDee\nEli\nFlo\n")})
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "players: 9\n")


def test_a_locked_plan_stays_whole(path, monkeypatch):
    def locked(*_):
        raise PermissionError

    path.write_text("players: 8\n")
    monkeypatch.setattr(type(path), "replace", locked)
    with pytest.raises(OutputError, match="locked"):
        edit_plan(path, {"seed": 2})
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "players: 8\n")


def test_the_occasion_changes_at_any_time_without_a_notice(path):
    session = Session.new(path, players=8)
    session.print("rule-text")
    assert not session.check().warnings
    session.edit({"about.place": "Hall"})
    assert not session.check().warnings
    session.edit(theme="care")
    assert "printed before you changed the plan's theme" in " ".join(session.check().warnings)
    session.start()
    session.edit({"about.outcomes": "Much talk"})
    assert not session.check().warnings
    assert Workshop(path).presented().setup.plan.about.outcomes == ("Much talk",)


# Each entry as people write it. @ stands for a comment, or for none.
WRITTEN = {
    "players": [
        "players: 8@",
        "Players:8@",
        "players: [Ada, Bo, Cy,@\n  Dee, “Eli, #2”, Flo]@",
        "players:@\n- Ada@\n- Bo\n@\n- {name: Cy}@\n- name: Dee@\n  stays: yes@\n- Eli\n- 'F # o'@",
        "players:\n  • Ada@\n  • Bo\n  • Cy\n  • Dee\n  • Eli\n  • 王芳@",
    ],
    "title": [
        "title: Tricks@",
        "Title = “A: #1”@",
        "title: Two\n  lines@",
        "title:@",
        "title: >@\n  A # b\n",
    ],
    "seed": ["seed: 2@", "SEED:\xa02@", "seed:@\n  2@"],
    "about": [
        "about: {place: Hall, reference: x#1}@",
        "about:@\n  place: Hall@\n@\n  aims: |\n    Be #1\n    Listen",
        "about:\n    aims:@\n    - One@\n    - Two",
        "about:@",
    ],
}
SIGNS = [*"abZ 09#:,-[]{}'\"\\*&!%@`|>?=“”‘’«»é纸م🙂\u200c", ": ", " #", "null", "yes"]


def some_text(draw):
    return " ".join(
        ("x" * draw.randrange(2) + "".join(draw.choices(SIGNS, k=draw.randint(1, 6))) + "x").split()
    )


def some_changes(draw):
    names = ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", some_text(draw).replace("@", "")]
    possible = {
        "players": draw.choice([9, draw.sample(names, 6), names]),
        "title": draw.choice([None, some_text(draw)]),
        "seed": draw.choice([None, 7]),
        "about.place": draw.choice([None, some_text(draw)]),
        "about.aims": draw.choice([None, ["Two", some_text(draw)], ["One", "x" * 120]]),
    }
    return dict(draw.sample(sorted(possible.items()), draw.randint(1, 3)))


def facts(plan):
    return {
        "players": [person.name for person in plan.people] if plan.has_names else len(plan.people),
        "title": plan.title,
        "seed": None if plan.seed == 1 else plan.seed,
        "about.place": plan.about.place or None,
        "about.aims": list(plan.about.aims) or None,
    }


def edits_keep_the_rest(path, seed):
    draw = random.Random(seed)
    keys = draw.sample(sorted(WRITTEN), draw.randint(1, 4))
    comments = (f"  # note {number} “a: #b”;" for number in range(100))
    entries = {
        key: re.sub("@", lambda _: next(comments) if draw.random() < 0.6 else "", draw.choice(WRITTEN[key]))
        for key in dict.fromkeys([*keys, "players"])
    }
    text = draw.choice(["\n", "\n\n", "\n# between\n"]).join(entries.values()) + draw.choice(["", "\n"])
    end, encoding = draw.choice(["\n", "\r\n", "\r"]), draw.choice(["utf-8", "utf-8-sig", "utf-16"])
    path.write_bytes((f"# top\n{text}").replace("\n", end).encode(encoding))
    before, changes = facts(load_plan(path)), some_changes(draw)

    edit_plan(path, changes)

    assert facts(load_plan(path)) == before | changes
    saved = path.read_bytes().decode(encoding)
    assert saved.encode(encoding) == path.read_bytes()
    assert set(re.findall("\r\n|[\r\n]", saved)) == {end}
    assert sorted(re.findall("# note .*?;", saved)) == sorted(re.findall("# note .*?;", text))
    touched = {key.partition(".")[0] for key in changes}
    places = [
        saved.index(entry.rstrip().replace("\n", end)) for key, entry in entries.items() if key not in touched
    ]
    assert places == sorted(places)


@pytest.mark.parametrize("seeds", [range(150), pytest.param(range(150, 2000), marks=pytest.mark.sweep)])
def test_any_edit_of_any_plan_keeps_the_rest(path, seeds):
    for seed in seeds:
        print(seed)
        edits_keep_the_rest(path, seed)
