import csv
import re

import pytest
from markupsafe import Markup

from facilitator.printing.documents import score_cards
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.printing.write import build
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.mix import table_on_route
from facilitator.wording.secret import spoiler
from tests.printing.paper import metadata, pages, pieces, texts, write
from tests.printing.test_secrecy import SPOILERS
from tests.support import EDITIONS, MOVEMENTS, ROOT, planned, with_people

AUDIENCES = ("children", "youth", "adults", "workplace")
NAMES = [f"Pupil {letter} Withalongsurname" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
FOR_TABLES = ("kit-table", "rule-sheet")


def words(piece):
    return " ".join([Markup(piece.layout.body).striptags(), *piece.stamps.values()])


def table_pages(state):
    return [piece for piece in pieces(state, "kit") if piece.layout.name == "kit-table"]


def stamped(page, prefix):
    """The texts of such stamps that the page has a box for, in order."""
    return [
        page.stamps[key]
        for key in re.findall(rf'data-stamp="({prefix}-\d+)"', page.layout.body)
        if key in page.stamps
    ]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    state = planned(NAMES, paper="letter")
    written = write(tmp_path_factory.mktemp("kit"), state, "kit")
    assert written.warnings == ()
    return state, written.files[0].path, pages(written.files[0].path)


def test_a_class_needs_a_page_and_a_sheet_for_each_table_and_sixteen_in_all(kit):
    state, _, printed = kit
    assert len(printed) <= 16
    for table, page, sheet in zip(state.setup.tables, printed[:12:2], printed[1:12:2], strict=True):
        assert all(NAMES[player - 1] in page.text for player in table.players)
        assert table.code in page.text
        assert mark(table.variant) in sheet.text.split()
    assert all(min(page.inked[:3]) > 14.4 for page in printed)


def test_the_facilitators_pages_are_set_apart_and_the_top_one_keeps_the_secret(kit):
    _, path, printed = kit
    assert "STOP" in printed[12].text
    assert all("for the facilitator only" in page.text.lower() for page in printed[12:])
    assert not any("facilitator" in page.text for page in printed[:12])
    seen = " ".join([*(page.text for page in printed[:13]), *metadata(path)])
    assert not spoiler(seen)
    assert not SPOILERS.search(seen)


@pytest.mark.sweep
@pytest.mark.parametrize("minutes", [30, 90, 180])
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("audience", AUDIENCES)
def test_sixteen_pages_at_every_length(tmp_path, audience, edition, minutes):
    written = write(
        tmp_path, planned(NAMES, edition, audience=audience, minutes=minutes, paper="letter"), "kit"
    )
    assert (written.files[0].pages <= 16, written.warnings) == (True, ())


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_sixteen_pages_in_every_language(tmp_path, language):
    state = planned(NAMES, "five-tricks", languages=(language,), minutes=180, paper="letter")
    assert write(tmp_path, state, "kit").files[0].pages <= 16


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_no_page_speaks_of_what_the_kit_lacks(movement):
    for piece in pieces(planned(12, movement=movement), "kit"):
        assert not re.search(r"(?i)token|ticket|packet|slide|stapl|fold", words(piece)), piece.layout.name


@pytest.mark.parametrize("movement", ["clockwise", "ladder", "two-way"])
def test_the_pages_show_the_arrows_that_rotation_follows(movement):
    state = planned(23, "five-tricks", movement=movement)
    shown = {
        (
            int(page.stamps["number"]),
            int(target),
            int(who.split()[0]),
            "top" if "highest" in who else "bottom",
        )
        for page in table_pages(state)
        for who, target in zip(stamped(page, "who"), stamped(page, "target"), strict=True)
    }
    assert shown == {(link.source, link.target, link.count, link.who) for link in state.setup.links}


@pytest.mark.parametrize("options", [{}, {"partners": True}, {"large_print": True}, {"rounds": 8}], ids=str)
def test_under_mix_the_pages_alone_lead_everyone_along_their_route(options):
    state = planned(27, movement="mix", minutes=180, **options)
    rounds, seats, onward = score_cards.rounds(Job(state, ROOT)), {}, {}
    for page in table_pages(state):
        table = int(page.stamps.get("number") or page.stamps["table"].split()[1])
        for at, heading in enumerate(stamped(page, "round")):
            players = [(int(player), int(heading.split()[1])) for player in stamped(page, f"player-{at}")]
            seats |= dict.fromkeys(players, table)
            onward |= zip(players, map(int, stamped(page, f"to-{at}")), strict=False)
    routes = state.setup.routes
    assert seats == {(p, r): table_on_route(routes[p], r) for p in routes for r in range(1, rounds + 1)}
    assert onward == {(p, r): seats[p, r + 1] for p, r in seats if r < rounds}


def test_partners_are_listed_in_pairs_and_those_who_stay_are_marked():
    first, second = table_pages(with_people({3: {"stays": True}}, 8, partners=True))
    assert stamped(first, "seat") == ["1", "3*", "2", "4"]
    assert "You keep your seat" in words(first)
    assert "You keep your seat" not in words(second)
    assert "Write your name beside a number" in words(first)


def test_a_table_gets_one_sheet_for_each_language_there():
    state = with_people({1: {"language": "ar"}, 2: {"language": "ar"}}, languages=("de",))
    *for_tables, stop = pieces(state, "kit")[:6]
    assert [piece.layout.language for piece in for_tables] == ["de", "ar", "de", "de", "de"]
    assert "2: Arabic, German" in words(stop)
    assert "all 3 rule sheets" in words(stop)


def test_a_hall_has_a_kit_for_each_circuit_and_a_list_for_the_door():
    names = [f"Guest {number:02}" for number in range(48, 0, -1)]
    state = planned(names, circuits=2)
    document = build("kit", Job(state, ROOT))
    for stack in (document.pieces, *document.parts.values()):
        for_tables = [piece.layout.name in FOR_TABLES for piece in stack]
        assert for_tables == sorted(for_tables, reverse=True)
        assert stack[sum(for_tables)].layout.name == "kit-stop"
    assert document.parts["circuit-2"][0].stamps["number"] == "7"
    door = document.pieces[-1]
    assert stamped(door, "name") == sorted(names)
    assert stamped(door, "table") == [str(state.setup.seats()[player]) for player in range(48, 0, -1)]
    own = document.parts["circuit-2"][-1]
    assert stamped(own, "name") == sorted(names[24:]) and stamped(own, "table") == stamped(door, "table")[:24]


def test_a_large_room_has_the_band_on_every_page_after_the_tables(tmp_path):
    state = planned([f"Guest {number}" for number in range(108)])
    printed = texts(write(tmp_path, state, "kit").files[0].path)
    assert all("for the facilitator only" in text.lower() for text in printed[2 * 27 :])
    assert "Guest 107 (108)" in printed[2 * 27 + 2]


def test_large_print_is_16_points_or_more_for_players(tmp_path):
    state = planned(list("ABCDEFGHIJ"), "five-tricks", large_print=True, paper="letter")
    written = write(tmp_path, state, "kit")
    assert written.warnings == ()
    printed = pages(written.files[0].path)
    assert "STOP" in printed[8].text
    small = "".join(letter for page in printed[:8] for letter, _, size in page.letters if size < 15.95)
    assert small == "".join(mark(table.variant) for table in state.setup.tables)


def test_the_pages_are_typed_in_as_the_stop_page_says(cli):
    cli.plan("players: 8\nmovement: mix\nrounds: 2")
    cli.ok("print --only kit")
    stop = texts(cli.folder / "output/plan/kit.pdf")[4]
    with (cli.folder / "scores.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(re.search(r"columns (\w+), (\w+), (\w+), (\w+)", stop).groups())
        for table, page in enumerate(table_pages(planned(8, movement="mix", rounds=2)), 1):
            rows.writerows(
                (at + 1, table, player, 3) for at in (0, 1) for player in stamped(page, f"player-{at}")
            )
    assert "facilitator score --from scores.xlsx facilitator finish facilitator report" in stop
    cli.ok("score --from scores.csv")
    cli.ok("finish")
    report = cli.json("report")
    assert (report["players"], report["rounds"]) == (8, 2)
