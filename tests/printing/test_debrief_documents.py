import re
from gettext import NullTranslations
from html import unescape
from typing import get_args

import pypdfium2
import pytest

from facilitator.printing.documents import debrief_notes
from facilitator.printing.job import Job
from facilitator.printing.press import write_documents
from facilitator.session.disputes import note
from facilitator.session.people import join
from facilitator.session.plan import Audience, QuestionChoice
from facilitator.wording.catalogue import Translator
from facilitator.wording.secret import spoiler
from tests.debrief.three_tables import NAMES, play_round, two_rounds_in
from tests.printing.paper import pieces
from tests.support import ROOT, do, judge_trick, planned, started, with_people


def words(piece):
    """A page's text, without that of its pictures."""
    text = re.sub(r"<[^>]+>", " ", re.sub(r"(?s)<svg.*?</svg>|</?bdi[^>]*>", "", piece.layout.body))
    return " ".join(unescape(text).split())


def story(state, table):
    return words(pieces(state, "debrief")[4 * (table - 1) + 1])


def test_each_fact_in_a_packet_is_the_records():
    state = two_rounds_in()
    do(state, judge_trick, 2, "7H AH 2D 5C", taken=2)
    text = story(state, 2)
    assert "In round 3, there were more visitors than hosts here." in text
    assert (
        "Table 2 Ace is lowest Trump Learned here: Eli, Fay, Gus, Hal "
        "Table 1 Ace is highest No trump New in round 2: Ada, Bo "
        "Table 3 Ace is lowest Trump New in round 3: Ivy, Jo "
        "One trick, 3 winners Played at table 2 in round 3"
    ) in text
    assert "The player of card 2 took the trick." in text
    assert not any(name in text for name in ("Cy", "Di", "Kim", "Lev"))
    assert "more visitors" not in story(state, 1)


def test_two_sessions_of_one_plan_give_different_packets():
    other = started(NAMES)
    play_round(other, (4, 3, 2, 1), (8, 7, 6, 5), (12, 11, 10, 9))
    assert "New in round 2: Cy, Di" in story(other, 2)
    assert all(story(other, table) != story(two_rounds_in(), table) for table in (1, 2, 3))


def test_a_packet_names_nobody_whose_seat_is_a_guess():
    state = started(NAMES)
    play_round(state, None, (5, 6, 7, 8), (9, 10, 11, 12), force=True)
    do(state, judge_trick, 2, "7H AH 2D 5H")
    text = story(state, 2)
    assert "Not known" in text
    assert not any(name in text for name in NAMES[:4])


@pytest.mark.parametrize("audience", get_args(Audience))
def test_what_players_see_before_the_reveal_is_the_same_whatever_the_rules(audience):
    played, other = two_rounds_in(audience=audience), planned(12, "five-tricks", audience=audience)
    for document in ("reflection", "debrief", "reveal"):
        first = pieces(played, document)[0]
        assert first == pieces(other, document)[0]
        assert spoiler(words(first)) is None
        assert not re.search(r"rule|trump|differ|visitor", words(first), re.IGNORECASE)


def test_a_large_room_needs_no_more_layouts_than_a_small_one():
    state = planned(240)
    assert len(pieces(state, "debrief")) == 4 * 60
    assert len({piece.layout for piece in pieces(state, "debrief")}) == 4
    assert len({piece.layout for piece in pieces(state, "reflection")}) == 1


def test_reflection_pages_are_in_each_players_language_table_by_table():
    pages = pieces(with_people({2: {"language": "ar"}, 7: {"language": "de"}}), "reflection")
    assert [page.layout.language for page in pages] == ["en", "ar", "en", "en", "en", "en", "de", "en"]
    assert pages[1].layout.direction == "rtl"
    assert [pages[at].stamps["table"] for at in (0, 7)] == ["Table 1", "Table 2"]


def test_latecomers_and_observers_get_a_reflection_page():
    state = two_rounds_in()
    do(state, join, "Max")
    do(state, join, "Nell", observer=True)
    assert len(pieces(state, "reflection")) == 14


def test_the_notes_keep_the_guides_clock_and_hold_the_facilitators_own_notes():
    assert "0:40 3 min Private reflection" in words(debrief_notes.piece(Job(planned(), ROOT)))
    state = two_rounds_in()
    do(state, note, "<b>Loud</b> & cross", 3)
    [piece] = pieces(state, "debrief-notes")
    assert "0:00 3 min Private reflection" in words(piece)
    assert "Your note on table 3 in round 3: <b>Loud</b> & cross" in words(piece)
    assert "outnumbered the hosts in round 3 at tables 2 and 3." in words(piece)


@pytest.mark.parametrize(
    ("changes", "pages"),
    [
        ({"audience": "children", "paper": "letter", "edition": "five-tricks"}, 4),
        ({"audience": "workplace", "questions": QuestionChoice(add=("Why <i>so</i> 100%? " * 15,))}, 4),
        ({"audience": "youth", "paper": "letter", "large_print": True}, 7),
    ],
)
def test_pages_fit_their_paper(changes, pages, tmp_path):
    written = write_documents(
        planned(40, **changes), ("reflection", "debrief", "reveal"), tmp_path, folder=ROOT
    )
    assert written.warnings == ()
    assert [file.pages for file in written.files[:2]] == [40, 10 * pages]
    with pypdfium2.PdfDocument(tmp_path / "reveal.pdf") as slides:
        assert all(page.get_width() > page.get_height() for page in slides)
        assert list(slides.get_toc()) == []


class Wordy(NullTranslations):
    def gettext(self, message):
        return message + " lang" * (len(message) * 2 // 25)


@pytest.mark.parametrize("audience", ["children", "workplace"])
@pytest.mark.parametrize("large_print", [False, True])
def test_there_is_room_for_a_language_that_is_much_longer(audience, large_print, tmp_path, monkeypatch):
    wordy = Translator("de", Wordy())
    monkeypatch.setattr("facilitator.printing.job.translator", lambda code, folder: wordy)
    state = planned(40, "five-tricks", audience=audience, paper="letter", large_print=large_print)
    assert write_documents(state, ("reflection", "debrief", "reveal"), tmp_path, folder=ROOT).warnings == ()
