import pytest

from facilitator.files.plans import load_plan
from facilitator.session.planning.languages import language_code
from facilitator.wording.catalogue import translator

ONE, MANY = "One trick, %(num)s winner", "One trick, %(num)s winners"


def catalogue(folder, name, text):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.po").write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize(
    "name",
    [
        "中文(繁體)",
        "中文（台灣）",
        "Chinese (Taiwan)",
        "Chinese, Hong Kong",
        "zh-MO",
        "zh_TW",
        "Mandarin (Traditional)",
    ],
)
def test_traditional_chinese_is_not_taken_for_simplified(name):
    assert language_code(name) is None


@pytest.mark.parametrize("name", ["Chinese (Taiwan)", "zh-MO", "中文(繁體)"])
def test_a_stored_plan_that_names_traditional_chinese_opens_with_a_warning(cli, name):
    cli.plan(f"players: 6\nlanguage: {name}")
    assert "the pages are in Simplified" in cli.ok("check")
    assert "are in Chinese instead" in cli.ok("print --only rule-sheets --html")


def test_a_region_alone_does_not_make_a_language_traditional_chinese():
    assert [language_code(name) for name in ("zh-Hans-HK", "zh-SG", "en-HK", "pt-MO")] == [
        "zh",
        "zh",
        "en",
        "pt",
    ]


@pytest.mark.parametrize(
    ("asked", "file", "in_the_plan", "forms"),
    [
        ("zh-TW", "zh-TW", "Chinese (Taiwan)", 1),
        ("中文(繁體)", "zh-Hant", "zh-TW", 1),
        ("sr_latn", "sr-Latn", "sr-Latn", 3),
        ("nl-BE", "nl-BE", "nl", 2),
    ],
)
def test_a_language_with_a_script_or_a_region_can_be_added(cli, asked, file, in_the_plan, forms):
    cli.ok(f"translate '{asked}'")
    assert f"nplurals={forms}" in (cli.folder / "translations" / f"{file}.po").read_text("utf-8")
    cli.plan(f"players: 6\ntranslations: translations\nlanguage: {in_the_plan}")
    assert load_plan(cli.folder / "plan.yaml").languages == (file,)


@pytest.mark.parametrize("code", ["de", "de_DE"])
def test_a_catalogue_under_poedits_name_is_used_before_our_own(tmp_path, code):
    german = translator(code, catalogue(tmp_path, "de_DE", 'msgid "Deal"\nmsgstr "Geben, bitte"\n'))
    assert (german.gettext("Deal"), german.gettext("Total")) == (
        "Geben, bitte",
        translator("de").gettext("Total"),
    )


def test_traditional_and_simplified_never_fill_each_others_gaps(tmp_path):
    catalogue(tmp_path, "zh_TW", 'msgid "Deal"\nmsgstr "發牌"\n')
    assert translator("zh", tmp_path).gettext("Deal") == translator("zh").gettext("Deal") != "發牌"
    assert translator("zh_TW", tmp_path).gettext("Total") == "Total"


@pytest.mark.parametrize("singular", ["", "Nur %(num)s"])
def test_an_empty_plural_form_falls_back_as_any_empty_sentence_does(tmp_path, singular):
    entry = f'msgid "{ONE}"\nmsgid_plural "{MANY}"\nmsgstr[0] "{singular}"\nmsgstr[1] ""\n'
    german, dutch = (translator(code, catalogue(tmp_path / code, code, entry)) for code in ("de", "nl"))
    assert german.ngettext(ONE, MANY, 3) == translator("de").ngettext(ONE, MANY, 3) != "One trick, 3 winners"
    assert german.ngettext(ONE, MANY, 1) == ("Nur 1" if singular else translator("de").ngettext(ONE, MANY, 1))
    assert dutch.ngettext(ONE, MANY, 3) == "One trick, 3 winners"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ('"Delen', "Delen"),
        ('Delen"', "Delen"),
        ("Delen", "Delen"),
        ("“Delen”", "Delen"),
        ('"Delen"  \r', "Delen"),
        ('""\n"De\n"len', "Delen"),
        ('"Zeg “ja”', "Zeg “ja”"),
        (r'"Zeg \"ja\"', 'Zeg "ja"'),
        (r'"Zeg \"ja\""', 'Zeg "ja"'),
    ],
)
def test_a_missing_quotation_mark_costs_no_letter(tmp_path, written, read):
    assert (
        translator("nl", catalogue(tmp_path, "nl", f'msgid "Deal"\nmsgstr {written}\n')).gettext("Deal")
        == read
    )
