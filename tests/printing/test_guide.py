import re
from dataclasses import replace
from html import unescape
from random import Random

import pypdfium2
import pytest

from facilitator.debrief.discussion import discussion
from facilitator.engine.cards import parse_cards
from facilitator.engine.rules import VARIANTS
from facilitator.engine.tricks import rule_on, winner
from facilitator.files.questions import bank_for
from facilitator.printing.documents import guide_compact, rule_sheets
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.printing.write import build, write_documents
from facilitator.session.actions.start import start
from facilitator.session.planning.forecast import forecast
from facilitator.session.planning.plan import Person
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.examples import examples
from facilitator.wording.kit import for_the_kit
from facilitator.wording.script import script
from facilitator.wording.secret import spoiler
from facilitator.wording.terminal import as_text
from tests.printing.paper import pieces
from tests.support import EDITIONS, MOVEMENTS, ROOT, do, planned


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(?:b|bdi|span)\b[^>]*>", "", html))).split())


def rows(html):
    found = [re.findall(r"(?s)<td[^>]*>(.*?)</td>", row) for row in html.split("<tr")]
    return [[text(cell) for cell in cells] for cells in found if cells]


def parts(state, folder=ROOT):
    return {piece.bookmark: piece.layout.body for piece in pieces(state, "guide", folder)}


def pages(state, folder, document="guide"):
    written = write_documents(state, [document], folder, folder=folder)
    assert not written.warnings
    with pypdfium2.PdfDocument(written.files[0].path) as pdf:
        for page in pdf:
            found = page.get_textpage()
            right = max(found.get_rect(at)[2] for at in range(found.count_rects()))
            assert right <= page.get_width() - 14 * 72 / 25.4, "text runs into the margin"
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


@pytest.mark.parametrize("edition", EDITIONS[:2])
def test_the_printed_chart_settles_every_trick_as_the_engine_does(edition):
    state = planned(72, edition, variants=VARIANTS)
    chart = [row for row in rows(parts(state)["The key"]) if len(row) == 4]
    assert len(chart) == len(VARIANTS)
    rng = Random(1)
    for _, table, look_at, order in chart:
        rules = state.setup.rules(int(table))
        for _ in range(200):
            cards = rng.sample(rules.deck.cards, rng.randint(3, 6))
            named = [card for card in cards if card.suit in look_at]
            rivals = named or [card for card in cards if card.suit is cards[0].suit]
            best = min(rivals, key=lambda card: order.split().index(card.rank))
            assert cards.index(best) + 1 == winner(cards, rules)
            doubted = [
                at
                for at, card in enumerate(cards, 1)
                if card.suit is not cards[0].suit and f"{card.suit}*" not in look_at
            ]
            assert tuple(doubted) == rule_on(cards, rules).unverified


def test_the_key_decodes_each_sheet_and_answers_its_tricks():
    state = planned(80, "five-tricks")
    key = [row for row in rows(parts(state)["The key"]) if len(row) == 5]
    assert sorted(int(n) for row in key for n in row[1].split(",")) == list(range(1, 21))
    for code, tables, _, *answers in key:
        for table in tables.split(","):
            rules = state.setup.rules(int(table))
            assert code == mark(rules.variant)
            cards = [trick.cards for trick in examples(rules).to_try]
            assert answers == [f"Card {(at := winner(one, rules))}: {one[at - 1].rank}" for one in cards]


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_and_movement_has_a_whole_guide(edition, movement):
    state = planned(23, edition, movement=movement)
    guide = parts(state)
    assert next(iter(guide)) == "Run sheet"
    rates = sorted(f"{clash.rate:.0%}" for clash in forecast(state.setup))
    assert sorted(re.findall(r"\d+%(?=!?</text>)", guide["The room"])) == rates
    assert "Thiagarajan" in guide["Afterwards"]
    assert not re.findall(r"\w\.[A-Z]\w+", text("".join(guide.values())))
    before_the_reveal = list(script(state.setup.plan, ENGLISH).items())[:-2]
    assert not [line for _, line in before_the_reveal if spoiler(line)]


