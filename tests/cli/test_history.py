import pytest


@pytest.fixture
def scored(cli):
    """Changes 1 to 3: the start, and two results."""
    cli.plan("players: 8")
    cli.ok("start")
    cli.score_round()
    return cli


def test_undo_can_be_repeated_and_is_itself_in_the_log(scored):
    before = scored.json("status")
    scored.ok("rotate")
    assert "Rotated into round 2" in scored.ok("undo")
    assert scored.json("status") == before
    for _ in range(3):
        scored.ok("undo")
    assert scored.json("status")["phase"] == "planned"
    assert "nothing to undo" in scored.refused("undo")
    assert [(e["kind"], e["undone"]) for e in scored.json("log")["events"][3:5]] == [
        ("rotated", True),
        ("undone", False),
    ]
    scored.ok("start --absent 1")


def test_a_named_change_is_undone_while_others_enter_scores(scored):
    scored.ok("undo 2")
    assert [table["scores"] is None for table in scored.json("status")["tables"]] == [True, False]
    assert "already undone" in scored.refused("undo 2")


@pytest.mark.parametrize(
    ("lines", "number"),
    [
        ([], 1),
        (["rotate"], 2),
        (["rotate", "score 1 3=1 4=1 5=1 6=2"], 4),
        (["rotate", "finish"], 4),
        (["join", "move 9 2"], 4),
        (["leave 1", "score 1 2=1 3=2 4=3"], 4),
    ],
)
def test_undo_is_refused_where_later_changes_depend_on_it(scored, lines, number):
    for line in lines:
        scored.ok(line)
    assert "cannot be undone" in scored.refused(f"undo {number}")


def test_a_correction_shows_in_the_log(scored):
    scored.ok("rotate")
    scored.ok("score 1 1=0 2=8 3=7 4=6 --round 1")
    assert scored.json("log")["events"][-1]["text"].startswith("Correction. Round 1, table 1: Player 1 = 0")


def test_again_keeps_the_old_record_whole(scored):
    before = scored.json("status")
    for _ in range(2):
        scored.ok("again")
        assert scored.json("status")["phase"] == "planned"
        scored.ok("start")
    kept = sorted(scored.folder.glob("plan-*.session"), key=lambda path: len(path.name))
    assert len(kept) == 2
    assert scored.json(f"status -p {kept[0].name}") == before


def test_score_cards_are_read_once_or_not_at_all(cli):
    cli.plan("players: 6")
    cli.plan("round,table,player,score\n1,1,1,3\n1,1,2,0\n1,1,3,\n", "a.csv")
    cli.plan("round,table,player,score\n1,2,4,3\n1,2,1,0\n", "b.csv")
    cli.ok("score --from a.csv")
    assert "Nothing changed" in cli.ok("score --from a.csv")
    message = cli.refused("score --from b.csv")
    assert "b.csv, line 3" in message
    assert "a.csv, line 2" in message
    assert [table["scores"] for table in cli.json("status")["tables"]] == [{"1": 3, "2": 0, "3": None}, None]


def test_a_corrected_file_is_told_how_to_replace_its_first_reading(cli):
    cli.plan("players: 6")
    cli.plan("round,table,player,score\n1,1,1,33\n", "a.csv")
    cli.ok("score --from a.csv")
    cli.plan("round,table,player,score\n1,1,1,3\n", "a.csv")
    assert "a.csv was read in before, as change 1" in cli.refused("score --from a.csv")
    cli.ok("undo 1")
    cli.ok("score --from a.csv")
    assert cli.json("status")["players"][0]["total"] == 3
