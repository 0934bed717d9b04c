"""The first release made the record in six-rounds/ by printing its plan, and `check` gave that agenda."""

import json
import re
import shutil
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("six-rounds")


@pytest.fixture
def printed(cli):
    shutil.copytree(RELEASED, cli.folder, dirs_exist_ok=True)
    return cli


def rounds_in_the_guide(cli, options=""):
    cli.ok(f"print --only guide --html {options}")
    page = (cli.folder / "output" / "plan" / "guide.html").read_text("utf-8")
    return int(re.search(r"Nobody moves after round (\d)", page)[1])


def test_its_agenda_holds_to_the_minute_through_a_reprint_play_and_the_next_group(printed):
    on_paper = json.loads((RELEASED / "agenda.json").read_text("utf-8"))
    assert printed.json("check")["agenda"] == on_paper
    assert "keeps the 6 rounds that are on your paper" in printed.ok("check")
    assert rounds_in_the_guide(printed) == 6
    assert "changed" not in printed.ok("start")
    assert printed.json("check")["agenda"] == on_paper
    assert "for 36 minutes" in printed.ok("debrief --html")
    printed.ok("again")
    assert printed.json("check")["agenda"] == on_paper


def test_the_same_plan_printed_afresh_has_four_rounds(printed):
    assert rounds_in_the_guide(printed, "--fresh") == 4
    assert "on your paper" not in printed.ok("check")
