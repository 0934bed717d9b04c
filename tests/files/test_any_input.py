"""Whatever a reader is given, it returns a value or raises a FacilitatorError."""

import json
from contextlib import suppress
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.engine.cards import parse_card
from facilitator.errors import FacilitatorError
from facilitator.files.editions import EDITION_KEYS, load_edition
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.files.plans import load_plan, read_plan
from facilitator.files.rosters import read_roster
from facilitator.files.score_files import read_scores
from facilitator.session.limits import MAX_NAME, MAX_SCORE
from tests.files.workbooks import with_parts, xlsx

NUMBERS = "0 1 2 3 6 8 24 -1 1e3 ² ٣ 5:00 1,000"
VALUES = "no yes null all full A K A-7 high low clubs high-none low-♦ mix ladder two-way four-groups"
HEADINGS = "name first last group table stays ace trump add round player score home"
WORDS = [
    *f"{NUMBERS} {VALUES} {HEADINGS} input . .. / ~ de".split(),
    *("Ada", "Zoë Müller", "a@b.org", "1. Bo", "Total", "", "9" * 5000),
]
MARKS = [*"\n\n\n\t ,,;:|\"'“”[]{}#&*!?%-+\\", ": ", "- ", "sep=", "---\n"]
word = st.sampled_from(WORDS) | st.text(max_size=8)
soup = st.lists(word | st.sampled_from([*MARKS, *PLAN_KEYS]), max_size=30).map("".join)
value = st.recursive(
    word, lambda inner: st.lists(inner, max_size=7) | st.dictionaries(word, inner, max_size=3)
)


def documents(keys, **base):
    return st.dictionaries(st.sampled_from(list(keys)), value, max_size=3).map(lambda d: json.dumps(base | d))


def tables(*headings):
    return st.builds(
        lambda mark, top, rows: "\n".join(mark.join(row) for row in [top, *rows]),
        st.sampled_from(",;\t"),
        st.just(headings) | st.lists(word, max_size=4),
        st.lists(st.lists(word, max_size=5), max_size=6),
    )


def files(texts):
    encodings = st.sampled_from(["utf-8", "utf-16", "cp1252"])
    return st.binary() | st.builds(lambda text, code: text.encode(code, "replace"), texts | soup, encodings)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("any") / "input"


@given(data=files(documents(PLAN_KEYS, players=12)))
def test_plan_files(path, data):
    path.write_bytes(data)
    with suppress(FacilitatorError):
        assert len(load_plan(path).people) >= 6


@given(text=documents(PLAN_KEYS, tables=3) | soup | st.text(st.characters()))
def test_plan_text(path, text):
    with suppress(FacilitatorError):
        assert read_plan(text, path).variants


@given(data=files(documents(EDITION_KEYS)))
def test_editions(path, data):
    path.write_bytes(data)
    with suppress(FacilitatorError):
        edition = load_edition(path.name, path.parent)
        assert 6 * (edition.deal.cards_each or 1) <= len(edition.deck.cards)


@given(data=files(tables("name", "table", "stays", "last")), column=st.none() | word)
def test_rosters(path, data, column):
    path.write_bytes(data)
    with suppress(FacilitatorError):
        assert all(0 < len(person.name) <= MAX_NAME for person in read_roster(path, column))


@given(data=files(tables("round", "table", "player", "score", "home")))
def test_score_files(path, data):
    path.write_bytes(data)
    with suppress(FacilitatorError):
        assert all(card.who and 0 <= (card.score or 0) <= MAX_SCORE for card in read_scores(path))


@given(at=st.integers(0, 900), cut=st.integers(0, 9), added=word)
def test_damaged_workbooks(path, at, cut, added):
    part = "xl/worksheets/sheet1.xml"
    with ZipFile(xlsx(path, People=[["Name", "Table"], ["Ada", 1], ["Bo", 2]])) as archive:
        xml = archive.read(part)
    with_parts(path, {part: xml[:at] + added.encode() + xml[at + cut :]})
    with suppress(FacilitatorError):
        assert read_roster(path)


@given(st.text() | soup | st.binary().map(lambda data: data.decode(errors="surrogateescape")))
def test_cards(text):
    with suppress(FacilitatorError):
        card = parse_card(text)
        assert parse_card(str(card)) == card
