import re
from gettext import NullTranslations
from html import unescape
from typing import get_args

import pypdfium2
import pytest
from PIL import Image

from facilitator.debrief.discussion import discussion
from facilitator.files.questions import bank_for
from facilitator.printing.documents import debrief_notes
from facilitator.printing.job import Job
from facilitator.printing.write import build, write_documents
from facilitator.session.actions.disputes import note
from facilitator.session.actions.people import join
from facilitator.session.actions.start import start
from facilitator.session.planning.plan import About, Audience, OwnSlide, QuestionChoice
from facilitator.wording.catalogue import Translator, translator
from facilitator.wording.secret import spoiler
from tests.debrief.three_tables import NAMES, play_round, two_rounds_in
from tests.printing.paper import pieces, whole_text
from tests.support import ROOT, do, judge_trick, planned, started, with_people


def words(piece):
    """A page's text, without that of its pictures."""
    text = re.sub(r"<[^>]+>", " ", re.sub(r"(?s)<svg.*?</svg>|</?bdi[^>]*>", "", piece.layout.body))
    return " ".join(unescape(text).split())


def packet(state, table):
    """The text of the pages that name the table."""
    return [words(one) for one in pieces(state, "debrief") if one.stamps.get("table") == f"Table {table}"]


def story(state, table):
    return packet(state, table)[2]


def test_every_packet_carries_the_reveal_and_a_trick_under_each_tables_rules():
    for state in (planned(12), two_rounds_in()):
        for table in (1, 2, 3):
            second = packet(state, table)[1]
            assert "The tables learned different rules Nobody was told. Each of you was right" in second
            assert "One trick, 3 winners" in second
            assert re.findall(r"Table (\d) Ace", second) == ["1", "2", "3"]


def test_a_latecomer_is_named_in_full_and_is_not_unknown():
    state, name = two_rounds_in(), "Maximilian-Alexander von Hohenberg-Lichtenstein"
    do(state, join, name)
    text = story(state, state.seats()[13])
    assert f"No home table New in round 3: {name}" in text
    assert "Not known" not in text


def test_each_further_language_has_the_questions_and_a_card_until_nobody_needs_it(tmp_path):
    people = {2: {"language": "de"}, 5: {"language": "de"}, 7: {"language": "ar"}}
    state = with_people(people, languages=("en", "fr"))
    written = write_documents(state, ["debrief"], tmp_path, folder=ROOT)
    assert [(file.path.stem, file.pages, file.summary.split(": ")[1]) for file in written.files[1:]] == [
        ("debrief-fr", 2, "print 1 copy"),
        ("debrief-de", 2, "print 2 copies"),
        ("debrief-ar", 2, "print 1 copy"),
    ]
    german = translator("de")
    bank = bank_for(state.setup.plan)
    text = whole_text(tmp_path / "debrief-de.pdf")
    assert german.gettext("To take home") in text
    assert all(one.lines[0].text in text for one in discussion(state.setup, bank, german).questions)
    assert "2 × debrief-de" in words(pieces(state, "guide")[1])
    (tmp_path / "debrief-notes.pdf").touch()
    write_documents(planned(8), ["debrief"], tmp_path, folder=ROOT)
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["debrief", "debrief-notes"]


def test_people_reflect_where_they_last_played_whatever_their_languages():
    state = with_people({1: {"language": "de"}})
    assert "Go back" not in " ".join(map(words, pieces(state, "guide")))
    do(state, start)
    play_round(state, (1, 2, 3, 4), (5, 6, 7, 8))
    assert state.seats()[1] == 2
    [german] = [page for page in pieces(state, "reflection") if page.layout.language == "de"]
    assert german.stamps["table"] == "Tisch 2"


def test_a_packet_does_not_ask_its_readers_about_a_round_that_they_spent_elsewhere():
    state = two_rounds_in()
    do(state, judge_trick, 2, "7H AH 2D 5C")
    assert "How did you settle it" in story(state, 2)
    play_round(state, *(sitting.players for sitting in state.current()[0].open))
    assert "If you were there, how was it settled?" in story(state, 2)
    assert "In round 3, there were more visitors" not in story(state, 2)


