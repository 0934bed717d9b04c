"""The projector at 1280 by 720, measured in a browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from facilitator.session.actions import people, rotation
from tests.web import halls

FAULTS = (Path(__file__).parent / "board_faults.js").read_text(encoding="utf-8")
HURRY = (
    "const now = performance.now.bind(performance); window.ahead = 0; performance.now = () => now() + ahead"
)
FOLIOS = "[...document.querySelectorAll('[data-page]')].map((holder) => holder.dataset.page)"
SIZES = "all => all.map((element) => parseFloat(getComputedStyle(element).fontSize))"


def opened(device, session):
    projector = device(session.root + "/projector", "projector", HURRY)
    settle(projector)
    return projector


def settle(projector):
    projector.reload()
    projector.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    projector.wait_for_function("() => !document.querySelector('[role=timer]:empty')")


def read_every_page(projector):
    """The players' numbers, as they come up on the boards' pages."""
    seen = []
    for turn in range(max((int(folio.split("/")[1]) for folio in projector.evaluate(FOLIOS)), default=1)):
        if turn:
            before = projector.evaluate(FOLIOS)
            projector.evaluate("ahead += 8000")
            projector.wait_for_function(f"(before) => {FOLIOS}.join() !== before.join()", arg=before)
        assert projector.evaluate(FAULTS) == []
        seen += projector.locator(".ticket:visible").all_inner_texts()
    return seen


QUICK = [("en", 240, 12), ("ar", 24, 1)]
HALLS = [
    pytest.param(*hall, marks=() if hall in QUICK else pytest.mark.sweep)
    for language in ("en", "ar", "ja")
    for hall in ((language, 24, 1), (language, 240, 1), (language, 240, 4), (language, 240, 12))
]


@pytest.mark.parametrize(("language", "players", "circuits"), HALLS)
def test_nothing_is_under_24_px_or_cut_and_everyone_comes_up(live, device, language, players, circuits):
    session = live(halls.plan(halls.names(language, players), language, circuits)).serve()
    session.act("phones", show="")
    projector = opened(device, session)
    for scene in halls.out_of_step(session):
        settle(projector)
        assert set(read_every_page(projector)) == set(projector.locator(".ticket").all_text_contents()), scene


@pytest.mark.parametrize(
    "plan", ["tables: 40\ntable_size: 6\nedition: five-tricks", "tables: 40\nlanguage: ar"]
)
def test_a_numbered_halls_tickets_are_larger_still(live, device, plan):
    session = live(plan).start().serve()
    session.score_round()
    moves = session.do(rotation.rotate).event.moves
    projector = opened(device, session)
    assert set(read_every_page(projector)) == {str(move.player) for move in moves}
    assert min(projector.locator(".ticket").evaluate_all(SIZES)) > 30


def test_the_door_lists_names_by_the_languages_alphabet(live, device):
    names = ["Zoe", "Łucja", "émile", "Mia", "Ben", "Lars", "Øystein", "Paul"]
    projector = opened(device, live(halls.plan(names)).serve())
    assert (
        " ".join(projector.locator(".name").all_inner_texts()) == "Ben émile Lars Łucja Mia Øystein Paul Zoe"
    )


def test_a_long_name_or_title_is_whole_and_shrinks_no_other(live, device):
    names = halls.names("en", 24)
    session = live(halls.plan(names)).serve()
    projector = opened(device, session)
    usual = max(projector.locator(".name bdi").evaluate_all(SIZES))
    session.path.write_text(halls.plan([*names[1:], "W" * 80]) + f"\ntitle: {'M' * 80}", encoding="utf-8")
    settle(projector)
    expect(projector.get_by_text("W" * 80)).to_be_attached()
    assert len(read_every_page(projector)) == 24
    assert max(projector.locator(".name bdi").evaluate_all(SIZES)) > 0.75 * usual


def test_a_named_latecomer_leaves_a_numbered_rooms_tickets_large(live, device):
    session = live("players: 23").start().serve()
    projector = opened(device, session)
    before = min(projector.locator(".ticket").evaluate_all(SIZES))
    session.do(people.join, "Christopher Montgomery")
    settle(projector)
    expect(projector.get_by_text("Christopher Montgomery")).to_be_visible()
    assert projector.evaluate(FAULTS) == []
    assert min(projector.locator(".ticket").evaluate_all(SIZES)) > 0.8 * before


def test_a_change_of_language_changes_the_direction_without_a_reload(live, device):
    session = live("players: 8").start().serve()
    projector = opened(device, session)
    projector.evaluate("window.same = true")
    session.path.write_text("players: 8\nlanguage: ar", encoding="utf-8")
    expect(projector.locator("html")).to_have_attribute("dir", "rtl")
    expect(projector.locator("#tools")).not_to_contain_text("Full screen")
    assert projector.evaluate("same")


def test_every_key_of_a_clicker_turns_a_slide(live, device):
    session = live("players: 8").serve()
    session.act("reveal")
    projector = opened(device, session)
    projector.get_by_role("button", name="Turn on the sound").click()
    for key, slide in (("Space", 1), ("ArrowDown", 2), ("PageDown", 3), ("ArrowUp", 2), ("ArrowLeft", 1)):
        projector.keyboard.press(key)
        expect(projector.locator(f"#slide-{slide}")).to_be_visible()


def test_bell_asks_before_it_ends_a_running_timer(live, device):
    session = live("players: 8").start().serve()
    session.timer("start")
    console = device(session.root + session.console)
    expect(console.get_by_role("timer")).not_to_be_empty()
    bell = console.get_by_role("button", name="Bell")
    bell.click()
    expect(console.locator("dialog")).to_be_visible()
    assert session.site.room.latest().stages()[0].timer.left_at(session.clock.now) > 0
    console.locator("dialog [value=yes]").click()
    expect(console.get_by_text("Time is up")).to_be_visible()
    expect(bell).not_to_have_attribute("data-confirm", re.compile("."))
