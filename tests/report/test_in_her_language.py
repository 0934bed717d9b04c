"""The report, the summary and the comparison in the facilitator's language."""

import json
import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest

from facilitator.messages.documents import PageRunsOver
from facilitator.printing.html_form import as_html
from facilitator.printing.job import Job
from facilitator.printing.write import build
from facilitator.session.actions import disputes, rotation
from facilitator.session.actions.start import start
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.voice import voice
from facilitator.workshop.compare import read_groups, write_comparison
from facilitator.workshop.groups import put_away
from facilitator.workshop.made_up_answers import make_up_answers
from facilitator.workshop.rehearsal import rehearse
from facilitator.workshop.screens.rehearsal import rehearse_on_screens
from facilitator.workshop.write import Output, write_report, write_summary
from tests.debrief.small_session import STEPS, dispute, played, uneven_hall
from tests.printing.paper import pages, texts, whole_text
from tests.pseudo import disguised, faults, faults_of_page
from tests.report.outputs import W, csv_rows, quote, word_charts, word_paragraphs, word_parts, workshop
from tests.support import do, needs, planned

NOTICE = "This page is model-translated, and no native speaker has checked it."
ABOUT = "about: {date: 2026-07-14, place: Київ, aims: [Мета], outcomes: [Підсумок]}"


def session(folder, language, more="", players=12):
    shop = workshop(folder, f"players: {players}\nfacilitator_language: {language}\n{ABOUT}\n{more}")
    rehearse(shop, 3)
    shop.change(rotation.finish)
    make_up_answers(shop, 1)
    quote(shop, "Цитата")
    return shop


def report_of(state, language, folder):
    plan = replace(state.setup.plan, facilitator_language=language)
    job = Job(replace(state, setup=replace(state.setup, plan=plan)), folder)
    document = build("report", job)
    return as_html(job, document.title, document.pieces).decode()


def html_of(written):
    return written.files[0].path.read_text("utf-8")


def with_disputes_and_notes():
    steps = [step for at, step in enumerate(STEPS[:-1]) if at != 7]
    more = [dispute(1, "7H AH 2D 5H", taken=at) for at in (1, 2, 3, 4)] + [dispute(1, "7H 6H 2H 5H")] * 5
    notes = [
        lambda state, at=at: disputes.note(state, f"{at} Ada, Maria", at % 3 or None) for at in range(40)
    ]
    return played([*steps, *more, *notes])


def just_started():
    state = planned(12)
    do(state, start)
    return state


@pytest.mark.parametrize("state", [with_disputes_and_notes, uneven_hall, just_started, lambda: planned(60)])
def test_every_word_of_the_report_is_translated_and_none_is_glued(pseudo, tmp_path, state):
    page = report_of(state(), pseudo, tmp_path)
    assert faults_of_page(page) == []
    assert page.count(disguised(NOTICE)) == 1


@pytest.mark.parametrize(
    ("players", "more"),
    [
        (12, ""),
        (44, "edition: five-tricks\naudience: workplace"),
        (9, "suits: tiles\naudience: children\nmovement: mix"),
    ],
)
def test_so_it_is_with_a_played_session_in_pages_and_in_word(pseudo, tmp_path, players, more):
    shop = session(tmp_path, pseudo, more, players)
    assert faults_of_page(html_of(write_report(shop, Output(html=True)))) == []
    summary = write_summary(shop, Output(html=True))
    assert faults_of_page(html_of(summary)) == []
    word = summary.files[1].path
    cells = [str(cell) for chart in word_charts(word) for row in chart for cell in row]
    spoken = re.findall('descr="([^"]+)"', word_parts(word)["word/document.xml"].decode())
    paragraphs = [text for _, text in word_paragraphs(word)]
    assert faults("\n".join([*paragraphs, *cells, *spoken])) == []
    assert paragraphs.count(disguised(NOTICE)) == html_of(summary).count(disguised(NOTICE)) == 1


def test_so_it_is_with_play_on_screens_and_with_no_play(pseudo, tmp_path):
    shop = workshop(tmp_path, f"players: 12\nplay: screens\nfacilitator_language: {pseudo}")
    assert faults_of_page(html_of(write_summary(shop, Output(html=True)))) == []
    rehearse_on_screens(shop, 3, as_people=True)
    for write in (write_report, write_summary):
        assert faults_of_page(html_of(write(shop, Output(html=True)))) == []


