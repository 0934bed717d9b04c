"""What can be known of the site without npm and without building it."""

import subprocess
import sys
from datetime import date
from gettext import NullTranslations
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from babel import Locale, localedata

from facilitator.session.planning.contrast import rounded_rate
from facilitator.session.planning.forecast import WEAK
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import LOCALES
from facilitator.wording.po_files import read_built_in
from facilitator.wording.voice import Voice, voice
from facilitator.workshop import Workshop
from scripts.site import kits, render
from scripts.site.assets.bridge import unpack
from scripts.site.downloads import PACKAGES
from scripts.site.payload import catalogues, cut_down
from tests.pseudo import faults_of_page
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


@pytest.mark.sweep
def test_the_bundled_catalogues_have_every_sentence(tmp_path):
    (tmp_path / "catalogues.xz").write_bytes(catalogues())
    unpack(tmp_path / "catalogues.xz")
    for path in LOCALES.rglob("*.po"):
        assert read_built_in(tmp_path / path.relative_to(ROOT))._catalog == read_built_in(path)._catalog


def test_every_bundled_package_is_pinned():
    pinned = (ROOT / "constraints.txt").read_text("utf-8").lower().splitlines()
    assert set(PACKAGES) <= {line.partition("==")[0] for line in pinned}


def test_there_is_a_ready_kit_in_each_language_with_her_pages_in_it_too(tmp_path):
    assert {kit.language for kit in kits.KITS} == set(LANGUAGES)
    (tmp_path / "plan.yaml").write_text(kits.Kit("ar").plan, encoding="utf-8")
    assert Workshop(tmp_path / "plan.yaml").plan().facilitator_language == "ar"


def test_the_sites_own_pages_have_no_untranslated_or_glued_text(pseudo):
    t, natives = voice(pseudo), [language.native for language in LANGUAGES.values()]
    assert not faults_of_page(kits.index(kits.KITS, t).decode(), natives)
    blank = dict.fromkeys(("policy", "icon", "styles", "notices", "scripts", "worker"), "")
    around = render("index.html", voices=[t], first_pages={pseudo: ""}, packed={}, **blank).decode()
    assert not faults_of_page(around.partition("<body>")[2])


@pytest.mark.parametrize("code", [*LANGUAGES, "nl", "th"])
def test_a_voice_writes_the_same_with_the_locale_data_that_is_bundled(monkeypatch, tmp_path, code):
    def written():
        monkeypatch.setattr(localedata, "_cache", {})
        t = Voice(code, NullTranslations())
        lists = [t.listed("abc"), t.either("ab"), *map(t.language, LANGUAGES)]
        lists += [Locale(code).territories["PL"]] if code in LANGUAGES else []
        return [*lists, t.number(12345.6), t.number(2, 1), t.percent(0.4), t.date(date(2026, 7, 14))]

    whole, find = written(), localedata.resolve_locale_filename
    (cut := tmp_path / "cut.dat").write_bytes(cut_down(Path(find(code)).read_bytes()))
    monkeypatch.setattr(
        localedata, "resolve_locale_filename", lambda name: cut if name == code else find(name)
    )
    assert written() == whole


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
