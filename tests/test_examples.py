import pytest

from facilitator.files.plans import load_plan
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.layout import lay_out
from tests.support import ROOT

EXAMPLES = ROOT / "examples"
ROOMS = {"classroom": (23, 5, 1), "youth-exchange": (31, 7, 1), "large-hall": (180, 36, 3)}


@pytest.mark.parametrize("name", ROOMS)
def test_each_example_loads_and_fits_its_time(name):
    setup = lay_out(load_plan(EXAMPLES / f"{name}.yaml"))
    assert (len(setup.people), len(setup.tables), len(setup.circuits)) == ROOMS[name]
    assert agenda(setup).warnings == ()


def test_the_exchange_mixes_delegations_and_languages():
    setup = lay_out(load_plan(EXAMPLES / "youth-exchange.yaml"))
    assert {person.language for person in setup.plan.people} == {"es", "de", "pl", "uk", "ar"}
    for table in setup.tables:
        assert len({setup.people[player].group for player in table.players}) == len(table.players)
