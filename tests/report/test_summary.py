from facilitator.report.anonymity import without_names
from facilitator.report.figures import Figures
from facilitator.report.summary import attendance, gaps, progress
from facilitator.session.actions.people import join
from facilitator.session.actions.start import start
from facilitator.wording.voice import ENGLISH_VOICE
from tests.debrief.small_session import played, uneven_hall


def test_the_small_session():
    figures = Figures(without_names(played()))
    assert attendance(figures, ENGLISH_VOICE)[:3] == [
        "13 people played.",
        "1 person joined late.",
        "1 person stopped early.",
    ]
    assert progress(figures, ENGLISH_VOICE) == "Of 9 table results, 1 is unknown or incomplete."
    assert gaps(figures, ENGLISH_VOICE) == [
        ("Unknown results", ["Round 3: table 3."]),
        ("Corrections", ["Round 1, table 2: Player 8 from 1 to 0."]),
    ]


def test_whoever_missed_the_practice_joined_late_even_in_round_1():
    state = played([start, lambda now: join(now, "Zed"), lambda now: join(now, "Yan", home=1)])
    assert "1 person joined late." in attendance(Figures(state), ENGLISH_VOICE)


def test_a_hall_whose_circuits_are_apart():
    state = uneven_hall()
    figures = Figures(state)
    assert attendance(figures, ENGLISH_VOICE) == [
        "At least 14 of the 24 planned played.",
        "1 person observed.",
        "1 person on the list did not play.",
        "The session was designed for adults.",
        "The tables formed 2 circuits.",
        "The circuits have from 1 to 2 rounds on record.",
    ]
    assert progress(figures, ENGLISH_VOICE).endswith(
        "5 are unknown or incomplete. Nothing was recorded in circuit 3."
    )
    assert dict(gaps(figures, ENGLISH_VOICE)) == {
        "Unknown results": ["Round 1: tables 1, 2 and 4.", "Round 2: tables 3 and 4."],
        "Seats that were assumed": [
            "Round 2: players 13, 14, 15 and 16.",
            "That leaves 2 moves assumed, and not counted.",
        ],
        "Not on record": [
            "Circuit 1 (tables 1 and 2): nothing after round 1.",
            "Circuit 3 (tables 5 and 6): nothing at all.",
        ],
    }
