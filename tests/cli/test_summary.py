import re
import sys
from html import unescape
from xml.etree.ElementTree import fromstring

import pytest

from facilitator import Session
from facilitator.session.answers.items import ITEMS, Slip
from facilitator.wording.answers import choice_label
from facilitator.workshop.groups import put_away
from tests.debrief.small_session import recorded
from tests.printing.paper import metadata, needs_pdfs, texts, whole_text
from tests.report.outputs import (
    W,
    csv_rows,
    quote,
    word_charts,
    word_paragraphs,
    word_parts,
    word_text,
    workshop,
)

ABOUT = """
about:
  date: 2026-07-14
  place: Leipzig
  organisation: Bridges & Co
  facilitator: Maria Weber
  reference: KA152-0042
  aims: [Prepare for the exchange.]
  outcomes: [José led the talk on house rules.]
"""


def hand_in(shop, item, choices):
    shop.change_box(lambda box: box.adding([Slip(ITEMS[item].slip, {item: c}) for c in choices], []))


def every_output(folder):
    """The text of each file that can show answers, by its name."""
    session = Session(folder / "plan.yaml")
    paths = [*session.report(), *session.report(summary=True), *session.write("summary", html=True)]
    paths += [*session.compare(), *session.compare(html=True)]
    readers = {
        ".pdf": whole_text,
        ".docx": lambda path: word_text(path) + str(word_charts(path)),
        ".csv": lambda path: path.read_text("utf-8-sig"),
        ".html": lambda path: unescape(re.sub(r"(?s)<head>.*</head>|<[^>]*>", "", path.read_text("utf-8"))),
    }
    assert len(set(paths)) == 8
    return {path.name: readers[path.suffix](path) for path in dict.fromkeys(paths)}


@needs_pdfs
def test_the_summary_says_the_same_as_pages_and_in_word(cli):
    shop = recorded(cli, more=ABOUT)
    hand_in(shop, "feeling", [3, 3, 3, 6, 6, 1])
    hand_in(shop, "ask_then", [1, 2, 2, 3, 3])
    hand_in(shop, "ask_now", [4, 4, 4, 5, 5, 5])
    quote(shop, "I thought that ada was cheating.")
    said = cli.ok("report --summary")
    out = cli.folder / "output/plan"
    assert {path.name for path in out.iterdir()} == {"summary.pdf", "summary.docx"}
    assert len(texts(out / "summary.pdf")) == 2
    for text in (whole_text(out / "summary.pdf"), word_text(out / "summary.docx")):
        for words in (
            "14 July 2026",
            "Leipzig",
            "Bridges & Co",
            "Maria Weber",
            "KA152-0042",
            "Prepare for the exchange.",
            "13 people took part.",
            "10 of the 13 players joined a table other than",
            "In 1 recorded disagreement",
            "Cultural awareness and expression",
            "Each has 5 to 6 answers.",
            "not a measured effect",
            "“I thought that [a participant] was cheating.”",
            "[a participant] led the talk",
            "Not every result was recorded.",
        ):
            assert words in text
        assert "not picked" not in text
        assert not re.search(
            r"(?i)\b(standings?|rank\w*|trump|tricks?|hosts?|visitors?|debrief|circuit)\b",
            text.replace("Quick Tricks", ""),
        )
    assert "Confused 3" in whole_text(out / "summary.pdf")
    feelings, habits = word_charts(out / "summary.docx")
    assert [count for _, count in feelings[1:]] == [1, 0, 3, 0, 0, 2]
    assert habits[1:] == [("I ask before I judge.", 2.2, 4.5)]
    assert "“José” and “ada” are players' names" in said
    assert "Okafor" not in str(metadata(out / "summary.pdf"))

    cli.ok("report")
    report = whole_text(out / "report.pdf")
    for words in ("KA152-0042", "Confused 3", "Before today 1 2 2 0 0 5", "[a participant] led the talk"):
        assert words in report


def test_the_word_file_is_made_of_styles_and_real_charts(cli):
    hand_in(workshop(cli.folder, "players: 8"), "useful", [5] * 5)
    path = Session("plan.yaml").write("summary", html=True)[1]
    parts = word_parts(path)
    styles = {style.get(f"{W}styleId") for style in fromstring(parts["word/styles.xml"]).iter(f"{W}style")}
    used = {style.get(f"{W}val") for style, text in word_paragraphs(path) if text}
    assert {"Title", "Heading1", "BodyText", "ListBullet"} <= used <= styles
    assert b"<w:rPr>" not in parts["word/document.xml"], "nothing is formatted by hand"
    assert b"externalData" in parts["word/charts/chart1.xml"]
    assert b"embeddings/figures1.xlsx" in parts["word/charts/_rels/chart1.xml.rels"]
    assert not [name for name in parts if name.endswith((".png", ".jpeg"))]
    assert b"python-docx" not in parts["docProps/core.xml"]


