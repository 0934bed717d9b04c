"""The plain flow through all three pages, in every engine."""

import re

from facilitator.session.history.events import Scored
from tests.web.tabs import until

NAMES = "Amara, Ben, Chloé, Dmitri, Elif, Farid, Grace, Hana, Ivan, Jasmine, Kofi, Lucía, Mateo"
COUNT_TONES = """() => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
}"""
SLIDE_IS_STYLED = "() => getComputedStyle(document.querySelector('.slide')).display === 'flex'"


def test_a_whole_session_through_all_three_pages(live, tab):
    session = live(f"players: [{NAMES}]").serve()
    console = tab(session.root + session.console)
    projector = tab(session.root + "/projector", "projector")
    projector.run(COUNT_TONES)
    projector.shows("Find your table")
    projector.tap("Turn on the sound")

    console.tap("Amara (1) is absent", "input")
    console.shows("At the door")
    console.tap("Start")
    console.tap("Start timer")
    projector.shows("You may talk")
    console.tap("Sheets collected")
    projector.shows("No talking")
    console.shows("0 of 3 results in")
    console.tap("Start timer")
    console.shows("Pause")
    tones = projector.run("() => window.tones")
    session.clock.now += 300
    projector.shows("Time is up")
    assert projector.run("() => window.tones") > tones > 0

    console.tap("More", "a")
    console.tap("Show the QR code")
    projector.shows("Scan to send")
    console.tap("Table codes")
    console.shows(code := session.state.setup.table(1).code)
    phone = tab(projector.run("() => document.querySelector('.scan [role=img]').ariaLabel"))
    phone.type("#code", "12")
    phone.tap("Send")
    phone.shows("That code is not right. The six digits are on your table’s sign.")
    phone.type("#code", code)
    phone.tap("Send")
    phone.shows("Tricks won")
    phone.tap_scores(5, 3, 1, 0)
    phone.tap("Send")
    phone.shows("Received")
    phone.tap("Correct the numbers", "a")
    phone.tap("Elif", ".seat bdi")
    phone.tap_scores(4)
    phone.tap("Send")
    phone.shows("Raise your hand")

    console.tap("Round", "a")
    console.tap("Table 1: conflict", "a")
    console.shows("Different results were sent")
    console.tap("Keep result 2")
    for table, points in ((2, (4, 2, 2, 0)), (3, (0, 1, 2, 3))):
        console.tap(f"Table {table}: missing", "a")
        console.tap_scores(*points)
        console.tap("Save")
    console.shows("Table 2: tied on 2")
    console.tap("Hana (8)")
    console.tap("Rotate", "a")
    console.shows("tie settled at the table")
    console.tap("Confirm the moves")
    projector.shows("Change tables")
    until(lambda: re.search(r"2 ?Ben 5 ?Elif", projector.text(".tile")), projector.text)
    phone.shows("Round 2")
    assert "Mateo" in phone.text() and phone.scores() == [""] * 4

    console.tap("People", "a")
    console.shows("Absent or left")
    console.tap("Amara", "a")
    console.shows("Has no seat")
    console.tap("Join")
    phone.shows("Amara")
    console.tap("Notes", "a")
    console.shows("Changes, newest first")
    console.confirm("Undo change")
    phone.hides("Amara")

    console.tap("Judge", "a")
    console.tap("Table 2", "a")
    for card in ("7 of hearts", "9 of clubs", "ace of hearts", "9 of clubs", "2 of diamonds"):
        console.tap(card)
    console.shows("The 2 of diamonds wins")
    console.shows("The ace of hearts wins")
    console.choose("[name=taken]", "AH")
    console.tap("Keep for the debrief")
    console.shows("At which table?")

    console.tap("More", "a")
    console.confirm("Finish play")
    projector.shows("Time to think")
    phone.shows("Nothing to send now.")
    console.tap("Reveal", "a")
    console.shows("Ready for the reveal?")
    console.confirm("Begin the reveal")
    until(lambda: projector.has(".slide") and projector.run(SLIDE_IS_STYLED))
    projector.shows("What do you think was going on?")
    console.tap("Next")
    projector.shows("The tables learned different rules")
    projector.press(" ")
    projector.shows("Played at table 2 in round 2")
    console.shows("Slide 3 of")

    state = session.state
    assert (state.phase, state.sitting(1, 1).scores) == ("finished", {2: 5, 3: 3, 4: 1, 5: 4})
    assert state.sitting(2, 2).players == (2, 5, 7, 9)
    assert [(len(dispute.cards), dispute.taken) for dispute in state.disputes] == [(3, 2)]


def test_a_phone_keeps_what_was_typed_while_the_server_is_away(live, tab):
    session = live("players: 8").start().serve()
    phone = tab(session.root + session.phone(1))
    phone.tap_scores(4, 3)
    phone.reload()
    assert phone.scores() == ["4", "3", "", ""]
    session.stop()
    phone.shows("No connection")
    phone.tap_scores(2, 1)
    phone.tap("Send")
    assert not session.events(Scored)
    session.serve(session.site.port)
    phone.shows("Received")
    phone.hides("No connection")
    assert [event.scores for event in session.events(Scored)] == [{1: 4, 2: 3, 3: 2, 4: 1}]


def test_a_phone_keeps_its_form_while_its_draft_differs_from_what_another_sent(live, tab):
    session = live("players: 8").start().serve()
    first, agreeing, other = (tab(session.root + session.phone(1)) for _ in range(3))
    agreeing.tap_scores(4, 3, 2, 1)
    other.tap_scores(4, 3, 1)
    first.tap_scores(4, 3, 2, 1)
    first.tap("Send")
    agreeing.shows("Received")
    other.shows("This table already has a result.")
    assert "Received" not in other.text()
    other.reload()
    other.tap_scores(2)
    other.tap("Send")
    other.shows("Raise your hand")
    assert other.text(".results").endswith("Player 3 2 1 4 Player 4 1 2")
    assert session.state.sitting(1).rivals == ({1: 4, 2: 3, 3: 1, 4: 2},)
