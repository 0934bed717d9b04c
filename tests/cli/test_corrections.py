"""What the commands say of people who went, and of results that are in doubt."""


def start(cli):
    cli.plan("players: 8")
    cli.ok("start")


def test_someone_who_left_after_the_result_is_not_absent_from_that_round(cli):
    start(cli)
    cli.score_round()
    cli.ok("leave 8")
    cli.ok("rotate")
    past = cli.ok("status --round 1")
    assert "Player 8 = 6" in past and "Left during this round: Player 8" in past
    assert "Absent" not in past and "does not fit" not in past
    assert "Absent: Player 8" in cli.ok("status")


def test_a_doubt_stays_in_the_status_until_the_command_that_it_gives_is_typed(cli):
    start(cli)
    cli.ok("score 1 1=1212 2=2 3=3 4=4")
    assert "facilitator score 1 1=1212 2=2 3=3 4=4 --round 1" in cli.ok("status")
    assert cli.json("status")["tables"][0]["doubted"]
    cli.ok("score 1 1=1212 2=2 3=3 4=4 --round 1")
    assert "Check table" not in cli.ok("status")


def test_a_score_is_removed_a_note_is_backdated_and_a_player_is_left_unknown(cli):
    start(cli)
    cli.score_round()
    cli.ok("leave 4")
    cli.ok("score 1 --remove 4")
    assert not cli.json("status")["players"][3]["scored"]
    cli.ok("rotate")
    cli.ok("note Laughter --round 1")
    assert "Round 3" in cli.refused("note Laughter --round 3")
    lines = cli.ok("judge 7H AH --table 1 --round 1 --by ?,2").splitlines()
    assert "?" in lines[1] and "Player 2" in lines[2]
