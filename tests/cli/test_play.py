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


def test_a_tie_of_three_is_settled_one_winner_at_a_time_and_can_be_corrected(playing):
    playing.ok("score 1 1=2 2=2 3=2 4=0")
    playing.ok("score 2 5=4 6=3 7=2 8=1")

    def movers():
        return [move["player"] for move in playing.json("rotate --dry-run")["moves"][:2]]

    playing.ok("score 1 --tiebreak 3")
    playing.ok("score 1 --tiebreak 2")
    assert movers() == [3, 2]
    playing.ok("score 1 --tiebreak 1,3")
    assert movers() == [1, 3]


def test_a_card_that_is_handed_in_late_is_recognised(playing):
    playing.ok("rotate --force")
    assert "facilitator score 1 1=0 2=1 3=5 4=6 --round 1" in playing.refused("score 1 1=0 2=1 3=5 4=6")


def test_remedies_name_the_round_and_the_plan_that_they_are_for(cli):
    cli.plan("players: 6", "7b.yaml")
    cli.ok("start -p 7b.yaml")
    assert "facilitator close 1 -p 7b.yaml" in cli.ok("leave 1 -p 7b.yaml")
    cli.ok("rotate --force -p 7b.yaml")
    assert "move 5 1 --round 1" in cli.refused("judge 7H 2H --table 1 --round 1 --by 2,5 -p 7b.yaml")
    assert "leave 6 --round 1" in cli.refused("score 2 4=1 5=2 --round 1 -p 7b.yaml")
    cli.ok("leave 6 --round 1 -p 7b.yaml")
    cli.ok("score 2 4=1 5=2 --round 1 -p 7b.yaml")
    assert cli.json("status -p 7b.yaml")["players"][5]["table"] == 2


@pytest.mark.parametrize("line", ["score 3 9=1 10=2 11=3 12=4", "score --from cards.csv"])
def test_the_card_of_a_table_that_has_closed_is_still_taken(cli, line):
    cli.plan("players: 12")
    cli.plan("round,table,player,score\n1,3,9,1\n1,3,10,2\n1,3,11,3\n1,3,12,4\n", "cards.csv")
    cli.ok("start")
    assert "facilitator score 3 9=N" in cli.ok("close 3")
    cli.ok(line)
    status = cli.json("status")
    assert ([table["number"] for table in status["tables"]], status["players"][11]["total"]) == ([1, 2], 4)
    assert "also has a score at table 3" in cli.ok("score 1 1=4 2=3 3=2 4=1 9=1")
    assert cli.json("status")["tables"][0]["fits"]


def test_correcting_one_score_gives_the_whole_command(playing):
    playing.ok("score 1 1=4 2=33 3=2 4=1")
    assert "facilitator score 1 1=4 2=3 3=2 4=1\n" in playing.refused("score 1 2=3")
