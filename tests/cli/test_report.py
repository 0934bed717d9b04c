import json
import re
from html import unescape

import pytest

from facilitator.session.names import fold
from facilitator.workshop import Workshop
from tests.debrief.small_session import NAMES, STEPS, recorded
from tests.printing.paper import metadata, needs_pdfs, texts


def test_the_json_has_the_fixed_fields_and_writes_no_file(cli):
    recorded(cli)
    found = cli.json("report")
    assert {key: found[key] for key in ("players", "rounds", "moves", "visited", "disputes", "missing")} == {
        "players": 13,
        "rounds": 3,
        "moves": 11,
        "visited": 10,
        "disputes": 1,
        "missing": [{"round": 3, "table": 3}],
    }
    assert "Okafor" not in json.dumps(found)
    assert cli.json("report --names")["standings"][0]["name"] == "Ada Okafor"
    assert not (cli.folder / "output").exists()


@needs_pdfs
def test_no_name_is_in_either_file(cli):
    recorded(cli, more="title: With Ms Rossi")
    said = cli.ok("report")
    pdf = cli.folder / "output/plan/report.pdf"
    pages = texts(pdf)
    html = re.sub(r"base64,[^)]*", "", (cli.folder / "output/plan/report.html").read_text("utf-8"))
    parts = {part for name in [*NAMES, "Quentin", "小明"] for part in re.findall(r"\w{3,}|小明", fold(name))}
    for text in (" ".join([*pages, *metadata(pdf)]), unescape(html)):
        assert parts.isdisjoint(re.findall(r"\w+", fold(text)))
        assert "Player 1 laughed at Player 2, and [a player] drew for Player 4." in text
    assert "--names" in said
    assert "left out" not in said
    for heading in ("The activity", "Who took part", "What stood out", "Thiagarajan"):
        assert heading in pages[0]
    assert "Round 1, table 2: Player 8 from 1 to 0." in " ".join(pages)
    assert not re.search(r"(src|href)=|url\((?!data:)", html)


def test_names_are_shown_on_request_and_stay_text(cli):
    recorded(cli)
    cli.ok("report --names --out sent")
    html = (cli.folder / "sent/report.html").read_text("utf-8")
    assert "ADA laughed at nunez" in html
    assert "&lt;b&gt;Bo&lt;/b&gt;" in html
    assert "<b>Bo" not in html
    day = Workshop(cli.folder / "plan.yaml").entries()[0].time
    assert re.search(rf"Quick Tricks, {int(day[8:10])} \w+ {day[:4]}", html)


@pytest.mark.parametrize(
    ("steps", "notice"), [([], "This report describes the plan."), (STEPS[:10], "Play was still in round 2")]
)
@needs_pdfs
def test_the_first_page_says_what_is_not_known_and_fits_letter_paper(cli, steps, notice):
    recorded(cli, steps, more="paper: letter")
    cli.ok("report")
    pages = texts(cli.folder / "output/plan/report.pdf")
    assert notice in pages[0]
    assert "Thiagarajan" in pages[0]
    assert (cli.folder / "plan.session").exists() == bool(steps)


def test_without_a_plan_it_refuses(cli):
    assert "plan.yaml" in cli.refused("report")


def test_a_few_cards_are_not_taken_for_the_whole_room(cli):
    cli.plan("players: 12")
    cli.plan("round,table,player,score\n1,1,1,3\n1,1,2,0\n1,1,3,1\n1,1,4,2", "cards.csv")
    cli.ok("score --from cards.csv")
    cli.ok("report")
    page = (cli.folder / "output/plan/report.html").read_text("utf-8")
    assert "At least 4 of the 12 planned played" in page
    assert "<b>4+</b>of 12 players" in page
