import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from facilitator.engine.cards import parse_card
from facilitator.session.actions import people, rotation
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Contested, Noted, Rotated, Scored
from tests.web.live import result

FIRST = [1, 2, 3, 4]


def refusal(session, path, **data):
    reply = session.post(session.console + path, data)
    assert reply.status_code == 409
    return reply.json["message"]


def test_starting_shows_who_must_sit_elsewhere(live):
    session = live()
    assert "absent: Player 1 and Player 2" in session.act("start", absent=[1, 2])["message"]
    assert len(session.state.sitting(1).players) == 3
    assert re.search(r"Not as on their tickets \d+ Player \d+ to table 1", session.text(session.console))


def test_a_changed_plan_is_shown_and_started_only_as_printed(live):
    session = live()
    with session.workshop.printing(["pack", "rule-sheets"]):
        pass
    session.path.write_text("players: 24\nedition: five-tricks")
    assert "Start with the paper as printed" in session.text(session.console)
    assert "--" not in refusal(session, "start")
    session.act("start", as_printed="")
    assert session.state.setup.plan.edition.name == "play-by-the-rules"


def test_a_plan_that_breaks_is_reported_to_the_console_alone(live):
    session = live()
    session.path.write_text("playerz: 24")
    assert "playerz" in session.text(session.console)
    assert "playerz" not in session.get("/projector")
    session.path.write_text("players: 24\ntitle: Card Club")
    assert "playerz" not in session.text(session.console)
    assert "Card Club" in session.text("/projector")


def test_a_repeated_request_makes_one_event(live):
    session = live().start()
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: session.act("note", "one-request", text="Laughter"), range(4)))
    assert [reply["message"] for reply in replies] == ["Note: Laughter"] * 4
    assert len(session.events(Noted)) == 1


def test_a_result_that_came_meanwhile_makes_a_conflict_that_a_facilitator_decides(live):
    session = live().start()
    blank = session.shown("score/1/1")
    session.act("score/1/1", **result(FIRST, 4, 3, 2, 1, shown=blank))
    assert session.act("score/1/1", **result(FIRST, 1, 2, 3, 4, shown=blank))["notes"]
    assert session.state.sitting(1).scores == {1: 4, 2: 3, 3: 2, 4: 1}
    assert "1 conflict" in session.text(session.console)
    session.act("score/1/1", **result(FIRST, 1, 2, 3, 4, shown=session.shown("score/1/1")))
    assert (session.state.sitting(1).scores, session.state.sitting(1).rivals) == (
        {1: 1, 2: 2, 3: 3, 4: 4},
        (),
    )


def test_a_form_from_the_last_round_cannot_score_this_one(live):
    session = live().start()
    phone, shown = session.phone(1), session.shown("score/1/1")
    session.do(rotation.rotate, force=True)
    reply = session.post(phone, result(session.state.sitting(1).players, 4, 3, 2, 1, round=1))
    assert (reply.status_code, reply.json["message"]) == (409, "That round is over.")
    assert not session.events(Scored)
    session.act("score/1/1", **result(FIRST, 4, 3, "?", 1, shown=shown))
    assert session.state.sitting(1, 1).scores == {1: 4, 2: 3, 3: None, 4: 1}
    assert session.state.sitting(1).scores is None


def test_a_phone_never_replaces_a_result(live):
    session = live().start()
    phone = session.phone(1)
    for points in ((4, 3, 2, 1), (4, 3, 2, 1), (0, 3, 2, 1), (0, 3, 2, 1)):
        session.post(phone, result(FIRST, *points, round=1, shown=session.shown("score/1/1")))
    assert (len(session.events(Scored)), len(session.events(Contested))) == (1, 1)
    assert "Raise your hand" in session.text(phone)


def test_a_phone_cannot_score_the_practice(live):
    session = live().start()
    session.timer("start")
    phone, form = session.phone(1), result(FIRST, 4, 3, 2, 1, round=1)
    assert "Nothing to send now." in session.text(phone)
    assert session.post(phone, form).status_code == 409
    session.timer("ready")
    assert session.post(phone, form).status_code == 200


def test_a_phone_may_type_the_code_in_its_own_digits(live):
    session = live().start()
    code = session.state.setup.table(2).code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert session.post("/table", {"code": f"{code[:3]} {code[3:]}"}).json["go"] == session.phone(2)


def test_a_tie_of_three_is_settled_tap_by_tap_and_by_one_facilitator(live):
    session = live().start()
    session.post(session.phone(1), result(FIRST, 2, 2, 2, 0, round=1))
    shown = session.shown("")
    session.act("tie/1/1", winner=3, shown=shown)
    assert "just changed" in refusal(session, "tie/1/1", winner=1, shown=shown)
    session.act("tie/1/1", winner=2, shown=session.shown(""))
    assert session.state.sitting(1).tiebreak == (3, 2)
    assert "tied on" not in session.text(session.console)


