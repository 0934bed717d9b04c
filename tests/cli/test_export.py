import csv
import json

import pytest

from facilitator.files.exports import csv_file
from facilitator.files.sheets import unguarded
from facilitator.session.actions import people, rotation
from facilitator.workshop import Workshop
from tests.debrief.small_session import STEPS, recorded, result


def rows(cli, name):
    with (cli.folder / "output/plan" / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_scores_have_a_row_for_each_known_seat(cli):
    recorded(cli)
    cli.ok("export")
    found = rows(cli, "scores.csv")
    assert found[:2] == [
        ["round", "table", "player", "name", "score", "home"],
        ["1", "1", "1", "Ada Okafor", "5", "1"],
    ]
    assert len(found) == 1 + 12 + 13 + 12
    assert ["1", "2", "8", "'=1+1", "0", "2"] in found
    assert ["2", "1", "13", "Quentin Late", "0", "none"] in found
    assert ["3", "3", "1", "Ada Okafor", "", "1"] in found
    assert (cli.folder / "output/plan/scores.csv").read_bytes().startswith(b"\xef\xbb\xbfround,")


def test_moves_and_disputes(cli):
    recorded(cli)
    cli.ok("export")
    moves = rows(cli, "moves.csv")
    assert len(moves) == 1 + 11
    assert moves[1][:8] == ["2", "1", "Ada Okafor", "1", "2", "high-none", "low-diamonds", "no"]
    assert all(move[8] for move in moves)
    assert [row[3:] for row in rows(cli, "disputes.csv")[1:]] == [
        ["7H AH 2D 5H", "5 1 8 2", "low-diamonds", "yes", "5 8", "3", "2D", "", "3", "2", "no"],
        ["7H AH 2D 5H", "5 1 8 2", "high-none", "no", "1 2", "2", "AH", "", "3", "2", "yes"],
    ]


def test_the_json_has_the_session_and_none_of_its_secrets(cli):
    shop = recorded(cli)
    shop.update_setting("link", lambda _: "a-secret-link")
    cli.ok("export")
    text = (cli.folder / "output/plan/session.json").read_text("utf-8")
    codes = [table.code for table in shop.state().setup.tables]
    assert all(codes)
    assert not any(secret in text for secret in [*codes, "a-secret-link"])
    data = json.loads(text)
    assert data["figures"] == cli.json("report --names")
    assert data["players"][3]["rounds"][2] == {"presence": "absent", "table": None, "score": None}
    assert (data["corrections"][0]["before"]["8"], data["corrections"][0]["after"]["8"]) == (1, 0)
    assert len(data["log"]) == len(STEPS)


SESSIONS = {
    "a correction, a latecomer and a leaver": STEPS,
    "in mid-round": STEPS[:9],
    "a latecomer without a score": [*STEPS[:8], result(1, "3=4 4=3 11=2 12=1"), *STEPS[9:11]],
    "an unknown score": [*STEPS[:3], result(3, "9=0 10=? 11=4 12=5")],
    "guessed seats": [*STEPS[:3], lambda state: rotation.rotate(state, force=True)],
    "gone after the result": [*STEPS[:4], lambda state: people.leave(state, "2")],
    "gone with an unknown score": [
        *STEPS[:3],
        result(3, "9=0 10=? 11=4 12=5"),
        lambda state: people.leave(state, "10"),
    ],
    "moved after the result": [*STEPS[:4], lambda state: people.move(state, "2", 3)],
    "a closed table": [*STEPS[:4], lambda state: people.close(state, 3)],
}


@pytest.mark.parametrize("steps", SESSIONS.values(), ids=SESSIONS)
def test_scores_are_read_back_into_their_own_record_and_a_fresh_one(cli, steps):
    before = recorded(cli, steps).entries()
    cli.ok("export")
    cli.ok("score --from output/plan/scores.csv")
    assert Workshop(cli.folder / "plan.yaml").entries() == before
    cli.plan((cli.folder / "plan.yaml").read_text("utf-8"), "fresh.yaml")
    cli.ok("score --from output/plan/scores.csv -p fresh.yaml")
    own, fresh = cli.json("report --names"), cli.json("report --names -p fresh.yaml")
    # The file holds no dispute, and no guessed seat.
    unlike = {"disputes"} | ({"assumed_moves", "outnumbered"} if own["assumed_moves"] else set())
    assert {key for key in own if own[key] != fresh[key]} <= unlike


def test_a_second_score_in_one_round_is_kept_as_a_comment(cli):
    steps = [*STEPS[:2], lambda state: people.move(state, "2", 2), result(2, "2=3 5=2 6=6 7=3 8=1")]
    before = recorded(cli, steps).entries()
    assert "second score in round 1, at table 1" in cli.ok("export")
    assert [row[:2] + row[4:5] for row in rows(cli, "scores.csv") if row[2] == "2"] == [
        ["# 1", "1", "4"],
        ["1", "2", "3"],
    ]
    cli.ok("score --from output/plan/scores.csv")
    assert Workshop(cli.folder / "plan.yaml").entries() == before


def test_with_no_record_there_are_only_headings(cli):
    cli.plan("players: 12")
    assert "No play is recorded" in cli.ok("export")
    assert len(rows(cli, "scores.csv")) == 1


@pytest.mark.parametrize("name", ["=1+1", "+49", "-Bo", "@home", '=HYPERLINK("x","y")'])
def test_a_formula_stays_text(name):
    _, [cell] = csv.reader(csv_file(["name"], [[name]]).decode("utf-8-sig").splitlines())
    assert cell == f"'{name}"
    assert unguarded(cell) == name
