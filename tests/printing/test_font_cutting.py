import tomllib
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

from facilitator.printing import font_cutting
from facilitator.printing.fonts import font_file, font_for
from tests.support import ROOT


@pytest.fixture(params=["HarfBuzz", "fontTools"])
def either_cutter(request, monkeypatch):
    if request.param == "fontTools":
        monkeypatch.setattr(font_cutting, "uharfbuzz", None)


def test_a_cut_font_keeps_its_letters_their_joined_forms_and_even_digits(either_cutter):
    cut = font_for("Ż7عب", 400)
    assert font_cutting.code_points(cut) == set(map(ord, "Ż7عب"))
    features = {record.FeatureTag for record in TTFont(BytesIO(cut))["GSUB"].table.FeatureList.FeatureRecord}
    assert {"init", "medi", "fina", "tnum"} <= features


def test_glyphs_keep_their_numbers(either_cutter):
    whole = TTFont(BytesIO(font_file(400)))
    kept, dropped = (whole.getGlyphID(name) for name in "ZB")
    cut = TTFont(BytesIO(font_cutting.cut_to_glyphs(font_file(400), 0, [kept])))
    outlines = [cut["glyf"][cut.getGlyphName(number)] for number in (kept, dropped)]
    assert outlines[0].coordinates == whole["glyf"]["Z"].coordinates
    assert outlines[1].numberOfContours == 0


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_harfbuzz_is_asked_for_only_where_it_has_a_wheel(system, machine, wanted):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (harfbuzz,) = (needed for needed in map(Requirement, listed) if needed.name == "uharfbuzz")
    assert harfbuzz.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == wanted
