"""What users stored must open whole. Add a folder for a new format; never write an old one again."""

import json
import shutil
from pathlib import Path

import pytest

from facilitator.record.codec import KINDS
from facilitator.record.log import FORMAT_VERSION

VERSIONS = range(1, FORMAT_VERSION + 1)


def holds(actual, expected):
    """Later versions may add fields."""
    if isinstance(expected, dict):
        return all(key in actual and holds(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


@pytest.fixture(params=VERSIONS)
def stored(request, cli, monkeypatch):
    shutil.copytree(Path(__file__).parent / f"format-{request.param}", cli.folder, dirs_exist_ok=True)
    monkeypatch.setenv("FACILITATOR_PLAN", "sample.yaml")
    return request.param


def test_a_stored_session_gives_the_same_answers(cli, stored):
    for line, expected in json.loads((cli.folder / "expected.json").read_text("utf-8")).items():
        assert holds(cli.json(line), expected), line
    if stored == FORMAT_VERSION:
        assert {event["kind"] for event in cli.json("log")["events"]} == KINDS.keys()


def test_a_stored_plan_and_session_can_still_be_worked_with(cli, stored):
    assert "do not count" not in cli.ok("check")
    cli.ok("score 2 6=1 7=9 8=7 --round 1")
    assert cli.json("status")["players"][5]["total"] == 1
    cli.ok("report")
    assert list(cli.folder.glob("output/sample/report.*"))
