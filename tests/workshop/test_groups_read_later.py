"""Paper from a release that did not read a Country column as groups."""

from pathlib import Path

import msgspec

from facilitator.files.plans import read_plan
from facilitator.files.uploads import Upload
from facilitator.session.history.events import Printed
from facilitator.session.planning.layout import lay_out
from facilitator.workshop.outline import outline_of

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def plan_with(heading, extra=""):
    rows = (f"{name},{'Peru' if at < 4 else 'Japan'}\n" for at, name in enumerate(NAMES))
    roster = Upload("class.csv", f"Name,{heading}\n{''.join(rows)}".encode())
    return read_plan(f"roster: class.csv\n{extra}", Path("plan.yaml"), {"class.csv": roster})


def released_paper():
    stored = msgspec.json.decode(msgspec.json.encode(Printed(lay_out(plan_with("Notes")), ("pack",))))
    del stored["setup"]["plan"]["seating_stated"]
    return msgspec.json.decode(msgspec.json.encode(stored), type=Printed)


def test_the_paper_holds_and_goes_on_holding_when_more_is_printed():
    paper = released_paper()
    seats = paper.setup.seats()
    assert lay_out(plan_with("Country")).seats() != seats
    for _ in range(2):
        outline = outline_of(plan_with("Country"), paper)
        assert (outline.setup.seats(), outline.warnings) == (seats, ())
        paper = Printed(outline.setup, ("pack", "guide"))


def test_asking_for_mixed_seats_still_needs_a_reprint():
    assert outline_of(plan_with("Country", "seating: mixed"), released_paper()).contradictions


def test_groups_added_after_printing_today_still_mix_the_seats():
    assert outline_of(plan_with("Country"), Printed(lay_out(plan_with("Notes")), ("pack",))).contradictions
