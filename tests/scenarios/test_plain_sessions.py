import pytest

from tests.printing.paper import texts, whole_text


@pytest.mark.parametrize(
    ("plan", "players", "moves"), [("players: 24", 24, 24), ("edition: four-groups\nplayers: 18", 18, 12)]
)
def test_from_plan_to_report(cli, plan, players, moves):
    cli.plan(plan)
    out = cli.folder / "output" / "plan"
    cli.ok("print")
    assert len(texts(out / "rule-sheets.pdf")) == players
    cli.ok("start")
    for number in (1, 2, 3):
        if number > 1:
            assert cli.json("rotate")["round"] == number
        cli.score_round()
    assert len(cli.json("judge 7H AH 2D 5C --table 2 --taken 2")["views"]) > 1
    for line in ("finish", "debrief", "report"):
        cli.ok(line)
    figures = {"players": players, "rounds": 3, "moves": moves, "disputes": 1, "missing": []}
    assert cli.json("report").items() >= figures.items()
    assert "Played at table 2 in round 3" in whole_text(out / "debrief.pdf")
    assert "Round 3, table 2" in whole_text(out / "report.pdf")
