"""When the slides are on the projector, and which."""

import re

import pytest

from facilitator.session.actions import rotation
from facilitator.session.actions.disputes import note
from facilitator.wording.secret import spoiler
from tests.support import judge_trick


def slides_are_up(session):
    answers = session.client.get("/slides/assets/slides.css").status_code == 200
    assert answers == ('class="slide' in session.get("/projector"))
    return answers


def turn_to(session, words):
    for at in range(30):
        session.act("slide", slide=at)
        if words in session.text("/projector"):
            return at
    raise AssertionError(words)


def finished(live):
    session = live().start()
    session.score_round()
    session.do(rotation.rotate)
    session.score_round()
    session.do(rotation.finish)
    return session


def test_a_preview_reaches_no_projector(live):
    session = live()
    assert "Preview" in session.text(session.console + "reveal")
    assert "different rules" in session.text(session.console + "preview/1")
    assert "Done" in session.text(session.console + "preview/999")
    assert not slides_are_up(session) and not spoiler(session.text("/projector"))


@pytest.mark.parametrize("then", ["restart", "start"])
def test_a_session_on_paper_can_show_slides_but_a_rehearsal_does_not_stay_up(live, then):
    session = live()
    session.act("reveal")
    assert slides_are_up(session)
    getattr(session, then)()
    session.act("slide", slide=1)
    assert not slides_are_up(session)


PLAY = {
    "timer": lambda session: session.timer("start"),
    "round 1": lambda session: session.timer("ready"),
    "rotation": lambda session: session.do(rotation.rotate, force=True),
}


@pytest.mark.parametrize("play", PLAY)
def test_play_takes_the_slides_off(live, play):
    session = live().start()
    session.act("reveal")
    assert slides_are_up(session)
    PLAY[play](session)
    assert not slides_are_up(session)


def test_undoing_finish_takes_the_slides_off_for_good(live):
    session = finished(live)
    session.act("reveal")
    session.act("slide", slide=1)
    session.timer("start")
    session.do(note, "Kept late")
    session.workshop.undo()
    session.restart()
    assert slides_are_up(session)
    session.workshop.undo()
    assert not slides_are_up(session)
    session.do(rotation.finish)
    assert not slides_are_up(session)
    session.act("reveal")
    assert "What do you think" in session.text("/projector")


@pytest.mark.parametrize("over", [False, True])
def test_slides_that_the_first_release_left_up_stay_only_once_play_is_over(live, over):
    session = finished(live) if over else live().start()
    session.workshop.update_setting(
        "controls", lambda _: '{"timers":{},"slide":1,"phones":null,"requests":[]}'
    )
    session.restart()
    assert slides_are_up(session) == over
    assert ("different rules" in session.text("/projector")) == over


@pytest.mark.parametrize("words", ["Played at table 2", "one word"])
def test_a_new_dispute_does_not_shift_the_slide_on_show(live, words):
    session = finished(live)
    session.do(judge_trick, 2, "7H AH 2D 5H")
    session.act("reveal")
    turn_to(session, words)
    before = re.split(r"(\d+ )*\d+ / \d+", session.text("/projector"))[0]
    for table in (3, 4, 5):
        session.do(judge_trick, table, "7H AH 2D 3S")
    assert session.text("/projector").startswith(before)
    session.act("slide", slide=0)
    assert turn_to(session, "Played at table 3")


def test_the_consoles_reveal_shows_the_notes_and_the_disputed_cards(live):
    session = finished(live)
    session.do(note, "They <b>drew</b> pictures", table=3)
    session.do(judge_trick, 2, "7H AH 2D 5H")
    session.act("reveal")
    assert "&lt;b&gt;drew" in session.get(session.console + "reveal")
    assert "Table 2, round 2</b>: 7 of hearts, ace of hearts, 2 of diamonds" in session.get(
        session.console + "reveal"
    )


@pytest.mark.parametrize(("minutes", "up"), [(5, True), (45, False)])
def test_slides_outlast_a_restart_but_not_the_wait_for_another_group(live, minutes, up):
    session = finished(live)
    session.act("reveal")
    session.clock.now += 45 * 60
    session.act("slide", slide=1)
    session.clock.now += minutes * 60
    session.restart()
    assert slides_are_up(session) == up
