"""`Session` does what the commands do. docs/reference/library.md has the plain flow."""

import dataclasses
import json
import subprocess
import sys
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest

from facilitator import FacilitatorError, Session
from facilitator.cli.app import COMMANDS

NO_SESSION = {"open", "demo", "try", "roster", "rules", "translate", "doctor"}


@pytest.fixture
def session(cli):
    cli.plan("players: [Ada, Ben, Cleo, Dov, Eli, Fay, Gus, Hal, Ida, Jon, Kim, Lou]")
    return Session(cli.folder / "plan.yaml")


def as_json(value):
    return json.loads(json.dumps(value, default=vars))


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - NO_SESSION))
def test_every_command_on_a_session_is_a_method(name):
    assert callable(getattr(Session, name))


def test_the_methods_leave_the_record_that_the_commands_leave(cli, session):
    cli.plan((cli.folder / "plan.yaml").read_text("utf-8"), "typed.yaml")
    steps = {
        "start --absent Lou --observer 11": lambda: session.start("Lou", observers=11),
        "score 1 Ada=5 2=3 3=3 4=? ": lambda: session.score(1, {"Ada": 5, 2: 3, 3: 3, 4: None}),
        "score 1 1=5 2=3 3=3 4=0 --tiebreak 3": lambda: session.score(
            1, {1: 5, 2: 3, 3: 3, 4: 0}, tiebreak=3
        ),
        "judge 7H AH --table 1 --by 1,2 --taken 2": lambda: session.judge("7H AH", 1, by=[1, 2], taken=2),
        "rotate --force": lambda: session.rotate(force=True),
        "join Sam --table 2 --home 1 --stays": lambda: session.join("Sam", table=2, home=1, stays=True),
        "stay Sam --off": lambda: session.stay("Sam", off=True),
        "move Sam 3": lambda: session.move("Sam", 3),
        "observe Dov": lambda: session.observe("Dov"),
        "leave 5 --round 1": lambda: session.leave(5, round=1),
        "close 1": lambda: session.close(1),
        "undo": session.undo,
        "note Quiet --table 2": lambda: session.note("Quiet", table=2),
        "finish --keep-round": lambda: session.finish(keep_round=True),
    }
    for line, method in steps.items():
        printed, outcome = cli.ok(f"{line} -p typed.yaml"), method()
        assert all(warning.splitlines()[0] in printed for warning in outcome.warnings)
        assert as_json(session.status()) == cli.json("status -p typed.yaml"), line
    assert [entry.text for entry in session.log()] == [
        e["text"] for e in cli.json("log -p typed.yaml")["events"]
    ]


def test_a_ruling_has_the_fields_of_the_json(cli, session):
    session.start()
    session.rotate(force=True)
    ruling = as_json(session.judge(["7H", "AH", "2D"], table=2, dry_run=True))
    expected = cli.json("judge 7H AH 2D --table 2 --dry-run")
    views = zip(ruling.pop("views"), expected.pop("views"), strict=True)
    assert ruling.items() >= expected.items()
    assert all(ours.items() >= theirs.items() for ours, theirs in views)


def test_a_result_is_frozen_and_cannot_reach_into_the_session(session):
    session.start()
    session.score(1, {1: 4, 2: 3, 3: 2, 4: 1})
    status = session.status()
    with pytest.raises(dataclasses.FrozenInstanceError):
        status.round = 9
    status.tables[0].scores[1] = 99
    assert session.status().tables[0].scores[1] == 4


@pytest.mark.parametrize("points", [-1, 2.5, "many", True])
def test_a_score_that_is_none_is_refused(session, points):
    session.start()
    with pytest.raises(FacilitatorError, match="is not a score"):
        session.score(1, {1: points, 2: 3, 3: 2, 4: 1})
    assert len(session.log()) == 1


def test_every_way_to_the_report_hides_someone_whose_joining_was_undone(cli, session):
    session.start()
    session.score(1, {1: 4, 2: 3, 3: 2, 4: 1})
    session.join("Zebedee")
    session.undo()
    session.note("Zebedee waved at Ada")
    (page,) = session.write("report", html=True, out="pages")
    assert "[a player] waved at" in page.read_text("utf-8")
    assert "Zebedee" not in page.read_text("utf-8")
    assert "Zebedee waved at Ada" in session.write("report", html=True, names=True)[0].read_text("utf-8")


def test_an_unknown_document_is_refused_before_any_is_written(cli, session):
    with pytest.raises(FacilitatorError, match="“poster”"):
        session.write("report", "poster")
    assert not (cli.folder / "output").exists()


def test_the_pages_are_served_for_the_length_of_a_block(session):
    fetch = build_opener(ProxyHandler({})).open
    with session.serve(port=0) as links, fetch(links.projector) as reply:
        assert "Ada" in reply.read().decode()
    with pytest.raises(URLError):
        fetch(links.projector)


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, facilitator; print(*{'yaml', 'jinja2', 'flask', 'sqlite3'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
