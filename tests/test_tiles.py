"""With `suits: tiles`, nothing that players see speaks of playing cards, and the rulings are the same."""

import re
from html import unescape

import pytest

from facilitator.engine.rules import VARIANTS, parse_variant
from facilitator.printing.drawing.pictures import PATHS
from facilitator.printing.job import Job
from facilitator.printing.registry import KINDS
from facilitator.printing.write import build
from facilitator.session.actions import rotation
from facilitator.wording import kit, tiles
from facilitator.wording.catalogue import LOCALES
from facilitator.wording.po_files import placeholders
from facilitator.wording.rulings import TileWords
from facilitator.wording.script import script
from scripts.catalogues import gather, read
from tests.debrief.small_session import played
from tests.printing.paper import pages, pieces_with_parts, write
from tests.support import EDITIONS, ROOT, judge_trick, planned
from tests.web.live import Live

CARD_WORDS = re.compile(
    r"(?i)\b(aces?|trump\w*|suits?|pips?|cards?|decks?|deal(s|t|er|ing)?|shuffl\w*|jacks?|queens?|kings?"
    r"|of clubs|clubs are|diamonds|hearts|spades)\b|[♣♦♥♠]"
)
IN_TRANSLATION = {
    "de": r"karte|trumpf|\bass\b",
    "es": r"\bcartas?\b|naipe|baraj|triunfo",
    "fr": r"\bcartes?\b|atout",
    "it": r"\bcarte\b|briscola|\basso\b",
    "ja": "カード|トランプ|切り札|エース",
    "pl": r"\bkart[ayąę]?\b|\batut|\batu\b",
    "pt": r"\bcartas?\b|baralh|trunfo|naipe",
    "tr": r"\bkart|\bkoz",
    "uk": r"\bкарт[аиую]?\b|козир",
    "zh": "纸牌|扑克|王牌|将牌|花色",
}
# These are said only where the plan has real cards.
NEVER_WITH_TILES = {
    *(f"{suit} are trump." for suit in ("Clubs", "Diamonds", "Hearts", "Spades")),
    *("clubs", "diamonds", "hearts", "spades", "ace", "jack", "queen", "king"),
}
SEEN = [*(name for name, kind in KINDS.items() if kind.for_players), "kit", "debrief", "reveal"]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def spoken(sentence):
    return re.sub(r"%\(\w+\)s", "", sentence)


def check(html, place):
    """Its words, those of its pictures, and the pictures themselves."""
    html = re.sub(r"(?s)<(script|style).*?</\1>", "", html)
    labels = re.findall(r'(?:aria-label|alt|title|placeholder)="([^"]*)"', html)
    words = unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *labels]))
    assert CARD_WORDS.search(words) is None, place
    assert not re.search(r">\s*[AJQK]\s*<|\b[Tt]he [AJQK]\b", html), place
    assert not any(PATHS[suit] in html for suit in ("clubs", "diamonds", "hearts", "spades")), place


@pytest.fixture(scope="module")
def sentences():
    return {form for message in gather()[LOCALES] for form in forms(message.id)}


def test_every_sentence_about_cards_has_a_twin(sentences):
    about_cards = {sentence for sentence in sentences if CARD_WORDS.search(spoken(sentence))}
    assert about_cards - NEVER_WITH_TILES - tiles.TWINS.keys() == set()


@pytest.mark.parametrize("twins", [tiles.TWINS, kit.TWINS], ids=["tiles", "kit"])
def test_each_twin_is_of_a_sentence_that_is_in_use(sentences, twins):
    assert {*twins, *twins.values()} - sentences == set()
    assert [twin for sentence, twin in twins.items() if placeholders(twin) != placeholders(sentence)] == []


@pytest.mark.parametrize("code", IN_TRANSLATION)
def test_no_translation_brings_the_cards_back(sentences, code):
    """Reword the translation, or give the English sentence a twin."""
    with_cards = [
        message.id
        for message in read(LOCALES / f"{code}.po")
        if forms(message.id)[0] in sentences - {*tiles.TWINS, *NEVER_WITH_TILES}
        and re.search(f"(?i){IN_TRANSLATION[code]}", " ".join(forms(message.string)))
    ]
    assert with_cards == []


