"""A draft, the pad's cursor and a queued send belong to the round, table and players they were typed for."""

import pytest

from facilitator.session.actions import people, rotation, scoring
from facilitator.session.history.events import Contested, Scored
from tests.support import typed
from tests.web.tabs import until

TWELVE = "players: [Amara, Ben, Chloé, Dmitri, Elif, Farid, Grace, Hana, Ivan, Jasmine, Kofi, Lucía]"
CHANGED = "The round or the players have changed."
EMPTY = [""] * 4
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".seat, .pad button, .buttons > *")].filter((part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return ![y + 2, y + height - 2].every((at) => part.contains(document.elementFromPoint(x + width / 2, at)));
}).map((part) => part.textContent.trim())"""
TAP_AGAIN = """() => {
  window.tappedAgain = false;
  const next = (name) => new Promise((resolve) => window.addEventListener(name, resolve, { once: true }));
  next("click").then(async ({ clientX, clientY }) => {
    await next("shown");
    await new Promise((resolve) => window.setTimeout(resolve, 600));
    document.elementFromPoint(clientX, clientY).click();
    window.tappedAgain = true;
  });
}"""


@pytest.fixture
def session(live):
    return live(TWELVE).start().serve()


def phone_at(session, tab, table):
    return tab(session.root + session.phone(table))


def console_at(session, tab, path=""):
    return tab(session.root + session.console + path)


def test_a_draft_does_not_run_on_into_the_next_round(session, tab):
    phone = phone_at(session, tab, 1)
    phone.tap_scores(6, 4)
    session.score_round()
    session.do(rotation.rotate)
    phone.shows(f"{CHANGED} These numbers were not sent. Table 1 · Round 1 Amara 6 Ben 4")
    phone.tap_scores(3, 2)
    assert phone.scores() == EMPTY
    phone.reload()
    phone.tap("OK")
    phone.tap_scores(1)
    assert phone.scores() == ["1", "", "", ""] and "Amara 6 Ben 4" in phone.text("#slips")
    phone.tap("Discard", ".slip button")
    phone.hides("Amara 6")


@pytest.mark.parametrize("asleep", [False, True])
def test_a_draft_does_not_come_back_with_a_round_that_is_opened_again(session, tab, asleep):
    session.score_round()
    session.do(rotation.rotate)
    phone = phone_at(session, tab, 2)
    phone.tap_scores(2, 8)
    if asleep:
        session.stop()
    session.workshop.undo()
    if not asleep:
        phone.shows(CHANGED)
    session.do(scoring.score, 1, typed("1=1 2=2 3=3 4=4"))
    session.do(rotation.rotate)
    if asleep:
        session.serve(session.site.port)
    phone.shows("Chloé", ".seats")
    phone.shows("Amara 2 Ben 8")
    phone.tap("OK")
    phone.tap_scores(5, 6, 1, 0)
    phone.tap("Send")
    phone.shows("Received")
    assert session.state.sitting(2).scores == {3: 5, 4: 6, 7: 1, 8: 0}


@pytest.mark.parametrize("change", [(people.close, 1), (people.join, "Amara", 2)], ids=["close", "join"])
def test_newcomers_do_not_get_the_next_numbers(session, tab, change):
    session.do(people.leave, "Amara")
    phone = phone_at(session, tab, 2)
    phone.tap_scores(1, 2)
    session.do(*change)
    phone.shows("Someone has joined this table.")
    phone.tap_scores(5, 7)
    phone.tap("Send")
    phone.shows("Received")
    assert session.state.sitting(2).scores == {5: 1, 6: 2, 7: 5, 8: 7}


def test_a_name_that_was_chosen_does_not_pass_its_number_on(session, tab):
    phone = phone_at(session, tab, 1)
    phone.tap("Ben", ".seat bdi")
    session.do(people.move, "Ben", 2)
    phone.shows(CHANGED)
    phone.tap_scores(4)
    assert phone.scores() == [""] * 3


@pytest.mark.parametrize("way", [["Discard"], ["Back", "Table 1: missing"]], ids=["discard", "back"])
def test_the_cursor_starts_from_the_top_again(session, tab, way):
    session.timer("ready")
    console = console_at(session, tab, "score/1/1")
    console.tap("Ben", ".seat bdi")
    for name in way:
        console.tap(name)
    console.tap_scores(6, 4, 3, 1)
    assert console.scores() == ["6", "4", "3", "1"]


def sent_in_vain(session, tab):
    phone = phone_at(session, tab, 1)
    phone.tap_scores(6, 4, 3, 1)
    session.stop()
    phone.tap("Send")
    phone.shows("Not sent yet.")
    return phone


def test_a_queued_send_outlives_a_reload(session, tab):
    phone = sent_in_vain(session, tab)
    address = phone.run("() => location.href")
    phone.load("about:blank")
    session.serve(session.site.port)
    phone.open(address).shows("Received")
    assert session.state.sitting(1).scores == {1: 6, 2: 4, 3: 3, 4: 1}
    assert "Not sent" not in phone.text()


def test_an_edited_send_waits_and_says_so(session, tab):
    phone = sent_in_vain(session, tab)
    phone.tap("Ben", ".seat bdi")
    phone.tap_scores(5)
    session.serve(session.site.port)
    phone.hides("No connection")
    phone.reload()
    phone.shows("Not sent yet.")
    assert not session.events(Scored)
    phone.tap("Send")
    phone.shows("Received")
    assert session.state.sitting(1).scores[2] == 5


def test_a_queued_send_whose_round_has_closed_stays_readable(session, tab):
    phone = sent_in_vain(session, tab)
    session.do(rotation.rotate, force=True)
    session.serve(session.site.port)
    phone.shows("Table 1 · Round 1 Amara 6 Ben 4 Chloé 3 Dmitri 1")
    assert not session.events(Scored)


def test_a_queued_send_outlives_a_new_link(session, tab):
    phone = sent_in_vain(session, tab)
    session.restart(session.site.port, renew_link=True)
    session.serve(session.site.port)
    phone.shows("This link does not work.")
    phone.shows("Not sent yet. Table 1 · Round 1 Amara 6 Ben 4")
    phone.tap("Table code")
    until(lambda: phone.has("#code"))
    phone.reload()
    phone.type("#code", session.state.setup.table(1).code)
    phone.tap("Send")
    until(lambda: phone.scores() == ["6", "4", "3", "1"], phone.text)
    phone.tap("Send")
    phone.shows("Received")


def test_a_queued_result_is_not_given_to_the_next_group(session, tab):
    console = console_at(session, tab, "score/1/1")
    console.tap_scores(6, 4, 3, 1)
    session.stop()
    console.tap("Save")
    console.shows("Not sent yet.")
    session.workshop.again()
    session.workshop.update_setting("link", lambda _: session.site.room.link)
    session.start().serve(session.site.port)
    console.shows("These numbers were not sent. Table 1 · Round 1 Amara 6")
    assert console.scores() == EMPTY and not session.events(Scored)


def tap_twice(page, name):
    """The page times the second tap itself, since a driver on a busy machine can be seconds late."""
    page.run(TAP_AGAIN)
    page.tap(name)
    until(lambda: page.run("() => window.tappedAgain") and not page.has(".shield"))


def test_a_second_tap_settles_no_other_tie_and_seats_nobody(session, tab):
    session.do(scoring.score, 1, typed("1=4 2=2 3=2 4=1"))
    session.do(scoring.score, 2, typed("5=4 6=2 7=2 8=1"))
    console = console_at(session, tab, "rotate/1")
    tap_twice(console, "Ben")
    assert [session.state.sitting(table).tiebreak for table in (1, 2)] == [(2,), ()]
    console.tap("People")
    console.tap("Add a latecomer")
    console.type("[name=name]", "Sam")
    tap_twice(console, "Add and seat")
    assert [player.name for player in session.state.players.values()][12:] == ["Sam"]
    assert not console.has("[name=name]")


def test_going_back_does_not_keep_a_dispute_twice(session, tab):
    console = console_at(session, tab, "judge?table=1&card=7H&card=2H")
    console.tap("Keep for the debrief")
    console.shows("At which table?")
    console.back()
    console.shows("This trick is already kept")
    assert "Keep for the debrief" not in console.text()


def test_the_scorer_says_who_sits_in_a_guessed_seat(session, tab):
    session.score_round([2, 3])
    session.do(rotation.rotate, force=True)
    phone = phone_at(session, tab, 2)
    assert phone.run("() => document.querySelector('select').selectedOptions[0].text") == "Who sits here?"
    phone.tap_scores(6, 4, 3, 1)
    phone.tap("Send")
    assert phone.run("() => document.activeElement.name") == "who-1"
    phone.choose("[name=who-1]", 3)
    phone.choose("[name=who-2]", 2)
    phone.tap("Send")
    phone.shows("Received")
    assert session.state.sitting(2).scores == {2: 4, 3: 6, 7: 3, 8: 1}
    assert not phone.text("#slips")


def test_a_number_does_not_fall_back_to_the_guess_when_the_one_chosen_sits_elsewhere(session, tab):
    session.score_round([2, 3])
    session.do(rotation.rotate, force=True)
    phone = phone_at(session, tab, 2)
    phone.choose("[name=who-1]", 3)
    phone.tap_scores(6)
    session.do(people.move, "Chloé", 3)
    phone.shows(f"{CHANGED} These numbers were not sent. Table 2 · Round 2 3 · Chloé 6")
    assert phone.scores() == EMPTY


def test_a_tie_settled_between_editing_and_saving_is_no_conflict(session, tab):
    session.do(scoring.score, 1, typed("1=4 2=2 3=2 4=1"))
    console = console_at(session, tab, "score/1/1")
    console.tap("Amara", ".seat bdi")
    console.tap_scores(5)
    for name in ("Back", "Chloé (3)", "Table 1: in", "Save"):
        console.tap(name)
    until(lambda: session.state.sitting(1).scores[1] == 5)
    assert session.state.sitting(1).tiebreak == (3,) and not session.events(Contested)


def test_absentees_ticked_for_the_hall_count_in_each_circuit(live, tab):
    session = live("players: 24\ncircuits: 2").serve()
    console = console_at(session, tab)
    for number in (2, 20):
        console.tap(f"Player {number} is absent", "input")
    for name in ("Circuit 1", "Start circuit 1", "All", "Start circuit 2"):
        console.tap(name)
    until(lambda: len(session.state.rounds) == 2)
    assert session.state.players.keys() - session.state.seats().keys() == {2, 20}


def test_the_instructions_of_the_door_stay_until_they_are_folded_away(live, tab):
    session = live("players: 9\ntables: 3").serve()
    console = console_at(session, tab)
    console.tap("Player 9 is absent", "input")
    console.tap("Start")
    console.tap(selector="#message p")
    console.tap("Start timer")
    console.shows("Pause")
    console.shows("change the arrow", "#door-notes")
    console.tap("To do at the door")
    console.tap("Pause")
    console.shows("Start timer")
    assert "change the arrow" not in console.text()
    console.tap("More")
    console.shows("End of play")
    console.tap("To do at the door")
    console.shows("change the arrow")


def test_six_players_and_every_button_are_in_sight_on_a_small_phone(live, tab):
    session = live("players: 12\ntables: 2").start().serve()
    for page in (phone_at(session, tab, 1), console_at(session, tab, "score/1/1")):
        page.shows("Player 6")
        assert page.run(OUT_OF_SIGHT) == []


def test_a_phone_can_discard_a_draft_and_cancel_a_correction(session, tab):
    phone = phone_at(session, tab, 1)
    phone.tap_scores(6, 4)
    phone.tap("Discard")
    assert phone.scores() == EMPTY
    session.score_round()
    phone.tap("Correct the numbers")
    phone.tap("Ben", ".seat bdi")
    phone.tap_scores(0)
    phone.tap("Cancel")
    phone.shows("Received")
    assert phone.scores() == ["9", "8", "7", "6"] and not session.events(Contested)
