import subprocess
import sys

import pytest

from facilitator.cli.app import COMMANDS


@pytest.fixture
def playing(cli):
    cli.plan("players: [Ada Okafor, Zoë, '[bold]Bo', 'Lind, Søren', Ed, Flo, Gus, Hal]")
    cli.ok("start")
    return cli


def test_help_groups_the_commands_and_gives_each_an_example(cli):
    text = cli.ok("--help", env={"COLUMNS": "200"})
    assert (
        text.index("Before the session") < text.index("During the session") < text.index("After the session")
    )
    assert all(f"facilitator {name}" in text for name in COMMANDS)
    assert cli.ok("--version").startswith("facilitator 0.")


def test_score_echoes_names_and_numbers(playing):
    output = playing.ok("score 1 ada=3 ZOE=0 3=1 'lind, s=2'")
    assert "Ada Okafor (1) = 3, Zoë (2) = 0, [bold]Bo (3) = 1, Lind, Søren (4) = 2" in output
    table = playing.json("status")["tables"][0]
    assert (table["players"], table["scores"]) == ([1, 2, 3, 4], {"1": 3, "2": 0, "3": 1, "4": 2})


def test_rotate_lists_who_goes_where_and_why(playing):
    playing.score_round()
    preview = playing.json("rotate --dry-run")
    assert playing.json("status")["round"] == 1
    assert preview == playing.json("rotate")
    assert preview["round"] == 2
    assert preview["moves"][0] == {
        "player": 1,
        "from": 1,
        "to": 2,
        "reason": "most tricks (9)",
        "assumed": False,
    }
    assert playing.json("status --round 1")["players"][0]["table"] == 1
    assert playing.json("status")["players"][0].items() >= {"home": 1, "table": 2, "total": 9}.items()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score 9 1=1", "no table 9"),
        ("score 1 1=-1 2=1 3=1 4=1", "not a score"),
        ("score 1 1=x 2=1 3=1 4=1", "not a score"),
        ("score 1 3 2 1 0", "WHO=N"),
        ("score 1 1=1 2=1 3=1 4=1 --round 2", "no round 2"),
        ("score 1 1=4 2=3 3=2 4=1 --tiebreak 1", "not in a tie"),
        ("score", "no terminal"),
        ("score --from nothing.csv", "nothing.csv"),
        ("rotate", "tables 1 and 2"),
        ("rotate --circuit 2", "no circuit 2"),
        ("leave Nobody", "no player “Nobody”"),
        ("move 1 1", "already sits"),
        ("join 1", "already sits"),
        ("join " + "x" * 101, "101 characters"),
        ("judge 7H 7H --table 1", "7H is there twice"),
        ("judge 7H KH --table 1", "KH is not in this deck"),
        ("judge 7H 2H --table 1 --by 1,5", "facilitator move 5 1"),
        ("judge 7H 2H --table 1 --taken 3", "position 3"),
        ("note ' '", "empty"),
        ("undo 7", "no change 7"),
        ("status --round 4", "Round 4"),
        ("start", "facilitator again"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(playing, line, message):
    before = (playing.folder / "plan.session").read_bytes()
    assert message in playing.refused(line)
    assert (playing.folder / "plan.session").read_bytes() == before


def test_a_refusal_before_the_start_leaves_no_record(cli):
    cli.plan("players: 8")
    cli.refused("start --absent 1,2,3")
    cli.refused("score 1 1=1")
    assert [path.name for path in cli.folder.iterdir()] == ["plan.yaml"]


def test_the_plan_can_be_named_by_flag_or_environment(cli):
    cli.plan("players: 8", "class.yaml")
    assert "facilitator score -p class.yaml" in cli.ok("start -p class.yaml")
    assert (cli.folder / "class.session").exists()
    assert "-p class" not in cli.ok("status", env={"FACILITATOR_PLAN": "class.yaml"})


def test_commands_during_play_import_nothing_heavy(playing):
    script = """
import sys
from facilitator.cli.app import app_for
for line in ("score 1 1=4 2=3 3=2 4=1", "status", "rotate --force", "judge 7H AH --table 1"):
    app_for(line.split())(line.split(), standalone_mode=False)
sys.exit(", ".join({"weasyprint", "jinja2", "flask", "yaml", "babel"} & sys.modules.keys()) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
