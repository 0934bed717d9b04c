import re

import pytest

from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.printing.write import build
from tests.printing.paper import MM, notes, pages, pieces, texts, write
from tests.support import planned, with_people


def test_the_pack_is_collated_table_by_table(tmp_path):
    state = planned(["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"])
    write(tmp_path, state, "pack")
    first, second = (mark(table.variant) for table in state.setup.tables)
    expected = [
        *("Fold here", "Score card.*Table 1", "Ada.*Di", *[f" {first} "] * 4),
        *("Fold here", "Score card.*Table 2", "Ed.*Gus", *[f" {second} "] * 3),
        "8 Spare ticket.*11 Spare ticket",
    ]
    for pattern, text in zip(expected, texts(tmp_path / "pack.pdf"), strict=True):
        assert re.search(pattern, text)


def test_a_hall_has_a_file_and_spares_for_each_circuit(tmp_path):
    document = build("pack", Job(planned(48, circuits=2), tmp_path))
    first, second = document.parts.values()
    assert [*first, *second] == document.pieces
    assert second[0].stamps == {"circuit": "Circuit 2", "tables": "Tables 7 to 12"}
    assert (first[-1].stamps["number-0"], second[-1].stamps["number-0"]) == ("49", "53")


@pytest.mark.parametrize("movement", ["clockwise", "ladder", "two-way"])
def test_signs_show_the_arrows_that_rotation_follows(tmp_path, movement):
    state = planned(23, "five-tricks", movement=movement)
    shown = {
        (
            int(sign.stamps["number"]),
            int(sign.stamps[key.replace("who", "target")]),
            int(words.split()[0]),
            "top" if "highest" in words else "bottom",
        )
        for sign in pieces(state, "table-signs", tmp_path)
        for key, words in sign.stamps.items()
        if key.startswith("who") and f'data-stamp="{key}"' in sign.layout.body
    }
    assert shown == {(link.source, link.target, link.count, link.who) for link in state.setup.links}


@pytest.mark.parametrize(
    ("players", "ties", "words"),
    [
        (6, "rock-paper-scissors", "rock, paper, scissors"),
        (6, "lot", "by lot"),
        (6, "alphabetical", "lower player number"),
        (list("ABCDEF"), "alphabetical", "first in the alphabet"),
    ],
)
def test_signs_give_the_tie_rule(tmp_path, players, ties, words):
    assert words in pieces(planned(players, ties=ties), "table-signs", tmp_path)[0].layout.body


def test_under_mix_the_route_is_on_the_ticket(tmp_path):
    state = planned(12, movement="mix")
    write(tmp_path, state, "tickets", "table-signs")
    first_page = texts(tmp_path / "tickets.pdf")[0]
    for player in range(1, 9):
        assert " ".join(map(str, state.setup.routes[player])) in first_page
    sign = texts(tmp_path / "table-signs.pdf")[0]
    assert "Look at your ticket" in sign
    assert "A tie?" not in sign


def test_partners_observers_and_those_who_stay(tmp_path):
    state = with_people({2: {"stays": True}}, 9, partners=True)
    first, second = (piece.stamps for piece in pieces(state, "tickets", tmp_path))
    assert first["note-0"] == "Partner: player 3"
    assert "You keep your seat" in first["note-1"]
    assert (second["number-0"], second["home-0"], second["note-0"]) == ("9", "", "Observer")
    card = pieces(state, "score-cards", tmp_path)[0]
    assert [card.stamps[f"player-{seat}"] for seat in range(4)] == ["1", "3", "2", "4"]
    assert "pair" in pieces(state, "table-signs", tmp_path)[0].stamps["who-0"]


