"""Every picture in every document either has a text alternative or is marked as decorative."""

import gettext
from html.parser import HTMLParser

import pytest

from facilitator.engine.cards import Card, Suit
from facilitator.printing.drawing import pictures
from facilitator.printing.drawing.svg import Svg
from facilitator.printing.job import Job
from facilitator.printing.registry import KINDS
from facilitator.printing.write import build
from facilitator.wording.catalogue import Translator
from facilitator.wording.secret import spoiler
from tests.debrief.small_session import played
from tests.printing.paper import pieces_with_parts
from tests.support import ROOT, planned


def pictures_in(html):
    """The attributes of each."""
    parser, attributes = HTMLParser(), []
    parser.handle_starttag = lambda tag, given: tag in ("svg", "img") and attributes.append(dict(given))
    parser.feed(html)
    return attributes


def alternative(picture):
    return picture.get("alt") or (picture.get("role") == "img" and picture.get("aria-label")) or ""


@pytest.fixture(scope="module")
def sessions():
    return [planned(12, audience="children"), played()]


@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if kind.pages])
def test_no_picture_is_without_words_and_none_tells_the_secret(sessions, name):
    for state in sessions if KINDS[name].printed != "never" else sessions[1:]:
        pieces = pieces_with_parts(build(name, Job(state, ROOT)))
        for layout in {piece.layout for piece in pieces}:
            for picture in pictures_in(layout.body):
                decorative = picture.get("aria-hidden") == "true" or picture.get("alt") == ""
                assert bool(alternative(picture)) != decorative, (layout.name, picture)
                assert not (KINDS[name].for_players and spoiler(alternative(picture)))


def test_a_trick_names_its_winner_only_where_the_picture_shows_it():
    row = [Card("7", Suit.HEARTS), Card("A", Suit.CLUBS)]
    [to_try], [worked] = (pictures_in(pictures.trick(row, winner, shapes=True)) for winner in (None, 2))
    assert alternative(to_try) == "Card 1: 7 of houses. Card 2: ace of circles."
    assert alternative(worked) == f"{alternative(to_try)} Card 2 wins."


def test_alternatives_are_in_the_language_of_their_page(monkeypatch):
    class Shouting(gettext.NullTranslations):
        def pgettext(self, context, message):
            return message.upper()

    job = Job(planned(6), ROOT)
    monkeypatch.setattr(job, "translator", lambda code: Translator("de", Shouting()))
    sheet = build("rule-sheets", job).pieces[0].layout.body
    assert "HEARTS" in map(alternative, pictures_in(sheet))


def test_words_in_a_picture_stay_text_and_no_style_is_written():
    svg = Svg()
    svg.write("<b>", 0, 0, 8, "#000")
    markup = svg.markup("chart", 10, 10, '"><i>', units_per_em=10)
    assert [alternative(picture) for picture in pictures_in(markup)] == ['"><i>']
    assert not any(part in markup for part in ("<b>", "<i>", "style"))
