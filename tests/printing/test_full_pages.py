"""The summary is two pages, and no page of it, the report or the comparison is mostly blank."""

import json
import shutil
import subprocess

import pytest

from facilitator.messages.documents import PageRunsOver
from facilitator.messages.summary import DidNotFit
from facilitator.session.actions import rotation
from facilitator.workshop.compare import read_groups, write_comparison
from facilitator.workshop.groups import put_away
from facilitator.workshop.made_up_answers import make_up_answers
from facilitator.workshop.rehearsal import rehearse
from facilitator.workshop.write import Output, write_report, write_summary
from tests.printing.paper import needs_a_browser, pages, texts, whole_text
from tests.report.outputs import blank_shares, quote, workshop
from tests.support import needs

sweep = pytest.mark.sweep
MOST_BLANK = 0.55
"""A chart or the closing part is about half a page, and stays together."""
FILLERS = {
    "prose": "The group worked on many things, and people grew more willing to ask before judging. ",
    "capitals": "WE WERE MOVED AND WOULD WELCOME MORE WORKSHOPS ",
    "one word": "w",
    "chinese": "我们学会了先提问再判断。",
    "russian": "Участники научились сначала спрашивать, а потом судить. ",
    "arabic": "تعلم المشاركون أن يسألوا قبل أن يحكموا. ",
}


def room(folder, players, more="", *, rounds=4, answers=True):
    shop = workshop(folder, f"players: {players}\n{more}")
    if rounds:
        rehearse(shop, rounds)
        shop.change(rotation.finish)
    if answers:
        make_up_answers(shop, 1)
    return shop


def wordy(folder, filler, paper, *, answers=True, length=2000, language="en"):
    """Every text as long as a plan or a slip allows, unless `length` is less."""

    def text(letters, start=""):
        return (start + FILLERS[filler] * letters)[:letters].strip()

    about = dict.fromkeys(("place", "organisation", "facilitator", "reference"), text(min(length, 200)))
    about |= {"date": text(min(length, 100))} | {
        key: [text(length, f"{number} ") for number in range(40)] for key in ("aims", "outcomes")
    }
    more = f"paper: {paper}\nlarge_print: yes\nabout: {json.dumps(about, ensure_ascii=False)}"
    more += f"\nfacilitator_language: {language}"
    shop = room(folder, 8, more, rounds=2, answers=answers)
    if answers:
        quote(shop, *(text(min(length, 500), f"{number} ") for number in range(30)))
    return shop


def test_the_measure_sees_a_blank_page(tmp_path):
    from PIL import Image, ImageDraw

    page = Image.new("L", (595, 842), 255)
    ImageDraw.Draw(page).rectangle((50, 43, 500, 193), 0)
    ImageDraw.Draw(page).rectangle((50, 790, 500, 830), 0)
    page.save(tmp_path / "sparse.pdf")
    assert blank_shares(tmp_path / "sparse.pdf") == [pytest.approx(0.79, abs=0.03)]


@pytest.mark.parametrize(
    ("players", "more", "rounds", "answers"),
    [
        (24, "", 0, False),
        (12, "paper: letter", 3, False),
        (31, "", 4, True),
        pytest.param(24, "paper: letter", 0, True, marks=sweep),
        pytest.param(240, "circuits: 4", 4, True, marks=sweep),
        *(
            pytest.param(players, f"paper: {paper}", 3, players % 2, marks=sweep)
            for players in (6, 9, 16, 21, 27, 32, 45, 60)
            for paper in ("a4", "letter")
        ),
    ],
)
def test_no_page_of_the_report_or_the_summary_is_mostly_blank(tmp_path, players, more, rounds, answers):
    shop = room(tmp_path, players, more, rounds=rounds, answers=answers)
    summary, report = write_summary(shop, Output()).files[0], write_report(shop, Output()).files[0]
    assert summary.pages == 2
    assert max(blank_shares(summary.path)) < MOST_BLANK
    assert max(blank_shares(report.path)) < MOST_BLANK


@pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=sweep)])
def test_the_report_stands_in_the_middle_of_its_paper(tmp_path, paper):
    shop = room(tmp_path, 8, f"paper: {paper}", rounds=0, answers=False)
    left, _, right, _ = pages(write_report(shop, Output()).files[0].path)[0].inked
    assert left == pytest.approx(right, abs=1)


