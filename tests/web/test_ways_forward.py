"""Each refusal that the console can meet shows what to do: its advice, and a button that leads to a page."""

import ast
import html
from typing import NamedTuple

import pytest

from facilitator.session.actions import people, rotation
from facilitator.web.console import gate
from tests.pseudo import CODE, faults
from tests.support import ROOT, judge_trick
from tests.web.live import result

FIRST = [1, 2, 3, 4]
TRICK = {"table": 1, "card": ["7H", "2H"]}


def nothing(session):
    pass


def started(session):
    session.start()


def scored(session):
    session.start().score_round()


def rotated(session):
    scored(session)
    session.do(rotation.rotate)


def finished(session):
    scored(session)
    session.do(rotation.finish)


def after(*steps):
    """Start, then take steps such as `(people.leave, "1")`."""

    def prepare(session):
        session.start()
        for action, *arguments in steps:
            session.do(action, *arguments)

    return prepare


def undone(session):
    scored(session)
    session.workshop.undo()


def reprinted(session):
    with session.workshop.printing(["pack"]):
        pass
    session.path.write_text(session.path.read_text("utf-8") + "\nmovement: mix", "utf-8")


def at_the_last_round(session):
    session.start()
    for _ in range(49):
        session.do(rotation.rotate)


def shown(path):
    return lambda session: session.shown(path)


class Case(NamedTuple):
    prepare: object
    path: str
    form: dict
    advice: str
    button: str | None = None
    """The page that it leads to."""
    plan: str = "players: 12"