def test_a_hall_has_reflection_pages_and_packets_for_each_circuit():
    job = Job(planned(20, circuits=2), ROOT)
    reflection, packets = build("reflection", job), build("debrief", job)
    assert [len(pages) for pages in reflection.parts.values()] == [12, 8]
    assert {piece.stamps.get("table") for piece in packets.parts["circuit-2"]} == {"Table 4", "Table 5", None}
    assert [*packets.parts["circuit-1"], *packets.parts["circuit-2"]] == packets.pieces


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("audience", ["children", "adults"])
def test_own_reflection_prompts_share_the_one_page(audience, large_print, tmp_path):
    own = tuple(f"What took {n}0% of your <i>attention</i> in the last round?" for n in range(4))
    state = planned(6, audience=audience, large_print=large_print, questions=QuestionChoice(reflection=own))
    written = write_documents(state, ["reflection"], tmp_path, folder=ROOT)
    assert (written.files[0].pages, written.warnings) == (6, ())
    assert all(prompt in whole_text(tmp_path / "reflection.pdf") for prompt in own)


def test_the_longest_own_slide_keeps_to_one_page(tmp_path):
    Image.new("RGB", (30, 400)).save(tmp_path / "tall.png")
    own = OwnSlide("W" * 80, ("word " * 32,) * 6, "tall.png")
    written = write_documents(planned(6, slides=(own,)), ["reveal"], tmp_path, folder=tmp_path)
    assert written.warnings == ()
    assert whole_text(tmp_path / "reveal.pdf").count("word word") == 96


def test_each_card_of_the_trick_takes_a_seventh_of_the_slides_width(tmp_path):
    write_documents(planned(), ["reveal"], tmp_path, folder=ROOT)
    with pypdfium2.PdfDocument(tmp_path / "reveal.pdf") as slides:
        boxes = [shape.get_bounds() for shape in slides[2].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
        least = slides[2].get_width() / 7
    assert len({left for left, low, right, top in boxes if least < right - left < (top - low) / 1.25}) >= 4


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
def test_what_players_see_before_the_reveal_is_the_same_whatever_the_rules_and_theme(audience):
    played = two_rounds_in(audience=audience)
    other = planned(12, "five-tricks", audience=audience, theme="care", about=About(place="Ward 3"))
    for document in ("reflection", "debrief", "reveal"):
        first = pieces(played, document)[0]
        assert first == pieces(other, document)[0]
        assert spoiler(words(first)) is None
        assert not re.search(r"rule|trump|differ|visitor", words(first), re.IGNORECASE)


def test_a_large_room_needs_no_more_layouts_than_a_small_one():
    state = planned(240)
    assert len(pieces(state, "debrief")) == 5 * 60
    assert len({piece.layout for piece in pieces(state, "debrief")}) == 5
    assert len({piece.layout for piece in pieces(state, "reflection")}) == 1


def test_reflection_pages_are_in_a_pile_for_each_language_until_the_record_knows_the_seats():
    pages = pieces(with_people({2: {"language": "ar"}, 7: {"language": "de"}}), "reflection")
    assert [page.layout.language for page in pages] == ["en"] * 6 + ["ar", "de"]
    assert pages[6].layout.direction == "rtl"
    assert not any(page.stamps for page in pages)


def test_latecomers_and_observers_get_a_reflection_page():
    state = two_rounds_in()
    do(state, join, "Max")
    do(state, join, "Nell", observer=True)
    assert len(pieces(state, "reflection")) == 14


def test_the_notes_keep_the_guides_clock_and_hold_the_facilitators_own_notes():
    assert "0:33 3 min Private reflection" in words(debrief_notes.piece(Job(planned(), ROOT)))
    state = two_rounds_in()
    do(state, note, "<b>Loud</b> & cross", 3)
    [piece] = pieces(state, "debrief-notes")
    assert "0:00 3 min Private reflection" in words(piece)
    assert "Your note on table 3 in round 3: <b>Loud</b> & cross" in words(piece)
    assert "outnumber the hosts in round 3 at tables 2 and 3." in words(piece)


@pytest.mark.parametrize(
    ("changes", "pages"),
    [
        ({"audience": "children", "paper": "letter", "edition": "five-tricks"}, 5),
        ({"audience": "workplace", "questions": QuestionChoice(add=("Why <i>so</i> 100%? " * 15,))}, 5),
        ({"audience": "youth", "paper": "letter", "large_print": True}, 8),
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