@pytest.mark.parametrize(
    ("edition", "heading"),
    [
        ("play-by-the-rules", "Tricks won"),
        ("four-groups", "Tricks in each hand"),
        ("five-tricks", "Hands won"),
    ],
)
def test_score_cards_suit_the_scoring_and_cover_every_round(tmp_path, edition, heading):
    cards = pieces(planned(6, edition, rounds=8, minutes=120), "score-cards", tmp_path)
    assert heading in cards[0].layout.body
    assert [card.stamps["round-0"] for card in cards] == ["Round 1", "Round 7"] * 2


def test_a_deck_for_each_table_has_every_card(tmp_path):
    write(tmp_path, planned(6, "four-groups"), "deck")
    sheets = pages(tmp_path / "deck.pdf")
    corners = [letter for sheet in sheets for letter, _, _ in sheet.letters]
    assert sorted(corners) == sorted("A234567" * 4 * 2 * 2)
    assert all(min(sheet.inked) > 14.4 for sheet in sheets)


@pytest.mark.parametrize("name", ["Ж" * 100, "Жанна-Жозефіна " * 6 + "Жук", "ש" * 100])
def test_a_name_of_100_characters_stays_in_its_box(tmp_path, name):
    write(tmp_path, planned([name, *"BCDEF"], movement="mix"), "tickets")
    page = pages(tmp_path / "tickets.pdf")[0]
    boxes = [box for letter, box, _ in page.letters if letter.isalpha() and not letter.isascii()]
    assert len(boxes) == sum(map(str.isalpha, name))
    for left, bottom, right, top in boxes:
        assert 20 < left / MM < right / MM < 100
        assert 40 < (page.size[1] - top) / MM < (page.size[1] - bottom) / MM < 54


@pytest.mark.parametrize(("language", "movement"), [("en", "clockwise"), ("ar", "mix")])
def test_everything_stays_on_its_ticket_and_inside_the_margins(tmp_path, language, movement):
    state = planned(8, languages=(language,), partners=True, movement=movement, sheets="per-table")
    assert write(tmp_path, state, "pack").warnings == ()
    sign, card, tickets, sheet = pages(tmp_path / "pack.pdf")[:4]
    assert all(min(page.inked) > 14.4 for page in (sign, card, tickets, sheet))
    assert all(0 < box[0] < sign.size[0] for _, box, _ in sign.letters)
    cuts = [tickets.size[1] - (15 + 61 * row) * MM for row in range(3)]
    assert not any(
        bottom - MM < cut < top + MM for _, (_, bottom, _, top), _ in tickets.letters for cut in cuts
    )


def languages_of_sheets(state, folder, **options):
    job = Job(state, folder, **options)
    return [piece.layout.language for piece in build("rule-sheets", job).pieces], notes(job)


def test_each_player_gets_a_sheet_in_their_language(tmp_path):
    state = with_people(
        {2: {"language": "ar"}, 7: {"language": "Klingon", "name": "Ada"}}, languages=("de", "fr")
    )
    languages, warnings = languages_of_sheets(state, tmp_path)
    assert languages == ["de", "ar", *["de"] * 6]
    assert warnings == ["There is no translation into “Klingon”. Pages for Ada (7) are in German instead."]
    assert pieces(state, "rule-sheets", tmp_path)[1].layout.direction == "rtl"


@pytest.mark.parametrize(
    ("sheets", "expected"), [("per-table", ["de", "fr"]), ("per-player", ["de"] * 3 + ["fr"])]
)
def test_a_list_of_languages_gives_each_table_a_sheet_in_each(tmp_path, sheets, expected):
    assert languages_of_sheets(planned(6, languages=("de", "fr"), sheets=sheets), tmp_path)[0] == expected * 2


def test_a_language_without_a_font_is_not_printed_as_boxes(tmp_path):
    languages, [warning] = languages_of_sheets(
        planned(6, languages=("ja",)), tmp_path, unprintable=lambda text: re.findall("[一-龥]", text)
    )
    assert set(languages) == {"en"}
    assert "no font for Japanese" in warning
    assert "Noto Sans CJK" in warning
