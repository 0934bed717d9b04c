import re

import pytest

from facilitator import Session
from facilitator.debrief.answer_notes import answer_notes
from facilitator.debrief.answer_slides import answer_slides
from facilitator.session.answers.box import Box
from facilitator.session.answers.items import Slip
from facilitator.session.answers.tallies import tallies_of
from tests.printing.paper import needs_pdfs, texts, write
from tests.support import make_plan, planned, with_people


def pages(folder, state):
    [file] = write(folder, state, "answer-slips").files
    return [" ".join(text.split()) for text in texts(file.path)]


@pytest.mark.parametrize(
    ("options", "each"),
    [({}, 3), ({"audience": "children", "paper": "letter"}, 2), ({"large_print": True}, 1)],
)
@needs_pdfs
def test_everyone_has_both_slips_and_no_page_mixes_them(tmp_path, options, each):
    printed = pages(tmp_path, planned(8, **options))
    first, second = printed[: len(printed) // 2], printed[len(printed) // 2 :]
    assert len(first) == -(-9 // each)
    assert all(page.count("How was it for you?") == each for page in first)
    assert all(page.count("Before you go") == each for page in second)
    assert not re.search(r"(?i)rule|table|learn|differ|new\b", " ".join(first))
    assert ("quote" in second[0]) == (options.get("audience") != "children")


def test_each_reader_has_slips_in_their_own_language(tmp_path):
    state = with_people({n: {"language": "de"} for n in range(1, 5)})
    [file] = write(tmp_path, state, "answer-slips", forms=("html",)).files
    languages = re.findall(r'<section [^>]*lang="(\w+)"', file.path.read_text("utf-8"))
    assert sorted(languages) == ["de"] * 4 + ["en"] * 4


@pytest.mark.parametrize("asked", ["yes", "no"])
def test_print_writes_them_where_the_plan_asks(cli, asked):
    cli.plan(f"players: 8\nanswers: {asked}")
    assert ("answer-slips.html" in [path.name for path in Session("plan.yaml").print(html=True)]) == (
        asked == "yes"
    )


@pytest.mark.parametrize(
    ("choices", "title"),
    [
        ([1] * 14 + [2] * 10, "14 of 24 of you thought that someone was cheating."),
        ([1, 2, 2, 4, 4, 4], "2 of 6 of you thought that someone else had not understood."),
        ([3] * 5, "5 of 5 of you thought that the mistake was your own."),
        ([1, 5, 5, 5, 5], "If something surprised you, what did you think at first?"),
    ],
)
def test_the_headline_is_the_commonest_blame_and_never_one_persons(choices, title):
    tallies = tallies_of(Box().adding([Slip("first", {"explanation": choice}) for choice in choices], []))
    assert [slide.title for slide in answer_slides(tallies, make_plan())["explanations"]] == [title]
    assert title in answer_notes(tallies, make_plan())["explanations"][0]


def test_then_and_now_come_with_their_count_and_their_limit():
    slips = [Slip("second", {"ask_then": then, "ask_now": 4, "notice_now": 5}) for then in (1, 2, 2, 3, 4)]
    tallies = tallies_of(Box().adding(slips, []))
    [slide], [note] = answer_slides(tallies, make_plan())["next"], answer_notes(tallies, make_plan())["next"]
    [habit] = slide.chart.groups
    assert ([bar.figure for bar in habit.bars], habit.count) == (["2.4", "4.0"], "5 answers")
    assert "not a measured effect" in slide.chart.footnote
    assert "2.4 before today and 4.0 now (5 answers)" in note and "not a measured effect" in note