HALL = "players: 16\ncircuits: 2"
CASES = {
    "NotStarted": Case(nothing, "finish", {}, "Start it first.", ""),
    "AlreadyStarted": Case(started, "start", {}, "See where it stands.", ""),
    "PlayIsOver": Case(finished, "people/1/leave", {}, "mend the seats", "people/1?round=1"),
    "UnlikePaper": Case(reprinted, "start", {}, "go on with the paper", ""),
    "TooFewToStart": Case(nothing, "start", {"absent": [*"1234567"]}, "Wait for more people"),
    "NotInCircuit": Case(nothing, "start", {"absent": 16, "only": 1}, "their own circuit starts", plan=HALL),
    "NoSuchCircuit": Case(nothing, "start", {"only": 3}, "The circuits are 1 to 2.", plan=HALL),
    "NoSuchTable": Case(started, "close/9", {}, "The tables are 1 to 3."),
    "NoSuchRound": Case(started, "score/1/2", result(FIRST, 4, 3, 2, 1), "See where", ""),
    "NoSuchPlayer": Case(started, "people/99/leave", {}, "Use the number on their ticket", ""),
    "RoundNotPlayed": Case(started, "people/1/leave", {"round": 5}, "See where", ""),
    "TableClosed": Case(after((people.close, 3)), "people/1/move", {"table": 3}, "tables are 1 and 2", ""),
    "NameTooLong": Case(started, "join", {"name": "x" * 101}, "Shorten it"),
    "FormEmpty": Case(started, "score/1/1", {}, "Tap a number"),
    "NotAScore": Case(started, "score/1/1", result(FIRST, "x", 3, 2, 1), "whole number"),
    "ScoreLacking": Case(started, "score/1/1", result([1, 2, 3], 4, 3, 2), "Give 0 if", "people/4"),
    "CorrectionLeavesOut": Case(scored, "score/1/1", result([1, 2], 4, 3), "enter those too", "score/1/1"),
    "NotAtTable": Case(started, "score/1/1", result([1, 2, 3, 5], 4, 3, 2, 1), "record that", "people/5"),
    "NotAtClosedTable": Case(after((people.close, 3)), "score/3/1", result([1], 4), "It had Player 9"),
    "SeatNotChosen": Case(started, "score/1/1", {"score-1": 4, "who-1": ""}, "Choose who sat there."),
    "GivenTwice": Case(started, "score/1/1", result([1, 2], 4, 3, **{"who-2": 1}), "each player one score"),
    "NotInTie": Case(scored, "tie/1/1", {"winner": 1, "shown": shown("score/1/1")}, "no winner to name"),
    "NoScores": Case(started, "tie/1/1", {"winner": 1, "shown": shown("score/1/1")}, "Give a", "score/1/1"),
    "ResultChanged": Case(scored, "tie/1/1", {"winner": 1, "shown": "old"}, "Look again.", "score/1/1"),
    "MovesChanged": Case(scored, "rotate", {"round": 1, "shown": "old"}, "Look at them again"),
    "CannotClose": Case(started, "rotate", {"round": 1, "shown": shown("rotate/1")}, "Enter a", "score/1/1"),
    "NotTheRoundInPlay": Case(scored, "rotate", {"round": 2, "shown": shown("rotate/1")}, "See where", ""),
    "TooManyRounds": Case(
        at_the_last_round,
        "rotate",
        {"round": 50, "shown": shown("rotate/50")},
        "Finish play.",
        "more",
        "players: 6\nmovement: mix",
    ),
    "TimerMovedOn": Case(started, "timer", {"do": "start", "shown": "old"}, "Look at the timer again."),
    "TableFull": Case(started, "join", {"table": 1}, "get the smallest", "people", "players: 12\ntables: 2"),
    "TooManyPlayers": Case(started, "join", {}, "They can watch", plan="players: 2000"),
    "AlreadySeated": Case(started, "join", {"player": 1}, "change their seat", "people/1"),
    "AlreadyThere": Case(started, "people/1/move", {"table": 1}, "Nothing needs to change."),
    "AlreadyObserves": Case(after((people.observe, "1")), "people/1/observe", {}, "seat them", "people/1"),
    "NoSuchTicket": Case(started, "join", {"player": 99}, "to get the next", "people"),
    "NotInRoom": Case(after((people.leave, "1")), "people/1/leave", {}, "If they have come", "people/1"),
    "NoSeatInRound": Case(
        after((people.leave, "1"), (rotation.rotate,)),
        "people/1/leave",
        {"round": 1},
        "Nothing needs to change.",
        plan="players: 12\nmovement: mix",
    ),
    "MayBeOnTheList": Case(
        after((people.leave, "1")),
        "join",
        {"name": "Ada"},
        "tick “Not on the list”",
        "people/1",
        "players: [Ada Okafor, Ben, Cy, Di, Ed, Flo, Gus]",
    ),
    "AlreadyKept": Case(after((judge_trick, 1, "7H 2H")), "judge", TRICK, "undo it first", "log"),
    "LastOpenTable": Case(after((people.close, 2)), "close/1", {}, "end play", "more", "players: 6"),
    "NothingToTakeBack": Case(
        finished, "answers/take-back", {}, "typed last can be taken back", plan="players: 12\nanswers: yes"
    ),
    "EmptyNote": Case(started, "note", {"text": " "}, "Write what you saw"),
    "NoteTooLong": Case(started, "note", {"text": "x" * 2001}, "Split it"),
    "NoCards": Case(started, "judge", {"table": 1}, "in the order of play"),
    "NotACard": Case(started, "judge", {"table": 1, "card": "X"}, "Write its rank"),
    "NotInDeck": Case(started, "judge", {"table": 1, "card": "KH"}, "Check the card"),
    "CardTwice": Case(started, "judge", {"table": 1, "card": ["7H", "7H"]}, "Check the cards."),
    "EmptyTable": Case(
        after(*((people.move, who, 2) for who in "1234")), "judge", TRICK, "which tables are open", ""
    ),
    "PlayersUnlikeCards": Case(started, "judge", TRICK | {"by-7H": 1, "by-2H": 1}, "one player for each"),
    "StrangersAtTable": Case(started, "judge", TRICK | {"by-7H": 1, "by-2H": 5}, "record that", "people/5"),
    "OthersDependOnIt": Case(rotated, "undo/2", {}, "To correct it, enter it again.", "score/1/1"),
    "NoSuchChange": Case(started, "undo/9", {}, "The log shows the numbers.", "log"),
    "AlreadyUndone": Case(undone, "undo/4", {}, "what still stands", "log"),
    "IsAnUndo": Case(undone, "undo/5", {}, "enter it again", "log"),
    "PrintingStays": Case(reprinted, "undo/1", {}, "On the computer, type: facilitator print --fresh"),
}
# The console has nothing that would send these: it names players and cards by buttons, and rounds outright.
ONLY_WHEN_TYPED = {
    "AnytimeWithoutTrump",
    "CardOfAnotherRound",
    "CouldBeSeveral",
    "HandBeyondTrick",
    "NoScoreToRemove",
    "NotADeck",
    "NotARank",
    "NotAVariant",
    "NothingToUndo",
    "TakerBeyondTrick",
}


