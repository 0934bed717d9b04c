"""Every command, in every phase, gives a result or a refusal with a remedy."""

import pytest

from facilitator.cli.app import COMMANDS

ANY = {"no plan", "planned", "playing", "finished"}
WITH_PLAN = ANY - {"no plan"}
WORKS_IN = {
    "new other.yaml --players 8": ANY,
    "roster names.txt": ANY,
    "rules": ANY,
    "doctor": ANY,
    "translate nl": ANY,
    "judge 7H AH --rules high-none": ANY,
    "check": WITH_PLAN,
    "print --only tickets --html": WITH_PLAN,
    "status": WITH_PLAN,
    "judge 7H AH --table 1": WITH_PLAN,
    "note hello": WITH_PLAN,
    "log": WITH_PLAN,
    "score --from cards.csv": WITH_PLAN,
    "debrief": WITH_PLAN,
    "report --json": WITH_PLAN,
    "export": WITH_PLAN,
    "answers": WITH_PLAN,
    "compare --json": {"playing", "finished"},
    "start": {"planned"},
    "score 1 1=4 2=3 3=2 4=1": {"playing", "finished"},
    "move 1 2 --round 1": {"playing", "finished"},
    "undo": {"playing", "finished"},
    "again": {"playing", "finished"},
    "rotate": {"playing"},
    "join": {"playing"},
    "leave 1": {"playing"},
    "move 1 2": {"playing"},
    "observe 1": {"playing"},
    "stay 1": {"playing"},
    "close 1": {"playing"},
    "finish": {"playing"},
}


def test_the_table_above_has_every_command():
    # `demo` reads no plan, and the others never return: each has tests of its own.
    assert {line.split()[0] for line in WORKS_IN} == COMMANDS.keys() - {"demo", "serve", "open", "try"}


@pytest.mark.parametrize("phase", sorted(ANY))
@pytest.mark.parametrize("line", WORKS_IN)
def test_command_in_phase(cli, line, phase):
    cli.plan("Ada\nBo\n", "names.txt")
    cli.plan("round,table,player,score\n1,1,1,9\n", "cards.csv")
    if phase != "no plan":
        cli.plan("players: 8")
    if phase in ("playing", "finished"):
        cli.ok("start")
        cli.score_round()
    if phase == "finished":
        cli.ok("finish")
    if phase in WORKS_IN[line]:
        assert "Next: " in cli.ok(line)
    else:
        assert "facilitator " in cli.refused(line)
