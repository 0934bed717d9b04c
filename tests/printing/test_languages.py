import pytest

from facilitator.engine.rules import VARIANTS
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import translator
from tests.printing.paper import font_names, notes, pages, texts, write
from tests.support import EDITIONS, needs, planned


def check_sheets(folder, code, paper, edition, variants):
    state = planned(
        4 * len(variants), edition, variants=variants, paper=paper, sheets="per-table", languages=(code,)
    )
    written = write(folder, state, "rule-sheets")
    if any("no font for" in warning for warning in notes(written)):
        needs("a font for Chinese and Japanese")
    # A missing glyph is always a warning.
    assert written.warnings == ()
    sheets = pages(folder / "rule-sheets.pdf")
    assert len(sheets) == len(variants)
    feet = [sheet.inked[3] for sheet in sheets]
    assert max(feet) - min(feet) < 2, "one sheet is a line longer than another"
    for sheet in sheets:
        assert min(sheet.inked) > 14.4
        assert ("Know the cards" in sheet.text) == (code == "en")


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_longest_sheet_is_one_page(tmp_path, code):
    check_sheets(tmp_path, code, "letter", "five-tricks", (VARIANTS[0], VARIANTS[4]))


@pytest.mark.sweep
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_sheet_is_one_page(tmp_path, code, paper, edition):
    check_sheets(tmp_path, code, paper, edition, VARIANTS)


def test_a_roster_gives_each_player_their_own_pages_at_their_table(cli):
    languages = ["de", "Ukrainian", "Français", "", "Klingon", "español"]
    cli.plan(
        "name,language\n" + "".join(f"P{at},{text}\n" for at, text in enumerate(languages, 1)), "people.csv"
    )
    cli.plan("roster: people.csv\nlanguage: it")
    assert "P5 (5)" in cli.ok("print --only rule-sheets --only reflection --only score-cards")
    out = cli.folder / "output" / "plan"
    # Nobody knows where people will sit after play, so the reflection pages come in a pile for each language.
    for name, heading, codes in (
        ("rule-sheets", "Know the cards", ["de", "uk", "fr", "it", "it", "es"]),
        ("reflection", "Looking back", ["it", "it", "de", "es", "fr", "uk"]),
    ):
        for text, code in zip(texts(out / f"{name}.pdf"), codes, strict=True):
            assert translator(code).gettext(heading) in text
    assert translator("it").gettext("Score card") in texts(out / "score-cards.pdf")[0]


@pytest.mark.parametrize(("code", "face", "other"), [("zh", "SC", "JP"), ("ja", "JP", "SC")])
def test_chinese_and_japanese_have_their_own_letter_forms_in_the_guide_too(tmp_path, code, face, other):
    if write(tmp_path, planned(6, languages=(code,)), "guide").warnings:
        needs("a font for Chinese and Japanese")
    fonts = " ".join(font_names(tmp_path / "guide.pdf"))
    if "Noto" not in fonts:
        needs("Noto Sans CJK")
    assert f"CJK-{face}" in fonts
    assert f"CJK-{other}" not in fonts
