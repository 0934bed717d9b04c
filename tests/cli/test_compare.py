import shutil
from zipfile import ZipFile

import pytest

from facilitator import Session
from facilitator.workshop.groups import put_away
from facilitator.workshop.rehearsal import rehearse
from tests.debrief.small_session import recorded
from tests.printing.paper import needs_pdfs, whole_text
from tests.report.outputs import workshop


def groups(folder, *names, plan="players: 8"):
    folder.mkdir(exist_ok=True)
    shop, records = workshop(folder, plan), []
    for rounds, name in enumerate(names, 1):
        rehearse(shop, rounds)
        records.append(put_away(shop, name).record)
    return records


def named(cli, records=""):
    return [(session["name"], session["rounds"]) for session in cli.json(f"compare {records}")["sessions"]]


def test_groups_are_oldest_first_and_never_share_a_name(cli):
    first, second, third, _ = groups(cli.folder, "Zoo", "", "Zoo", "Zoo (1)")
    assert named(cli) == [("Zoo (2)", 1), ("Group 2", 2), ("Zoo (3)", 3), ("Zoo (1)", 4)]
    assert named(cli, f"{third.name} {second.name} {third}") == [("Group 2", 2), ("Zoo", 3)]
    assert "only one group" in cli.ok(f"compare {first.name}")


@needs_pdfs
def test_records_from_elsewhere_need_no_plan_and_are_not_changed(cli):
    (cli.folder / "a/own").mkdir(parents=True)
    [ours] = groups(cli.folder / "a", "Leeds", plan="players: 8\ntemplates: own")
    [theirs] = groups(cli.folder / "b", "", plan="players: 12\naudience: youth\ntemplates: ../a/own")
    copies = [
        shutil.copy(ours, cli.folder / "leeds.session"),
        shutil.copy(theirs, cli.folder / "porto.session"),
    ]
    before = [path.read_bytes() for path in copies]
    sessions = cli.json("compare leeds.session porto.session --out both")["sessions"]
    assert {(session["name"], session["players"]) for session in sessions} == {("Leeds", 8), ("porto", 12)}
    text = whole_text(cli.folder / "both/compare.pdf")
    assert "not all planned alike" in text
    assert "The numbers cannot say." in text
    assert [path.read_bytes() for path in copies] == before


def test_no_players_name_is_compared(cli):
    recorded(cli, more="title: With Ms Rossi")
    assert "Okafor" not in cli.ok("compare --json")
    assert "Rossi" not in Session("plan.yaml").compare(html=True)[0].read_text("utf-8")


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ("", "no group with recorded play or answers"),
        ("lost.session", "no record of this name"),
        ("scores.csv", "not a session's record"),
        (".", "not a session's record"),
        ("plan.yaml", "neither play nor answers"),
        ("zip.session", "zip.session"),
    ],
)
def test_what_cannot_be_compared_is_refused(cli, records, cause):
    cli.plan("players: 8")
    with ZipFile(cli.folder / "zip.session", "w") as archive:
        archive.writestr("note.txt", "not a record" * 100)
    assert cause in cli.refused(f"compare {records}")
    assert not (cli.folder / "output").exists()
