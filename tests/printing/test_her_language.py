"""The guide, the kit's own pages and the notes, in the facilitator's language."""

import re
from dataclasses import replace
from io import BytesIO

import pypdfium2
import pytest
from markupsafe import Markup, escape
from openpyxl import load_workbook

from facilitator.files.questions import bank_for
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.printing.stamping import stamped
from facilitator.printing.templates import Templates
from facilitator.printing.write import build
from facilitator.session.actions import disputes
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import translator
from facilitator.wording.script import script
from facilitator.wording.spacing import closed_up
from facilitator.wording.voice import voice
from facilitator.workshop.made_up_answers import make_up_answers
from facilitator.workshop.rehearsal import rehearse
from facilitator.workshop.screens.rehearsal import rehearse_on_screens
from facilitator.workshop.write import Output, write_debrief
from tests.debrief.small_session import STEPS, dispute, played
from tests.printing.paper import pieces_with_parts, texts, write
from tests.pseudo import disguised, faults, faults_of_page
from tests.report.outputs import workshop
from tests.support import ROOT, planned

HERS = re.compile("guide-|compact-|kit-(stop|door|seats)|divider|debrief-notes")
# Typed as they stand, in any language.
KEPT = ("A-7", "A-10", "play-by-the-rules", "five-tricks", "four-groups")
TYPED = r'(?s)<(\w+)[^>]* lang="en" dir="ltr">.*?</\1>'
NOTICE = "This page is model-translated, and no native speaker has checked it."
NAMES = [f"Ганна {number}" for number in range(48)]
PLANS = {
    "a class": {},
    "tiles": {"suits": "tiles", "audience": "children", "minutes": 30, "answers": True},
    "shapes": {"suits": "shapes", "edition": "five-tricks", "players": 44, "minutes": 120, "answers": True},
    "a hall": {"players": NAMES, "circuits": 2, "movement": "mix", "partners": True, "audience": "workplace"},
    "a door list": {"players": NAMES, "movement": "two-way", "ties": "lot", "round_minutes": 2.5},
    "two tables": {"players": 9, "edition": "four-groups", "minutes": 45, "large_print": True},
    "on screens": {"play": "screens", "answers": True, "audience": "youth"},
    "other languages": {"languages": ("ja", "ar")},
}


def her_pieces(state, *documents):
    job = Job(state, ROOT)
    pieces = [piece for name in documents for piece in pieces_with_parts(build(name, job))]
    return [piece for piece in pieces if HERS.match(piece.layout.name)]


def found(piece, state):
    """What is typed is marked as English. The sheets' marks are letters in any language."""
    html = re.sub(TYPED, r"<\1>0</\1>", stamped(piece, escape))
    html = re.sub(rf"\b({'|'.join(mark(table.variant) for table in state.setup.tables)})\b", "0", html)
    return [*faults_of_page(html, KEPT), *faults(piece.bookmark)]


@pytest.mark.parametrize("plan", PLANS)
def test_nothing_on_her_pages_is_untranslated_or_glued(pseudo, plan):
    state = planned(**{"languages": (pseudo,), **PLANS[plan]}, facilitator_language=pseudo)
    pieces = her_pieces(state, "guide", "kit", "pack", "debrief-notes")
    wrong = dict.fromkeys(fault for piece in pieces for fault in found(piece, state))
    assert not wrong, "\n".join(wrong)
    assert not any(re.search(r"\*\*|&lt;/?b", piece.layout.body) for piece in pieces)


def test_so_it_is_with_disputes_and_her_own_notes(pseudo):
    steps = [step for at, step in enumerate(STEPS[:-1]) if at != 7]
    steps += [dispute(1, "7H AH 2D 5H", taken=at % 4 + 1) for at in range(9)]
    steps += [lambda state, table=table: disputes.note(state, "Сміх", table) for table in (None, 1)]
    state = played(steps)
    plan = replace(state.setup.plan, facilitator_language=pseudo, languages=(pseudo,))
    [notes] = her_pieces(replace(state, setup=replace(state.setup, plan=plan)), "debrief-notes")
    assert notes.layout.body.count("Сміх") == 2
    assert (
        disguised("The report has all %(num)s disputed tricks.") % {"num": len(state.disputes)}
        in notes.layout.body
    )
    assert found(notes, state) == []


@pytest.mark.parametrize("play", ["paper", "screens"])
def test_so_it_is_with_the_rooms_answers_and_tricks(pseudo, tmp_path, play):
    plan = f"players: 12\nanswers: yes\nlanguage: {pseudo}\nfacilitator_language: {pseudo}\n"
    shop = workshop(tmp_path, plan + ("play: screens" if play == "screens" else ""))
    (rehearse_on_screens if play == "screens" else rehearse)(shop, 3)
    make_up_answers(shop, 1)
    [path] = [
        file.path for file in write_debrief(shop, Output(html=True)).files if file.document == "debrief-notes"
    ]
    html = path.read_text("utf-8")
    assert disguised("From the room’s answers:") in html
    assert faults_of_page(re.sub(TYPED, "0", html)) == []