def sent(session, case):
    form = {field: value(session) if callable(value) else value for field, value in case.form.items()}
    return session.post(session.console + case.path, form)


@pytest.mark.parametrize("name", CASES)
def test_a_refusal_shows_a_way_forward(live, monkeypatch, name):
    case, met = CASES[name], []
    session = live(case.plan)
    case.prepare(session)
    tell = gate.told_refusal
    monkeypatch.setattr(gate, "told_refusal", lambda error, *rest: met.append(error) or tell(error, *rest))
    reply = sent(session, case)

    assert reply.status_code == 409
    assert type(met[-1].messages[0]).__name__ == name
    assert case.advice in reply.json["message"]
    pages = [button["href"] for button in reply.json["buttons"]]
    assert session.console + case.button in pages if case.button is not None else not pages
    for page in pages:
        assert "Not now" not in session.get(page)


@pytest.mark.parametrize("name", sorted(CASES.keys() - {"TooManyPlayers", "TooManyRounds"}))
def test_a_refusal_is_in_her_language(live, pseudo, name):
    case = CASES[name]
    session = live(f"{case.plan}\nfacilitator_language: {CODE}")
    case.prepare(session)
    reply = sent(session, case)
    assert reply.status_code == 409
    words = [reply.json["message"], *(button["label"] for button in reply.json["buttons"])]
    assert not faults(
        "\n".join(words), ["Ada", "Okafor", "KH", "pack", "x" * 30, "facilitator print --fresh"]
    )


def test_no_refusal_is_left_out():
    core = ["engine", "session/actions", "session/history", "web/console"]
    paths = [path for folder in core for path in (ROOT / "facilitator" / folder).glob("*.py")]
    paths += [
        ROOT / "facilitator" / name
        for name in ("session/names.py", "session/planning/setup.py", "web/score_form.py")
    ]
    raised = {
        node.args[0].func.id
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Error") and node.args
        if isinstance(node.args[0], ast.Call) and isinstance(node.args[0].func, ast.Name)
    }
    assert "TableFull" in raised
    assert {name for name in raised if name[0].isupper()} - CASES.keys() == ONLY_WHEN_TYPED


def test_a_page_that_the_session_has_overtaken_leads_on(live):
    session = live()
    page = html.unescape(session.get(f"{session.console}score/1/1"))
    assert "The session has not started. Start it first." in page
    assert f'href="{session.console}">Go to the start' in page


def test_a_warning_has_its_button_too(live):
    session = live("players: 6").start()
    reply = session.act("people/1/leave")
    assert reply["buttons"] == [{"label": "Close table 1", "href": f"{session.console}people"}]


def test_the_seats_of_a_past_round_can_be_mended_where_the_button_leads(live):
    session = live("players: 12")
    finished(session)
    assert "Was not there" in session.text(f"{session.console}people/1?round=1")
    session.act("people/1/move", table=2, round=1)
    assert 1 in session.state.sitting(2, 1).players
    session.act("people/1/leave", round=1)
    assert 1 not in session.state.round_at(1, 1).seats()


def test_a_damaged_record_says_what_to_do(live):
    session = live("players: 12")
    rotated(session)
    session.workshop.record.path.write_bytes(b"not a record" * 500)
    reply = session.post(f"{session.console}note", {"text": "Hello"})
    assert "To go on from the last backup" in reply.json["message"]
    assert "To go on from the last backup" in session.text(session.console)
