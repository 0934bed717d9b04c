import json

import pytest

from facilitator.errors import FacilitatorError
from facilitator.files.plans import load_plan, read_plan
from facilitator.files.rosters import read_roster
from facilitator.files.score_files import read_scores
from facilitator.session.cards.importing import import_cards
from facilitator.session.history.state import State
from facilitator.session.planning.layout import lay_out
from tests.support import SHARED, do, needs_shared


def results(path):
    if path.parent.name in ("rosters", "lists"):
        people = read_roster(path)
        return {
            f"{field}s": [getattr(person, field) for person in people]
            for field in ("name", "group", "language")
        }
    if path.parent.name == "cards":
        state = State.planned(lay_out(read_plan("players: [Ada, Ben, Cleo, Dov, Eli, Fay, Gus, Hal]", path)))
        do(state, import_cards, read_scores(path), path.name)
        return {"totals": [state.totals().get(player, 0) for player in range(1, 9)]}
    plan = load_plan(path)
    return {
        "names": [person.name for person in plan.people],
        "rules": [table.variant.name for table in lay_out(plan).tables],
    }


@needs_shared
@pytest.mark.parametrize("kind", ["inputs/plans", "inputs/rosters", "lists", "cards"])
def test_every_sample_gives_its_expected_result(kind):
    folder = SHARED / kind
    samples = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert samples
    for name, expected in samples.items():
        if "refused" not in expected:
            assert expected.items() <= results(folder / name).items(), name
            continue
        with pytest.raises(FacilitatorError) as refusal:
            results(folder / name)
        assert expected["refused"].lower() in str(refusal.value).removeprefix(refusal.value.place).lower(), (
            name
        )
        if "line" in expected:
            assert refusal.value.place.endswith(f"line {expected['line']}"), name