@pytest.mark.parametrize("document", ["guide", "kit", "debrief-notes"])
def test_a_document_says_once_that_it_is_model_translated(pseudo, document):
    for code, notice, times in ((pseudo, disguised(NOTICE), 1), ("en", NOTICE, 0)):
        pieces = her_pieces(planned(facilitator_language=code), document)
        assert sum(piece.layout.body.count(notice) for piece in pieces) == times


@pytest.mark.parametrize("document", ["guide", "kit"])
def test_what_she_reads_aloud_is_in_the_players_language_beside_hers(pseudo, document):
    state = planned(languages=("de",), facilitator_language=pseudo)
    said = " ".join(Markup(piece.layout.body).striptags() for piece in her_pieces(state, document))
    theirs, hers = (script(state.setup.plan, t) for t in (translator("de"), voice(pseudo)))
    for phase in ("welcome", "silence", "appeal", "comfort", "reveal"):
        assert re.search(f"{re.escape(theirs[phase])}.{{1,8}}{re.escape(hers[phase])}", said), phase
    question = next(
        question.text for question in bank_for(state.setup.plan).questions if question.step == "feelings"
    )
    assert f"{translator('de').gettext(question)} {disguised(question)}" in said


def test_her_own_language_is_said_once_and_needs_no_page_of_comparison(pseudo):
    run_sheet, *rest = her_pieces(planned(languages=(pseudo,), facilitator_language=pseudo), "guide")
    assert run_sheet.layout.body.count(disguised("The tournament begins!")) == 1
    assert "guide-language" not in [piece.layout.name for piece in rest]
    assert her_pieces(planned(facilitator_language=pseudo), "guide")[-1].layout.name == "guide-language"


def test_the_feet_and_the_typing_sheet_are_in_her_language(pseudo, tmp_path):
    state = planned(8, facilitator_language=pseudo)
    printed = texts(write(tmp_path, state, "debrief-notes").files[0].path)
    assert disguised("Page %(page)s of %(pages)s") % {"page": 1, "pages": len(printed)} in printed[0]
    [content] = build("typing-sheet", Job(state, tmp_path)).files.values()
    sheet = load_workbook(BytesIO(content)).active
    cells = [cell for row in sheet.iter_rows(min_row=2, values_only=True) for cell in row]
    texts_shown = [cell for cell in cells if isinstance(cell, str) and not cell.startswith("=")]
    texts_shown += [rule.error for rule in sheet.data_validations.dataValidation]
    assert disguised("Total") in texts_shown
    assert faults("\n".join(texts_shown)) == []


def test_only_a_sentences_own_stars_make_bold(tmp_path):
    (tmp_path / "print").mkdir()
    (tmp_path / "print/page.html").write_text('{{ _("**<i>** %(name)s", name="**Ada**") }}', "utf-8")
    assert Templates(tmp_path, {}).render("page", voice("en"), {}) == "<b>&lt;i&gt;</b> **Ada**"


def test_japanese_sentences_close_up_and_others_do_not():
    assert closed_up("<b>一。</b>\n  二。 Three. Four.") == "<b>一。</b>二。Three. Four."


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players_read", ["hers", "another"])
@pytest.mark.parametrize(
    "changes",
    [{}, {"edition": "five-tricks", "minutes": 180, "answers": True, "audience": "workplace"}],
    ids=["usual", "fullest"],
)
def test_the_run_sheet_is_one_page_and_the_kit_sixteen(tmp_path, language, players_read, changes):
    theirs = language if players_read == "hers" else "pl" if language == "de" else "de"
    names = [f"Pupil {letter} Withalongsurname" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    state = planned(names, languages=(theirs,), facilitator_language=language, paper="letter", **changes)
    written = write(tmp_path, state, "kit", "guide")
    assert written.warnings == ()
    kit, guide = written.files
    assert kit.pages <= 16
    outline = [entry.get_dest().get_index() for entry in pypdfium2.PdfDocument(guide.path).get_toc()]
    assert outline[:2] == [0, 1]
    assert "0:00" in texts(guide.path)[0]


@pytest.mark.parametrize(
    ("languages", "first", "noted"),
    [(("en",), "Left", False), (("ar",), "Right", False), (("ar", "en"), "Left", True)],
)
def test_the_key_names_the_side_on_which_each_trick_stands(languages, first, noted):
    keys = [
        piece.layout.body
        for piece in her_pieces(planned(8, languages=languages), "guide", "kit")
        if piece.layout.name in ("guide-key", "compact-run-sheet")
    ]
    assert [re.findall("(Left|Right) trick", key)[0] for key in keys] == [first] * 2
    assert ["the two tricks change places" in key for key in keys] == [noted] * 2


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_browser_too_prints_the_kit_on_sixteen_pages(tmp_path, language):
    state = planned(24, languages=(language,), facilitator_language=language)
    written = write(tmp_path, state, "kit", pdf_with="browser")
    assert (written.warnings, written.files[0].pages) == ((), 16)
