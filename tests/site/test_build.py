"""What can be known of the site without npm and without building it."""

import subprocess
import sys
from importlib.metadata import packages_distributions

import pytest

from facilitator.session.planning.contrast import rounded_rate
from facilitator.session.planning.forecast import WEAK
from facilitator.session.planning.languages import LANGUAGES
from facilitator.workshop import Workshop
from scripts.site import kits
from scripts.site.downloads import PACKAGES
from tests.support import ROOT

_IMPORT_WITHOUT = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import scripts.site.assets.bridge
from facilitator.printing import documents
for module in pkgutil.iter_modules(documents.__path__):
    importlib.import_module(f"{documents.__name__}.{module.name}")
"""


def test_the_planner_and_its_documents_import_only_what_is_bundled():
    bundled = {*PACKAGES, "facilitator"}
    missing = [
        module
        for module, packages in packages_distributions().items()
        if not bundled & {package.lower().replace("_", "-") for package in packages}
    ]
    assert "weasyprint" in missing
    command = [sys.executable, "-c", _IMPORT_WITHOUT, *missing, "facilitator.cli"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_every_bundled_package_is_pinned():
    pinned = (ROOT / "constraints.txt").read_text("utf-8").lower().splitlines()
    assert set(PACKAGES) <= {line.partition("==")[0] for line in pinned}


def test_there_is_a_ready_kit_in_each_language():
    assert {kit.language for kit in kits.KITS} == set(LANGUAGES)


@pytest.mark.parametrize("players", range(kits.FEWEST, kits.MOST + 1))
def test_one_ready_kit_seats_any_group_and_every_move_is_a_clash(tmp_path, players):
    [size] = [size for size in kits.sizes() if size.fewest <= players <= size.most]
    (tmp_path / "plan.yaml").write_text(kits.Kit("en").plan, encoding="utf-8")
    setup = Workshop(tmp_path / "plan.yaml").outline().setup
    used = setup.tables[: size.tables]
    assert 3 * len(used) <= players <= sum(len(table.players) for table in used)
    for source, target in zip(used, [*used[1:], used[0]], strict=True):
        for seats in (3, 4):
            assert rounded_rate(setup.plan.edition, source.variant, target.variant, seats) >= WEAK