@pytest.mark.parametrize("groups", [2, *(pytest.param(count, marks=sweep) for count in (1, 3, 5, 12, 20))])
def test_no_page_of_the_comparison_is_mostly_blank(tmp_path, groups):
    shop = workshop(tmp_path, "players: 8")
    for number in range(groups):
        rehearse(shop, 2)
        make_up_answers(shop, number)
        put_away(shop)
    assert max(blank_shares(write_comparison(shop, read_groups(shop), Output()).files[0].path)) < MOST_BLANK


@pytest.mark.parametrize(
    ("filler", "paper", "answers", "length"),
    [
        ("prose", "letter", True, 2000),
        pytest.param("prose", "a4", False, 2000, marks=sweep),
        pytest.param("prose", "letter", True, 12, marks=sweep),
        pytest.param("prose", "a4", True, 101, marks=sweep),
        *(pytest.param(filler, "letter", True, 2000, marks=sweep) for filler in list(FILLERS)[1:]),
    ],
)
def test_the_summary_is_two_pages_however_much_there_is(tmp_path, filler, paper, answers, length):
    written = write_summary(wordy(tmp_path, filler, paper, answers=answers, length=length), Output())
    assert written.files[0].pages == 2
    assert {DidNotFit("aims"), DidNotFit("outcomes")} <= set(written.warnings)
    assert (DidNotFit("quotes") in written.warnings) == answers
    assert not any(isinstance(warning, PageRunsOver) for warning in written.warnings)
    first, second = pages(written.files[0].path)
    assert "What happened" in first.text
    assert "This is not a certificate." in second.text
    assert min(size for _, _, size in first.letters + second.letters) > 6.5


@sweep
@pytest.mark.parametrize("language", ["de", "fr", "pl", "ar", "ja"])
def test_so_it_is_in_a_language_that_takes_more_room(tmp_path, language):
    written = write_summary(wordy(tmp_path, "prose", "letter", language=language), Output())
    assert written.files[0].pages == 2


def test_what_the_summary_cuts_is_whole_in_the_report(tmp_path):
    aim = "One aim among very many, which goes on for some time. " * 30 + "Its end."
    shop = room(tmp_path, 8, f"about: {{aims: {json.dumps([aim] * 2)}}}", rounds=0, answers=False)
    assert write_summary(shop, Output(html=True)).files[0].path.read_text("utf-8").count("Its end.") < 2
    assert write_report(shop, Output(html=True)).files[0].path.read_text("utf-8").count("Its end.") == 2


@sweep
def test_a_browser_makes_two_pages_too(tmp_path):
    needs_a_browser()
    summary = write_summary(wordy(tmp_path, "prose", "letter"), Output(pdf_with="browser")).files[0]
    assert summary.pages == 2


@sweep
def test_libreoffice_opens_the_word_file_as_two_pages_with_its_charts(tmp_path):
    if not shutil.which("soffice"):
        needs("LibreOffice Writer")
    shops = {
        "bare": lambda folder: room(folder, 24, rounds=0, answers=False),
        "usual": lambda folder: room(folder, 12, "paper: letter"),
        "full": lambda folder: room(folder, 8, "paper: letter\nabout: {aims: [A, B], outcomes: [A, B, C]}"),
        "long": lambda folder: wordy(folder, "prose", "letter"),
        "many": lambda folder: wordy(folder, "prose", "letter", length=12),
        "unanswered": lambda folder: wordy(folder, "prose", "a4", answers=False),
        "capitals": lambda folder: wordy(folder, "capitals", "letter"),
        **{
            code: lambda folder, code=code: wordy(folder, "prose", "letter", language=code)
            for code in ("de", "fr", "pl", "ar", "ja")
        },
        "russian": lambda folder: wordy(folder, "russian", "letter"),
    }
    for name, make in shops.items():
        (tmp_path / name).mkdir()
        write_summary(make(tmp_path / name), Output(html=True)).files[1].path.rename(
            tmp_path / f"{name}.docx"
        )
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *(f"{name}.docx" for name in shops)]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=180)
    assert {name: len(texts(tmp_path / f"{name}.pdf")) for name in shops} == dict.fromkeys(shops, 2)
    drawn = whole_text(tmp_path / "usual.pdf")
    assert drawn.count("Someone is cheating") == drawn.count("Confused") == 1, "bars have only their values"
