def test_rules_need_no_plan(cli):
    ruling = cli.json("judge 7H AH 2D 5H --rules low-diamonds --holding 3=3H,9C")
    assert (ruling["winner"], ruling["card"], ruling["illegal"], ruling["unverified"]) == (3, "2D", [3], [])
    assert "unverified" in cli.ok("judge 7H AH 2D 5H --rules low-diamonds")
    assert "8H is not in this deck (A-7)" in cli.refused("judge 8H 2H --rules low-none --edition four-groups")
    assert cli.json("judge KH 2H --rules low-none --deck full")["winner"] == 1
    assert cli.run("judge 7H AH").exit_code == 2


def test_at_a_table_every_view_is_shown_and_the_dispute_is_kept(cli):
    cli.plan("players: 24")
    cli.ok("start")
    cli.score_round()
    cli.ok("rotate")
    cli.ok("join --table 2")
    ruling = cli.json("judge 7H AH 2D 5H --table 2 --dry-run")
    assert [(view["rules"], view["winner"], view["players"]) for view in ruling["views"]] == [
        ("high-none", 2, [1, 2]),
        ("low-diamonds", 3, [7, 8]),
    ]
    assert cli.json("log")["events"][-1]["kind"] == "reseated"
    output = cli.ok("judge 7H 6H 2D 5H --table 2 --by 1,2,7,8 --taken 1")
    assert "They learned no trump (here: diamonds trump)." in output
    assert "Player 25: no home rules" in output
    assert (
        cli.json("log")["events"][-1]["text"] == "Round 2, table 2: dispute over 7H 6H 2D 5H, taken with 7H"
    )
    assert len(cli.json("judge 7H AH --table 2 --round 1")["views"]) == 1


def test_rulings_speak_of_shapes_where_the_deck_has_them(cli):
    cli.plan("players: 8\nsuits: shapes")
    output = cli.ok("judge 7H 2D --table 2")
    assert "The 2 of drops wins" in output
    assert "diamond" not in output