def test_the_pdfs_feet_are_translated_too(pseudo, tmp_path):
    shop = session(tmp_path, pseudo, players=8)
    comparison = write_comparison(shop, read_groups(shop), Output())
    for written in (write_report(shop, Output()), write_summary(shop, Output()), comparison):
        assert re.findall("[A-Za-z]{3,}", whole_text(written.files[0].path)) == []
    assert disguised("Session report") in texts(shop.output / "report.pdf")[1]


def test_a_comparison_is_in_the_first_groups_language_and_its_figures_stay_english(pseudo, cli):
    shop = session(cli.folder, pseudo)
    put_away(shop)
    shop = session(cli.folder, "en", players=20)
    written = write_comparison(shop, read_groups(shop), Output(html=True))
    assert faults_of_page(html_of(written)) == []
    assert html_of(written).count(disguised(NOTICE)) == 1
    rows = csv_rows(written.files[1].path)
    assert {row["session"] for row in rows} == {"Group 1", "Group 2"}
    assert "Confused" in {row["label"] for row in rows}
    assert [one["name"] for one in json.loads(cli.run("compare --json").stdout)["sessions"]] == [
        "Group 1",
        "Group 2",
    ]


def test_english_pages_do_not_say_that_they_are_translated(tmp_path):
    assert "model-translated" not in report_of(played(), "en", tmp_path)


def test_arabic_charts_run_from_the_right_with_their_words_outside_the_drawing(tmp_path):
    page = report_of(played(), "ar", tmp_path)
    assert not re.search("<text[^>]*>[^<]*[\u0621-\u064a]", page)
    lefts = [
        float(re.search(rf"left: ([\d.]+)%[^>]*weight: 700[^>]*>{name}<", page)[1])
        for name in (voice("ar").gettext("Round %(number)s", number=number) for number in (1, 2, 3))
    ]
    assert lefts == sorted(lefts, reverse=True)


def test_the_arabic_word_file_runs_from_right_to_left(tmp_path):
    parts = word_parts(write_summary(session(tmp_path, "ar"), Output(html=True)).files[1].path)
    document, styles = (fromstring(parts[f"word/{name}.xml"]) for name in ("document", "styles"))
    assert {table.find(f"{W}tblPr/{W}bidiVisual") is None for table in document.iter(f"{W}tbl")} == {False}
    written = [paragraph for paragraph in document.iter(f"{W}p") if "".join(paragraph.itertext()).strip()]
    assert {paragraph.find(f"{W}pPr/{W}bidi") is None for paragraph in written} == {False}
    runs = {"".join(run.itertext()): run.find(f"{W}rPr/{W}rtl") is not None for run in document.iter(f"{W}r")}
    assert {rtl for text, rtl in runs.items() if re.search("[\u0621-\u064a]", text)} == {True}
    assert runs["\u200eКиїв\u200e"] is False
    charts = [p for p in document.iter(f"{W}p") if p.find(f"{W}r/{W}drawing") is not None]
    assert {paragraph.find(f"{W}pPr/{W}bidi").get(f"{W}val") for paragraph in charts} == {"0"}
    assert styles.find(f"{W}docDefaults//{W}lang").get(f"{W}bidi") == "ar-SA"
    title = styles.find(f"{W}style[@{W}styleId='Title']/{W}rPr")
    assert title.find(f"{W}szCs").attrib == title.find(f"{W}sz").attrib


@pytest.mark.parametrize(
    "language", [code if code == "de" else pytest.param(code, marks=pytest.mark.sweep) for code in LANGUAGES]
)
def test_the_summary_is_two_pages_in_every_language(tmp_path, language):
    written = write_summary(session(tmp_path, language, "paper: letter"), Output())
    assert written.files[0].pages == 2
    assert not any(isinstance(warning, PageRunsOver) for warning in written.warnings)
    assert min(size for page in pages(written.files[0].path) for _, _, size in page.letters) > 6.5


@pytest.mark.sweep
def test_so_is_the_word_file_in_libreoffice(tmp_path):
    if not shutil.which("soffice"):
        needs("LibreOffice Writer")
    for code in LANGUAGES:
        (tmp_path / code).mkdir()
        written = write_summary(session(tmp_path / code, code, "paper: letter"), Output(html=True))
        written.files[1].path.rename(tmp_path / f"{code}.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    names = [f"{code}.docx" for code in LANGUAGES]
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *names]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=240)
    assert {code: len(texts(tmp_path / f"{code}.pdf")) for code in LANGUAGES} == dict.fromkeys(LANGUAGES, 2)