def test_two_facilitators_who_both_confirm_make_one_rotation(live):
    session = live("players: 24\nmovement: mix").start()
    shown = session.shown("rotate/1")
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda _: session.act("rotate", round=1, shown=shown), range(2)))
    assert len(session.events(Rotated)) == 1
    assert ["Round 1 has already been closed."] in [reply["notes"] for reply in replies]


def test_only_the_moves_that_were_previewed_are_confirmed(live):
    session = live().start()
    shown = session.shown("rotate/1")
    assert "missing or incomplete" in refusal(session, "rotate", round=1, shown=shown)
    session.score_round()
    assert "just changed" in refusal(session, "rotate", round=1, shown=shown, force="")
    session.act("rotate", round=1, shown=session.shown("rotate/1"))
    assert session.state.sitting(2).players == (1, 2, 7, 8)


def test_circuits_start_and_rotate_on_their_own(live):
    session = live("players: 24\ncircuits: 2")
    session.act("start", only=2)
    session.score_round()
    session.act("rotate", only=2, round=1, shown=session.shown("rotate/1?only=2"))
    assert [(round_.circuit, round_.number) for round_ in session.state.current()] == [(2, 2)]
    console = session.text(session.console)
    assert "Circuit 1: At the door" in console and "Circuit 2: Round 2" in console
    assert "Find your table Tables 1–3" in session.text("/projector?circuit=1")
    assert "Change tables Tables 4–6" in session.text("/projector?circuit=2")


def test_people_join_move_stay_observe_and_leave(live):
    session = live().start()
    session.act("join", name="Sam", table=2, home=3)
    assert (session.state.seats()[25], session.state.players[25].home) == (2, 3)
    session.act("people/25/move", table=4)
    session.act("people/25/stay", stays="")
    assert (session.state.seats()[25], session.state.players[25].stays) == (4, True)
    session.act("people/1/observe")
    assert session.act("people/2/leave")["notes"] == [
        "Table 1 is down to 2. To seat them elsewhere, close the table."
    ]
    assert "Absent or left 2 Player 2 Observers 1 Player 1" in session.text(session.console + "people")
    session.act("close/1")
    session.act("join", player=2)
    assert 2 in session.state.seats() and 1 not in session.state.seats().values()
    session.act(f"undo/{len(session.workshop.entries())}")
    assert 2 not in session.state.seats()


def test_judging_shows_every_view_and_records_only_when_asked(live):
    session = live().start()
    session.do(people.move, "1", 2)
    cards = ["7H", "AH", "2D", "5H"]
    page = session.text(f"{session.console}judge?table=2&held-2D=3H&card=" + "&card=".join(cards))
    assert "The 2 of diamonds wins" in page and "Illegal: the 2 of diamonds" in page
    assert re.search(r"Player 1 They learned .*? The ace of hearts wins", page)
    assert not session.state.disputes
    by = {f"by-{card}": player for card, player in zip(cards, (5, 1, 6, 7), strict=True)}
    session.act("judge", table=2, round=1, card=cards, taken="AH", **by, **{"held-2D": "none"})
    (dispute,) = session.state.disputes
    assert dispute.cards == tuple(map(parse_card, cards))
    assert (dispute.by, dispute.taken, dispute.holding) == ((5, 1, 6, 7), 2, {3: ()})


def test_a_plan_with_shapes_is_judged_in_shapes(live):
    session = live("players: 24\nsuits: shapes")
    page = session.text(session.console + "judge?table=2&card=7H&card=2D")
    assert "The 2 of drops wins" in page and "diamonds" not in page


@pytest.mark.parametrize("plan", ["players: 9\nmovement: mix", "players: 17\npartners: yes\ncircuits: 2"])
def test_every_route_answers_in_every_phase_and_names_no_command(live, plan):
    session = live(plan)
    rules = [rule for rule in session.app.url_map.iter_rules() if rule.rule.startswith("/console/")]

    def try_all(number, method, form):
        for rule in (rule for rule in rules if method in rule.methods and "assets" not in rule.rule):
            path = re.sub(r"<int:\w+>", number, rule.rule.replace("<link>", session.site.room.link))
            reply = (
                session.post(path, form) if method == "POST" else session.client.get(path, query_string=form)
            )
            assert reply.status_code in (200, 400, 404, 409), (path, form)
            assert not re.search(r"facilitator (?!serve|again|in\b)[a-z]", reply.text), (path, form)

    wrong = dict.fromkeys(("table", "only", "round", "circuit", "winner", "player", "card", "score-1"), "999")
    steps = [lambda: None, lambda: session.do(start_play, circuit=1), session.score_round]
    steps += [lambda: session.do(rotation.rotate), lambda: session.do(rotation.finish)]
    for step in steps:
        step()
        for number, form in (("1", {}), ("1", {"table": 1}), ("0", {"table": "x"}), ("999", wrong)):
            try_all(number, "GET", form)
        kept = session.workshop.record.path.read_bytes()
        for number, form in (("999", wrong), ("0", {}), ("1", {"table": 1, "round": 1, "winner": 1})):
            try_all(number, "POST", form)
        session.workshop.record.path.write_bytes(kept)
