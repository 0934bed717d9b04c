import re
from pathlib import Path

from playwright.sync_api import expect

from facilitator.session.actions import scoring
from facilitator.session.history.events import Noted, Rotated, Scored

LEGIBILITY = (Path(__file__).parent / "legibility.js").read_text(encoding="utf-8")
NAMES = "Amara, Ben, Chloé, Dmitri, Elif, Farid, Grace, Hana, Ivan, Jasmine, Kofi, Lucía, Mateo"
COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
"""


def shows(page, text):
    """Wait for the words, and check the page that has them."""
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
    assert page.evaluate(LEGIBILITY) == []


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def confirm(page, name):
    tap(page, name)
    page.locator("dialog [value=yes]").click()


def tap_scores(page, *points):
    for number in points:
        page.locator(f".pad [value='{number}']").click()


def test_a_whole_session_through_all_three_pages(live, device):
    session = live(f"players: [{NAMES}]").serve()
    console = device(session.root + session.console)
    projector = device(session.root + "/projector", "projector", COUNT_TONES)
    shows(projector, "Find your table")
    tap(projector, "Turn on the sound")

    console.get_by_label("Amara (1) is absent").check()
    shows(console, "At the door")
    tap(console, "Start")
    tap(console, "Start timer")
    shows(projector, "You may talk")
    tap(console, "Sheets collected")
    shows(projector, "No talking")
    shows(console, "0 of 3 results in")
    tap(console, "Start timer")
    shows(console, "Pause")
    tones = projector.evaluate("tones")
    session.clock.now += 300
    shows(projector, "Time is up")
    assert projector.evaluate("tones") > tones > 0

    tap(console, "More", "link")
    tap(console, "Show the QR code")
    shows(projector, "Scan to send")
    console.get_by_text("Table codes").click()
    shows(console, code := session.state.setup.table(1).code)
    phone = device(projector.locator(".scan [role=img]").get_attribute("aria-label"))
    phone.get_by_label("Table code").fill("12")
    tap(phone, "Send")
    shows(phone, "That code is not right.")
    phone.get_by_label("Table code").fill(code)
    tap(phone, "Send")
    shows(phone, "Tricks won")
    tap_scores(phone, 5, 3, 1, 0)
    tap(phone, "Send")
    shows(phone, "Received")
    tap(phone, "Correct the numbers", "link")
    phone.locator(".seat", has_text="Elif").locator("bdi").click()
    tap_scores(phone, 4)
    tap(phone, "Send")
    shows(phone, "Raise your hand")

    tap(console, "Round", "link")
    tap(console, "Table 1: conflict", "link")
    shows(console, "Different results were sent")
    tap(console, "Keep result 2")
    for table, points in ((2, (4, 2, 2, 0)), (3, (0, 1, 2, 3))):
        tap(console, f"Table {table}: missing", "link")
        tap_scores(console, *points)
        tap(console, "Save")
    shows(console, "Table 2: tied on 2")
    tap(console, "Hana (8)")
    tap(console, "Rotate", "link")
    shows(console, "tie settled at the table")
    tap(console, "Confirm the moves")
    shows(projector, "Change tables")
    expect(projector.locator(".tile").first).to_have_text(re.compile(r"1\s+2 Ben\s+5 Elif\s+2"))
    shows(phone, "Round 2")
    expect(phone.get_by_label("Mateo")).to_have_value("")

    tap(console, "People", "link")
    shows(console, "Absent or left")
    tap(console, "Amara", "link")
    shows(console, "Has no seat")
    tap(console, "Join")
    shows(phone, "Amara")
    tap(console, "Notes", "link")
    shows(console, "Changes, newest first")
    confirm(console, "Undo change")
    expect(phone.get_by_text("Amara")).to_have_count(0)

    tap(console, "Judge", "link")
    tap(console, "Table 2", "link")
    for card in ("7 of hearts", "9 of clubs", "ace of hearts", "9 of clubs", "2 of diamonds"):
        tap(console, card)
    shows(console, "The 2 of diamonds wins")
    shows(console, "The ace of hearts wins")
    console.get_by_label("Who took the trick?").select_option("AH")
    tap(console, "Keep for the debrief")
    shows(console, "At which table?")

    tap(console, "More", "link")
    confirm(console, "Finish play")
    shows(projector, "Time to think")
    shows(phone, "Nothing to send now.")
    tap(console, "Reveal", "link")
    shows(console, "Ready for the reveal?")
    confirm(console, "Begin the reveal")
    expect(projector.locator(".slide")).to_have_css("display", "flex")
    shows(projector, "What do you think was going on?")
    tap(console, "Next")
    shows(projector, "The tables learned different rules")
    projector.keyboard.press("ArrowRight")
    shows(projector, "Played at table 2 in round 2")
    shows(console, "Slide 3 of")

    state = session.state
    assert (state.phase, state.sitting(1, 1).scores) == ("finished", {2: 5, 3: 3, 4: 1, 5: 4})
    assert state.sitting(2, 2).players == (2, 5, 7, 9)
    assert [(len(dispute.cards), dispute.taken) for dispute in state.disputes] == [(3, 2)]


def test_a_phone_keeps_what_was_typed_while_the_server_is_away(live, device):
    session = live("players: 8").start().serve()
    phone = device(session.root + session.phone(1))
    tap_scores(phone, 4, 3)
    phone.reload()
    expect(phone.get_by_label("Player 2")).to_have_value("3")
    session.stop()
    shows(phone, "No connection")
    tap_scores(phone, 2, 1)
    tap(phone, "Send")
    assert not session.events(Scored)
    session.serve(session.site.port)
    shows(phone, "Received")
    expect(phone.get_by_text("No connection")).to_be_hidden()
    assert [event.scores for event in session.events(Scored)] == [{1: 4, 2: 3, 3: 2, 4: 1}]


def test_a_phone_keeps_its_form_while_its_draft_differs_from_what_another_sent(live, device):
    session = live("players: 8").start().serve()
    first, agreeing, other = (device(session.root + session.phone(1)) for _ in range(3))
    tap_scores(agreeing, 4, 3, 2, 1)
    tap_scores(other, 4, 3, 1)
    tap_scores(first, 4, 3, 2, 1)
    tap(first, "Send")
    shows(agreeing, "Received")
    expect(other.locator("#sent")).to_be_attached()
    expect(other.get_by_text("Received")).to_be_hidden()
    other.reload()
    tap_scores(other, 2)
    tap(other, "Send")
    shows(other, "Raise your hand")
    expect(other.locator(".differs")).to_have_text(["2", "1", "1", "2"])
    assert session.state.sitting(1).rivals == ({1: 4, 2: 3, 3: 1, 4: 2},)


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
