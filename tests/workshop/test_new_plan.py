import datetime
from io import BytesIO

import pytest
from PIL import Image

from facilitator import Session
from facilitator.errors import InputError, OutputError
from facilitator.files.plans import load_plan
from facilitator.files.uploads import Upload
from facilitator.wording.terminal import as_text
from facilitator.workshop.new import preview_new_plan, write_new_plan

LIST = b"Name,Shoe size\nAda,36\nBo,37\nCy,38\nDee,39\nEli,40\nFlo,41\nGus,42\n"


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_any_key_can_be_given_and_the_file_reads_as_the_result_says(tmp_path):
    picture = BytesIO()
    Image.new("RGB", (2, 2)).save(picture, "png")
    choices = {
        "players": ["Ada", "No", "007", "Roux, Inès", "#5", {"name": "Flo", "stays": True}],
        "Round minutes": 4.5,
        "about.date": datetime.date(2026, 7, 14),
        "slides": [{"title": "Ours: “a", "picture": Upload("office.png", picture.getvalue())}],
        "tables": None,
    }
    new = write_new_plan(tmp_path / "plan.yaml", choices)
    assert load_plan(new.path) == new.plan
    assert [person.name for person in new.plan.people] == ["Ada", "No", "007", "Roux, Inès", "#5", "Flo"]
    assert (new.plan.round_minutes, new.plan.about.date) == (4.5, "2026-07-14")
    assert new.uploads == (tmp_path / "office.png",)


def test_an_upload_is_kept_beside_the_plan_and_never_over_another_file(tmp_path):
    (tmp_path / "class.csv").write_text("mine")
    first = write_new_plan(tmp_path / "a.yaml", {"roster": Upload("class.csv", LIST)})
    second = write_new_plan(tmp_path / "b.yaml", {"roster": Upload("class.csv", LIST)})
    assert first.uploads == second.uploads == (tmp_path / "class (2).csv",)
    assert (tmp_path / "class.csv").read_text() == "mine"
    assert len(load_plan(first.path).people) == 7
    account = " ".join(map(as_text, first.account))
    assert "7 people" in account
    assert "Shoe size" in account


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("C:\\fakepath\\7b: list?.csv", "7b- list-.csv"),
        ("../../list.csv", "list.csv"),
        ("plan.session", "plan.session.txt"),
        ("con.csv", "upload con.csv"),
        ("", "upload.txt"),
        ("名" * 300 + ".csv", "名" * 50 + ".csv"),
    ],
)
def test_an_upload_gets_a_name_that_every_system_allows(tmp_path, sent, kept):
    new = write_new_plan(tmp_path / "plan.yaml", {"roster": Upload(sent, LIST)})
    assert names_in(tmp_path) == sorted([kept, "plan.yaml"])
    assert len(load_plan(new.path).people) == 7


def test_a_preview_and_a_refusal_leave_nothing_behind(tmp_path):
    path, roster = tmp_path / "deep/plan.yaml", Upload("class.csv", LIST)
    assert len(preview_new_plan(path, {"roster": roster}).plan.people) == 7
    with pytest.raises(InputError) as caught:
        write_new_plan(path, {"roster": roster, "paper": "a5"})
    assert (caught.value.key, caught.value.place) == ("paper", "paper")
    assert names_in(tmp_path) == []


def test_an_upload_is_taken_back_if_the_plan_cannot_be_saved(tmp_path):
    with pytest.raises(OutputError, match="cannot be saved"):
        write_new_plan(tmp_path / ("x" * 300 + ".yaml"), {"roster": Upload("class.csv", LIST)})
    assert names_in(tmp_path) == []


def test_the_library_finds_a_roster_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_bytes(LIST)
    session = Session.new("plans/monday.yaml", players=12)
    assert session.roster() == ()
    assert 'roster: "../class.csv"' in session.edit(players=None, roster="class.csv").text
    assert "7 people" in session.roster()[0]
    assert session.check().players == 7