@pytest.mark.parametrize("name", SEEN)
def test_no_page_for_players_has_a_card(name):
    states = [
        played(suits="tiles", audience="children"),
        planned(54, "five-tricks", suits="tiles", variants=VARIANTS, table_size=3, sheets="per-table"),
        planned(8, "four-groups", suits="tiles", movement="mix", audience="youth", answers=True),
    ]
    for state in states:
        document = build(name, Job(state, ROOT))
        pieces = pieces_with_parts(document)
        if name == "kit":
            pieces = [piece for piece in pieces if piece.layout.name in ("kit-table", "rule-sheet")]
        check(document.title, "the title")
        for layout in {piece.layout for piece in pieces}:
            check(layout.body, layout.name)
        check(
            " ".join(text for piece in pieces for text in (piece.bookmark, *piece.stamps.values())), "a stamp"
        )
        for path, content in document.files.items():
            check(content.decode(), path)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_spoken_line_has_a_card(edition):
    job = Job(planned(8, edition, suits="tiles"), ROOT)
    check(" ".join(script(job.plan, job.t).values()), "the script")


def test_the_projector_and_the_phones_have_no_card(tmp_path):
    session = Live(tmp_path, "players: 12\nsuits: tiles")

    def look():
        for path in (
            "/projector",
            "/table",
            *([session.phone(1)] if session.state.phase != "planned" else []),
        ):
            check(session.get(path), path)

    look()
    session.start().timer("start")
    look()
    session.timer("ready")
    session.score_round()
    look()
    session.do(rotation.rotate)
    session.do(judge_trick, 2, "7H AH 2D 5H")
    look()
    assert "Quick Tricks" not in session.get("/projector")
    session.act("reveal")
    count = int(re.search(r"Slide 1 of (\d+)", session.text(session.console + "reveal"))[1])
    for at in range(count):
        assert session.post("/slides/turn", {"slide": at}).status_code == 200
        look()


def test_the_printed_tiles_count_from_one(tmp_path):
    write(tmp_path, planned(6, "four-groups", suits="tiles"), "deck")
    sheets = pages(tmp_path / "deck.pdf")
    assert sorted(letter for sheet in sheets for letter, _, _ in sheet.letters) == sorted("1234567" * 4 * 2)
    assert all(min(sheet.inked) > 14.4 for sheet in sheets)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_variant_is_read_back_from_its_tile_words(variant):
    assert parse_variant(TileWords().variant(variant)) == variant


def test_judge_rules_the_same_and_speaks_of_tiles(cli):
    cli.plan("extends: five-tricks\ndeck: full", "ours.yaml")
    for suits in ("cards", "tiles"):
        cli.plan(f"players: 24\nedition: ours.yaml\nsuits: {suits}", f"{suits}.yaml")
        cli.ok(f"start --plan {suits}.yaml")
        cli.ok(f"rotate --force --plan {suits}.yaml")
    for table in range(1, 7):
        with_cards = cli.json(f"judge KH AH 2D JS --table {table} --plan cards.yaml")
        with_tiles = cli.json(f"judge 13H '1 of houses' 'drop 2' 11S --table {table} --plan tiles.yaml")
        assert with_tiles | {"reason": ""} == with_cards | {"reason": ""}
        said = cli.ok(f"judge 13H 1H 2D 11S --table {table} --plan tiles.yaml --holding 3=12H")
        assert CARD_WORDS.search(said) is None
    assert "not a card" in cli.refused("judge 13H 2H --table 1 --plan cards.yaml")


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [("11H 2H", "11H is not among"), ("1H 1H", "1H is there twice"), ("0X", "not a tile")],
)
def test_a_mistyped_tile_is_refused_as_a_tile(cli, typed, refusal):
    cli.plan("players: 8\nsuits: tiles")
    assert refusal in cli.refused(f"judge {typed} --table 1")


def test_the_console_judges_in_tiles(tmp_path):
    session = Live(tmp_path, "players: 8\nsuits: tiles").start()
    page = session.get(f"{session.console}judge?table=2&card=7H&card=AH&card=2D")
    assert "drops are strong" in page
    check(page, "the console")
