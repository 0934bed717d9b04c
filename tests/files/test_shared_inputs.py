import json

import pytest

from facilitator.errors import FacilitatorError
from facilitator.files.plans import load_plan
from facilitator.files.rosters import read_roster
from facilitator.session.planning.layout import lay_out
from tests.support import SHARED, needs_shared


def results(path):
    if path.parent.name == "rosters":
        return {"names": [person.name for person in read_roster(path)]}
    plan = load_plan(path)
    return {
        "names": [person.name for person in plan.people],
        "rules": [table.variant.name for table in lay_out(plan).tables],
    }


@needs_shared
@pytest.mark.parametrize("kind", ["plans", "rosters"])
def test_every_sample_gives_its_expected_result(kind):
    folder = SHARED / "inputs" / kind
    samples = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert samples
    for name, expected in samples.items():
        if "refused" not in expected:
            assert expected.items() <= results(folder / name).items(), name
            continue
        with pytest.raises(FacilitatorError) as refusal:
            results(folder / name)
        assert expected["refused"] in str(refusal.value).removeprefix(refusal.value.place), name
        if "line" in expected:
            assert refusal.value.place.endswith(f"line {expected['line']}"), name