@pytest.mark.parametrize(
    "changes",
    [
        {"paper": "letter", "movement": "two-way", "minutes": 600, "title": "W" * 80, "large_print": True},
        {"minutes": 10},
    ],
)
def test_the_run_sheet_is_the_first_page_and_only_that(tmp_path, changes):
    first, second, *_ = pages(planned(["W" * 100, *[None] * 59], **changes), tmp_path)
    assert first.startswith(("Run sheet", "For the facilitator only"))
    assert "0:00 Welcome" in " ".join(first.split())
    assert "Next steps" in first
    assert "Before the day" in second


def test_the_run_sheet_has_room_for_a_longer_language(tmp_path, monkeypatch):
    def longer(job, t):
        return {when: line + line[: len(line) // 2] for when, line in script(job.plan, t).items()}

    monkeypatch.setattr("facilitator.printing.documents.guide_run_sheet.script_of", longer)
    state = planned(23, "five-tricks", paper="letter", large_print=True, languages=("de",), minutes=120)
    assert "Before the day" in pages(state, tmp_path)[1]


def test_the_run_sheet_and_the_debrief_notes_say_the_same_lines():
    state = planned(rounds=1)
    guide = parts(state)
    for phase in ("reflection", "explanations", "reveal"):
        line = script(state.setup.plan, ENGLISH)[phase]
        assert line in text(guide["Run sheet"])
        assert line in text(guide["Leading the debrief"])


@pytest.mark.parametrize("sheets", ["per-player", "per-table"])
def test_the_count_back_list_has_every_sheet_that_is_printed(sheets):
    state = planned(23, sheets=sheets, languages=("en", "de"))
    listed = [int(row[3].split()[0]) for row in rows(parts(state)["The room"])]
    job = Job(state, ROOT)
    assert listed == [len(rule_sheets.for_table(job, table)) for table in state.setup.tables]


def test_the_door_advice_is_what_start_would_do():
    advice = text(parts(planned())["The room"])
    assert "With 18 players or more, keep every table" in advice
    assert "With 15 to 17, close table 6" in advice
    assert not do(planned(), start, list("123456")).warnings
    assert as_text(do(planned(), start, list("1234567")).warnings[-1]) in advice


def test_each_circuit_has_a_guide_with_only_its_own_tables():
    guide = build("guide", Job(planned(36, circuits=3), ROOT))
    assert list(guide.parts) == ["circuit-1", "circuit-2", "circuit-3"]
    (room,) = (piece for piece in guide.parts["circuit-2"] if piece.bookmark.startswith("The room"))
    assert [row[0] for row in rows(room.layout.body)] == ["4", "5", "6"]
    assert len(guide.pieces) == len(guide.parts["circuit-2"]) + 2


def test_names_stay_text():
    name = "<img src=x> & {{ 1 }}"
    assert rows(parts(planned([name, *"BCDEF"]))["The room"])[0][2].startswith(f"1 {name},")


def test_lines_are_translated_and_each_sheet_stands_beside_the_english(tmp_path):
    (tmp_path / "po").mkdir()
    (tmp_path / "po" / "de.po").write_text(
        'msgid "The tournament begins!"\nmsgstr "Los geht es!"\n\n'
        'msgid "Diamonds are trump."\nmsgstr "Karo sticht."\n'
    )
    guide = parts(planned(8, languages=("de",), translations="po"), tmp_path)
    assert "Los geht es!" in guide["Run sheet"]
    assert "model-translated and has not been checked by native speakers" in guide["In German"]
    ((english, _),) = (row for row in rows(guide["In German"]) if "Karo sticht." in row[-1])
    assert "Diamonds are trump." in english


def test_a_roster_language_is_compared_only_for_the_sheets_in_it():
    people = tuple(Person(number, language="fr" if number == 8 else None) for number in range(1, 9))
    state = planned(people=people)
    assert re.findall(r"marked (\w+)", parts(state)["In French"]) == [mark(state.setup.table(2).variant)]
    assert not [title for title in parts(planned()) if title.startswith("In ")]


def test_the_commands_for_afterwards_work_as_printed(cli):
    cli.plan("players: 8")
    page = parts(planned(8))["Afterwards"]
    typed = [",".join(row) for row in rows(page)]
    cli.plan("\n".join(["round,table,player,score", *typed, "2,1,5,1"]), "cards.csv")
    score, judge, finish, _ = re.findall(r'class="command"[^>]*>facilitator (.*?)<', page)
    cli.ok(score.replace("xlsx", "csv"))
    cli.ok(judge)
    cli.ok(finish)
    assert cli.json("status --round 1")["tables"][0]["scores"]["3"] == 5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_observer_gets_one_page_that_holds_no_secret(tmp_path, paper):
    printed = pages(planned(10, partners=True, paper=paper), tmp_path, "observer")
    assert len(printed) == 2
    assert "What to watch for" in printed[0]
    assert not spoiler(printed[0])


@pytest.mark.parametrize("players", [6, 8, 10, 12])
def test_the_example_dispute_has_a_card_from_each_player_and_a_rightful_taker(players):
    state = planned(players, tables=2)
    typed, taken = re.findall(r"judge (.*) --table 1 .* --taken (\d)", parts(state)["Afterwards"])[0]
    cards = parse_cards(typed.split())
    assert len(set(cards)) == players // 2
    assert winner(cards, state.setup.rules(1)) == int(taken)


def test_every_page_is_numbered_and_marked_and_no_line_breaks_early(tmp_path):
    printed = pages(planned(23, paper="letter", audience="children", minutes=50), tmp_path)
    for number, page in enumerate(printed, 1):
        assert f"Page {number} of {len(printed)}" in page
        assert "For the facilitator only · " in page
    with pypdfium2.PdfDocument(tmp_path / "guide.pdf") as pdf:
        assert "whisper, and never" in pdf[0].get_textpage().get_text_range()


def test_a_tie_between_names_in_several_scripts_goes_by_number():
    mixed, latin = (planned([name, *"BCDEF"], ties="alphabetical") for name in ("Олена", "Olena"))
    older_signs = replace(mixed.setup, plan=replace(mixed.setup.plan, ties_by_number=False))
    mixed, latin, older = map(parts, (mixed, latin, replace(mixed, setup=older_signs)))
    for title in ("Run sheet", "If things go another way"):
        assert re.search("lower (ticket|player) number ranks higher", mixed[title])
        assert "signs go by the alphabet" not in mixed[title] and "You settle" not in mixed[title]
        assert re.search("(You settle a tie|you decide): the lower", older[title])
        assert not re.search("lower (ticket|player) number", latin[title])


def test_the_guide_opens_with_the_aims_and_says_how_everyone_can_play():
    state = planned(theme="care")
    guide = parts(state)
    opening = text(guide["Run sheet"]).partition("The secret.")[0]
    assert all(aim in opening for aim in bank_for(state.setup.plan).aims)
    everyone = text(guide["Everyone can play"])
    assert all(words in everyone for words in ("Blind", "Deaf", "Wheelchair", "52-card poker deck", "Skat"))


def test_when_the_lowest_scorer_stays_the_next_lowest_goes():
    assert "next lowest" in parts(planned(movement="ladder"))["If things go another way"]
    assert "next lowest" not in parts(planned())["If things go another way"]


def test_a_guide_for_tiles_speaks_of_no_ace_trump_or_suit():
    guide = parts(planned(24, "five-tricks", suits="tiles"))
    assert not re.findall(r"(?i).{20}\b(?:aces?|trumps?|suits?)\b", text(" ".join(guide.values())))


@pytest.mark.parametrize(
    "changes",
    [
        {"minutes": 30},
        {"minutes": 180, "audience": "workplace", "theme": "teams", "answers": True, "paper": "letter"},
    ],
)
def test_the_kits_three_pages_hold_the_whole_debrief_and_need_no_handout(tmp_path, changes):
    state = planned(**changes)
    bank = bank_for(state.setup.plan)
    talk = discussion(state.setup, bank)
    compact = guide_compact.pages(Job(state, ROOT), for_the_kit(ENGLISH))
    printed = text(" ".join(piece.layout.body for piece in compact))
    asked = [line.text for question in talk.spoken for line in question.lines]
    needed = [*bank.aims, *(p.text for p in bank.reflection), *asked, *(c.say for c in talk.concepts)]
    assert [words for words in needed if words not in printed] == []
    assert not re.findall(r"ticket|token|packet|slide", printed)
    assert len(pages(state, tmp_path, "kit")) == 16
