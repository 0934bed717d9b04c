from pathlib import Path

from playwright.sync_api import expect

from facilitator.session.actions import scoring
from facilitator.session.history.events import Noted, Rotated

LEGIBILITY = (Path(__file__).parent / "legibility.js").read_text(encoding="utf-8")


def shows(page, text):
    """Wait for the words, and check the page that has them."""
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
    assert page.evaluate(LEGIBILITY) == []


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_a_message_does_not_follow_to_another_page(live, device):
    session = live("players: 12").start().serve()
    console = device(f"{session.root}{session.console}people/3")
    # With the page's clock stopped, no message runs out by itself.
    console.clock.install(time=0)
    console.clock.pause_at(1)
    for leave in (lambda: console.get_by_role("link", name="Player 7").press("Enter"), console.go_back):
        console.get_by_role("button", name="Has left").press("Enter")
        shows(console, "Absent or left")
        expect(console.locator("#message")).to_be_visible()
        leave()
        expect(console.get_by_role("heading", name="Player 7")).to_be_visible()
        expect(console.locator("#message")).to_be_empty()


def test_a_lost_reply_and_a_double_tap_each_make_one_event(live, device):
    session = live("players: 8\nmovement: mix").start().serve()
    console = device(f"{session.root}{session.console}log")

    def lose_reply(route):
        route.fetch()
        route.abort()

    console.route("**/note", lose_reply, times=1)
    console.get_by_label("What did you see?").fill("Laughter")
    tap(console, "Keep note")
    expect(console.get_by_label("What did you see?")).to_have_value("")
    console.get_by_label("What did you see?").fill("Frowns")
    console.get_by_role("button", name="Keep note").dblclick()
    expect(console.get_by_label("What did you see?")).to_have_value("")
    assert [note.text for note in session.events(Noted)] == ["Laughter", "Frowns"]
    console.goto(f"{session.root}{session.console}rotate/1")
    console.get_by_role("button", name="Confirm the moves").dblclick()
    shows(console, "Who moves")
    assert len(session.events(Rotated)) == 1


def test_by_keyboard_a_result_that_arrives_while_typing_is_not_overwritten(live, device):
    session = live("players: 8").start().serve()
    session.timer("ready")
    console = device(session.root + session.console)
    for _ in range(7):
        console.keyboard.press("Tab")
    expect(console.get_by_role("link", name="Table 1: missing")).to_be_focused()
    console.keyboard.press("Enter")
    shows(console, "Tricks won")
    for key in ("Tab", "1", "Tab", "2"):
        console.keyboard.press(key)
    session.do(scoring.score, 1, [(str(player), 7) for player in (1, 2, 3, 4)])
    shows(console, "Recorded:")
    for key in ("Tab", "3", "Tab", "4", "Enter"):
        console.keyboard.press(key)
    shows(console, "Someone else sent another result")
    assert session.state.sitting(1).rivals == ({1: 1, 2: 2, 3: 3, 4: 4},)


def test_a_wrong_device_clock_and_a_reload_show_the_true_time(live, device):
    session = live("players: 8").start().serve()
    session.timer("ready")
    session.timer("start")
    session.clock.now += 100
    projector = device(session.root + "/projector", "projector", "Date.now = () => 0")
    expect(projector.get_by_role("timer")).to_have_text("3:20")
    session.clock.now += 75
    expect(projector.get_by_role("timer")).to_have_text("2:05")
    projector.reload()
    expect(projector.get_by_role("timer")).to_have_text("2:05")


def test_the_rules_and_the_example_of_a_large_hall_fit_their_slides(live, device):
    session = live("tables: 100").start().serve()
    session.act("reveal")
    projector = device(session.root + "/projector", "projector")
    for title in ("The tables learned different rules", "An example"):
        projector.evaluate("document.fonts.ready")
        projector.keyboard.press("ArrowRight")
        shows(projector, title)