@needs_pdfs
def test_with_nothing_recorded_it_claims_nothing_and_leaves_no_record(cli):
    cli.plan("players: 24")
    assert "No play is recorded" in cli.ok("report --summary")
    text = whole_text(cli.folder / "output/plan/summary.pdf")
    assert "Places were planned for 24 people." in text
    assert "are those of the plan" in text
    assert "took part" not in text
    assert "What participants said" not in text
    assert not (cli.folder / "plan.session").exists()


@pytest.mark.parametrize("answers", [4, 5])
@needs_pdfs
def test_four_answers_show_nowhere_and_five_everywhere(cli, answers):
    shop = workshop(cli.folder, "players: 8")
    for _ in range(2):
        if shop.has_group():
            put_away(shop)
        slips = [
            Slip(item.slip, {item.id: 1}, "Rare words" * (item.id == "useful")) for item in ITEMS.values()
        ]
        shop.change_box(lambda box, slips=slips: box.adding(slips * answers, []))
        if answers == 5:
            cli.ok("answers --quote 1")
    for name, text in every_output(cli.folder).items():
        for sign in (choice_label("feeling", 1), "Not at all", "Rare words"):
            assert (sign in text) == (answers == 5), (name, sign)
    for session in cli.json("compare")["sessions"]:
        assert {bool(item["counts"]) for item in session["answers"]["items"].values()} == {answers == 5}


@needs_pdfs
def test_a_slip_that_is_still_open_is_not_shown(cli):
    hand_in(workshop(cli.folder, "players: 8\nanswers: yes"), "feeling", [3] * 8)
    cli.ok("answers --open first")
    assert "answers --close" in cli.ok("report --summary")
    text = whole_text(cli.folder / "output/plan/summary.pdf")
    assert "still being collected" in text
    assert "Confused" not in text


@needs_pdfs
def test_formulas_and_markup_stay_text(cli):
    formula, markup = "=SUM(A1:A9)", "<b>bold</b> &amp; </w:t> {{ 7*7 }} %(num)s"
    shop = workshop(cli.folder, "players: 8\nabout: {place: <i>Hall</i>, outcomes: [<script>x</script>]}")
    quote(shop, formula, markup)
    put_away(shop, "=1+<u>1</u>")
    quote(shop, formula, markup)
    outputs = every_output(cli.folder)
    for name, text in outputs.items():
        assert formula in text, name
        assert markup in text, name
        assert name == "compare.csv" or "<i>Hall</i>" in text, name
        assert ("=1+<u>1</u>" if "compare" in name else "<script>x</script>") in text, name
    cells = [cell for row in csv_rows(cli.folder / "output/plan/compare.csv") for cell in row.values()]
    assert f"'{formula}" in cells
    assert not [cell for cell in cells if cell.startswith("=")]


def test_a_word_that_is_also_a_name_stays_in_the_facilitators_own_text(cli):
    cli.plan("players: [Will, May, Cy, Di, Ed, Flo]\nabout: {date: 3 May, aims: [They will ask.]}")
    page = Session("plan.yaml").write("summary", html=True)[0].read_text("utf-8")
    assert "They will ask." in page
    assert "3 May" in page


def test_a_group_that_was_put_away_has_its_name_and_its_own_date(cli):
    recorded(cli, more="about: {date: 2026-07-14}")
    kept = Session("plan.yaml").again("Class 7b")
    cli.plan("players: 8\nabout: {date: 2026-09-01}")
    text = word_text(Session(kept).write("summary", html=True)[1])
    assert "Date 14 July 2026 Group Class 7b" in text


def test_without_the_word_library_the_pages_are_still_written(cli, monkeypatch):
    cli.plan("players: 8")
    for name in [name for name in sys.modules if name.startswith("facilitator.printing.word.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "docx", None)
    files = Session("plan.yaml").write("summary", html=True)
    assert [path.name for path in files] == ["summary.html"]
    assert "The Word file cannot be made here" in " ".join(files.warnings)


def test_the_summary_takes_no_names(cli):
    cli.plan("players: 8")
    assert cli.run("report --summary --names").exit_code == 2
