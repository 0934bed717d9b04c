import pytest

from facilitator.errors import FacilitatorError
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import FACILITATORS, LOCALES, TEMPLATE, translator
from facilitator.wording.po_files import placeholders
from facilitator.wording.secret import spoiler
from facilitator.wording.sheet import cover_title
from scripts.catalogues import gather, read
from tests.printing.paper import texts

TRANSLATED = [code for code in LANGUAGES if code != "en"]
FOLDERS = pytest.mark.parametrize("folder", [LOCALES, LOCALES / FACILITATORS], ids=["players", "facilitator"])
FEW_ENOUGH_FOR_WORDS = {"ar": [0, 1, 2], "uk": []}
"""The plural forms that may leave the count out, if not just the first. In Ukrainian that serves 21 too."""


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def test_the_templates_have_every_marked_sentence():
    for folder, marked in gather().items():
        assert keys(read(folder / TEMPLATE.name)) == keys(marked), "run `make catalogues`"


@FOLDERS
@pytest.mark.parametrize("code", TRANSLATED)
def test_each_catalogue_is_complete_with_matching_placeholders(folder, code):
    catalogue = read(folder / f"{code}.po")
    assert keys(catalogue) == keys(read(folder / TEMPLATE.name))
    assert "Model-translated" in catalogue.header_comment
    for message in (message for message in catalogue if message.id):
        english = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), english
        assert all(forms), english
        assert not message.fuzzy, english
        assert placeholders(forms[-1]) == placeholders(english), english
        for at, form in enumerate(forms[:-1]):
            unsaid = set()
            if at in FEW_ENOUGH_FOR_WORDS.get(code, [0]):
                unsaid = {"%(num)s", "%(count)s"} | placeholders(english) - placeholders(message.id[0])
            unknown = placeholders(form) - placeholders(message.id[0]) - placeholders(english)
            assert not unknown, english
            assert placeholders(english) - placeholders(form) <= unsaid, english


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_translation_adds_a_spoiler(code):
    assert not spoiler(cover_title(translator(code)), is_title=True)
    for message in (message for message in read(LOCALES / f"{code}.po") if message.id):
        after_the_reveal = "Question" in " ".join(message.auto_comments) or spoiler(str(message.id))
        if not after_the_reveal:
            assert not spoiler(str(message.string)), message.id


def edited(cli, code, old, new, encoding="utf-8"):
    cli.ok(f"translate {code}")
    path = cli.folder / "translations" / f"{code}.po"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding, newline="\r\n")
    return path


def test_a_new_language_needs_no_code_and_falls_back_to_english(cli):
    edited(cli, "nl", 'msgid "Deal"\nmsgstr ""', 'msgid "Deal"\nmsgstr "Delen én <b>"', "utf-8-sig")
    cli.plan("players: 6\nlanguage: nl\ntranslations: translations")
    cli.ok("print --only rule-sheets")
    sheet = texts(cli.folder / "output/plan/rule-sheets.pdf")[0]
    assert "Delen én <b>" in sheet
    assert "Know the cards" in sheet
    assert "there already" in cli.refused("translate nl")


def test_a_correction_comes_before_our_own_sentence(tmp_path):
    (tmp_path / "de.po").write_text('msgid "Deal"\nmsgstr "Geben, bitte"\n', "utf-8")
    assert translator("de", tmp_path).gettext("Deal") == "Geben, bitte"
    assert translator("de", tmp_path).gettext("Total") == translator("de").gettext("Total") != "Total"


@pytest.mark.parametrize("wrong", ["Tafel %(nummer)s", "Tafel %(number)s 100%", "Tafel %s"])
def test_a_wrong_placeholder_is_refused_at_its_line(tmp_path, wrong):
    (tmp_path / "nl.po").write_text(f'\nmsgid "Table %(number)s"\nmsgstr "{wrong}"\n', "utf-8")
    with pytest.raises(FacilitatorError, match=r"nl.po, line 2: .*cannot fill in"):
        translator("nl", tmp_path)
