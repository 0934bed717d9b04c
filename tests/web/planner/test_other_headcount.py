"""A group that goes on with the paper of a larger or a smaller one."""

import re

import pytest

from facilitator.printing.registry import KINDS
from facilitator.session.actions.start import start
from facilitator.workshop import Workshop
from facilitator.workshop.rounds import finish
from tests.web.planner.forms import Tab

PLAN = "?plan=plan.yaml"
PAGES = ["plan", "print", "run", "afterwards", "cards", "slips", "trick", "plans"]
ROOMS = [
    (21, 12, ""),
    (21, 6, ""),
    (12, 30, ""),
    (21, 9, "movement: mix"),
    (21, 7, "seating: mixed\nedition: five-tricks\nsuits: tiles"),
    (24, 13, "edition: four-groups\nmovement: ladder"),
    (24, 9, "partners: yes"),
]


def replanned(folder, printed, planned, more=""):
    shop = Workshop(folder / "plan.yaml")
    shop.plan_path.write_text(f"players: {printed}\n{more}")
    with shop.printing(["kit"]):
        shop.plan_path.write_text(f"players: {planned}\n{more}")
    return shop


def tables_on(folder, page):
    return int(re.search(r"players, (\d+) tables", Tab(folder, page + PLAN).text)[1])


@pytest.mark.parametrize(("printed", "planned", "more"), ROOMS)
def test_every_page_opens_and_counts_the_tables_that_play(cli, printed, planned, more):
    shop = replanned(cli.folder, printed, planned, more)
    assert tables_on(cli.folder, "plans") == tables_on(cli.folder, "print")
    assert "It has been printed" not in Tab(cli.folder, "plans").text
    seated = list(shop.change(start, as_printed=True).state.sittings())
    finish(shop, keep_round=True)
    for page in PAGES:
        assert "needs attention" not in Tab(cli.folder, page + PLAN).text
    assert tables_on(cli.folder, "plans") == tables_on(cli.folder, "print") == len(seated)
    assert f"at {len(seated)} tables" in cli.ok("check")


@pytest.mark.parametrize(("printed", "planned", "more"), [ROOMS[3], ROOMS[4]])
def test_every_document_can_be_made_with_empty_tables(tmp_path, printed, planned, more):
    shop = replanned(tmp_path, printed, planned, more)
    shop.change(start, as_printed=True)
    finish(shop, keep_round=True)
    tab = Tab(tmp_path, "print" + PLAN)
    for name in KINDS:
        response = tab.client.post(f"/make{PLAN}&document={name}&how=save")
        assert response.status_code == 200
        # A refusal is a page too, so look for the file, or for the list of several.
        assert "file" in response.json or "data-file=" in response.json["html"], name


def test_run_says_what_going_on_with_the_paper_comes_to(tmp_path):
    replanned(tmp_path, 21, 12)
    tab = Tab(tmp_path, "run" + PLAN)
    assert "5 tables on paper, 3 in the plan" in tab.told("top")
    assert "leave table 5 empty" in tab.told("top")
    assert tab.click("Go to printing").place == "print" + PLAN
