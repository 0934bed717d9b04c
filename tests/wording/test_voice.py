"""The facilitator's own language: how it is chosen, and how it writes lists, figures and places."""

import datetime

import pytest

from facilitator.cli.computer_language import computer_language
from facilitator.files.plans import load_plan
from facilitator.messages.places import InFile, OnTypedCard, parts_of
from facilitator.wording.places import place_in_words, placed
from facilitator.wording.voice import ENGLISH_VOICE, voice
from tests.printing.paper import texts
from tests.pseudo import faults


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["1, 2 and 3", "1 or 2", "2,000.5", "2.0", "42%", "14 July 2026", "French"]),
        ("de", ["1, 2 und 3", "1 oder 2", "2.000,5", "2,0", "42\xa0%", "14. Juli 2026", "Französisch"]),
        ("ja", ["1、2、3", "1または2", "2,000.5", "2.0", "42%", "2026年7月14日", "フランス語"]),
        ("qqq", ["1, 2 and 3", "1 or 2", "2,000.5", "2.0", "42%", "14 July 2026", "French"]),
    ],
)
def test_lists_figures_dates_and_languages_are_written_in_her_way(code, written):
    t = voice(code)
    assert [
        t.listed([1, 2, 3]),
        t.either([1, 2]),
        t.number(2000.5),
        t.number(2, 1),
        t.percent(0.42),
        t.date(datetime.date(2026, 7, 14)),
        t.language("fr"),
    ] == written


PLACES = [
    InFile("C:\\7b, line 2\\plan.yaml", 3),
    InFile("list.xlsx", 12, "Tab, “1”", is_row=True),
    OnTypedCard(1, 2, 3),
]


@pytest.mark.parametrize("place", PLACES, ids=str)
def test_a_place_is_kept_as_text_and_shown_in_her_language(place, pseudo):
    assert parts_of(str(place)) == place
    assert placed(str(place), "No.", ENGLISH_VOICE) == f"{place}: No."
    own = [part for part in place if isinstance(part, str) and part]
    assert faults(place_in_words(str(place), voice(pseudo)), own) == []
    assert faults(str(place), own)


@pytest.fixture
def speaking(monkeypatch):
    def set_to(language, system=""):
        monkeypatch.setenv("LANGUAGE", language)
        monkeypatch.setattr("facilitator.cli.computer_language._of_the_system", lambda: system)

    return set_to


@pytest.mark.parametrize(
    ("language", "system", "code"),
    [
        ("", "de_AT.UTF-8@euro", "de"),
        ("nl:pt_BR", "de_DE", "pt"),
        ("", "C.UTF-8", "en"),
        ("", "zh_TW", "en"),
        ("", "", "en"),
    ],
)
def test_the_computers_language_is_the_first_that_we_have(speaking, language, system, code):
    speaking(language, system)
    assert computer_language() == code


@pytest.mark.parametrize(("flag", "code"), [("", "de"), ("--facilitator-language Arabic", "ar")])
def test_new_takes_the_computers_language_and_the_terminal_stays_english(cli, speaking, flag, code):
    speaking("", "de_DE")
    assert "Wrote plan.yaml" in cli.ok(f"new --players 8 {flag}")
    plan = load_plan(cli.folder / "plan.yaml")
    assert (plan.facilitator_language, plan.languages) == (code, ("en",))


def test_a_language_that_we_lack_is_refused_at_its_line(cli):
    cli.plan("players: 8\nfacilitator_language: Germn")
    assert "line 2: There is no translation into “Germn”.\nDid you mean “German”?" in cli.refused("check")


def test_she_can_add_a_language_of_her_own(cli):
    assert "facilitator_language: nl" in cli.ok("translate nl --facilitator")
    path = cli.folder / "translations/facilitator/nl.po"
    text = path.read_text("utf-8")
    path.write_text(text.replace('"The method"\nmsgstr ""', '"The method"\nmsgstr "De methode"'), "utf-8")
    cli.plan("players: 8\nfacilitator_language: nl\ntranslations: translations")
    cli.ok("report --summary")
    assert "De methode" in " ".join(texts(cli.folder / "output/plan/summary.pdf"))


def test_the_questions_offer_her_language_for_the_players_too(cli, speaking, monkeypatch):
    speaking("", "de_DE")
    monkeypatch.setattr("facilitator.cli.new.on_terminal", lambda: True)
    assert "[German]" in cli.ok("new", input="\n" * 5)
    assert load_plan(cli.folder / "plan.yaml").languages == ("de",)
