"""A lecturer runs one plan three times. Every expected figure here was worked out from the data below.

                 explanation (1 = cheating)   useful             ask before    ask now
Monday, phones   1 1 1 1 1 1 1 1              5 5 5 4 4 4 4 3    1 2 2 2 2 3 3 3   3 4 4 4 4 4 5 5
Tuesday, paper   2 2 2 3 3 3 4                2 3 3 4 4 5 5      2 2 3 3       (four: not shown)
Wednesday, both  2 2 2 2 3 3 5 5              4 4 4 5 5 3        3 3 3 2 4 4   4 4 4 4 5 5
"""

from facilitator import Session
from tests.answers.phones import Phone
from tests.printing.paper import whole_text
from tests.report.outputs import csv_rows
from tests.web.live import Live

# Player 8 is away. 1 and 5 change places in round 2, and in round 3 1 goes home and 6 goes along.
TUESDAY_CARDS = """round,table,player,score
1,1,1,3\n1,1,2,1\n1,1,3,1\n1,1,4,0\n1,2,5,4\n1,2,6,2\n1,2,7,0
2,1,5,1\n2,1,2,4\n2,1,3,1\n2,1,4,0\n2,2,1,4\n2,2,6,2\n2,2,7,0
3,1,5,1\n3,1,1,4\n3,1,6,1\n3,1,4,0\n3,2,2,4\n3,2,3,2\n3,2,7,0
"""
TUESDAY_SLIPS = (
    "explanation,useful,ask_then,ask_now\n2,2,2,5\n2,3,2,5\n2,3,3,5\n3,4,3,5\n3,4,,\n3,5,,\n4,5,,\n"
)


def by_phone(room, slip, **columns):
    room.act("answers/open", slip=slip)
    for answers in zip(*columns.values(), strict=True):
        Phone(room).answer(**dict(zip(columns, answers, strict=True)))
    room.act("answers/close", slip=slip)


def monday(cli, room):
    cli.ok("start")
    cli.score_round()
    cli.ok("rotate")
    cli.ok("judge 7H AH 2D 5H --table 2")
    cli.score_round()
    cli.ok("finish")
    by_phone(room, "first", explanation="11111111")
    by_phone(room, "second", useful="55544443", ask_then="12222333", ask_now="34444455")
    cli.ok("again --name Monday")


def tuesday(cli):
    cli.plan(TUESDAY_CARDS, "cards.csv")
    cli.plan(TUESDAY_SLIPS, "tuesday.csv")
    cli.ok("score --from cards.csv --trust-cards")
    cli.ok("answers --from tuesday.csv")
    cli.ok("answers --from tuesday.csv")
    cli.ok("again --name Tuesday")


def wednesday(cli, room):
    """No play is recorded, and the group is not put away."""
    by_phone(room, "first", explanation="2222")
    by_phone(room, "second", useful="444", ask_then="333", ask_now="444")
    for choice in "33":
        room.act("answers/type/first", explanation=choice)
    room.act("answers/close", slip="first")
    cli.plan("explanation,useful,ask_then,ask_now\n5,5,2,4\n5,5,4,5\n,3,4,5\n", "wednesday.csv")
    cli.ok("answers --from wednesday.csv")


def test_three_groups_reach_one_comparison(cli):
    room = Live(cli.folder, "players: 8\nanswers: yes\n")
    monday(cli, room)
    tuesday(cli)
    wednesday(cli, room)

    sessions = cli.json("compare")["sessions"]
    fields = ("name", "recorded", "players", "rounds", "moves", "visited", "disputes")
    assert [tuple(session[field] for field in fields) for session in sessions] == [
        ("Monday", True, 8, 2, 4, 4, 1),
        ("Tuesday", True, 7, 3, 6, 5, 0),
        ("Group 3", False, 8, 0, 0, 0, 0),
    ]
    items = [session["answers"]["items"] for session in sessions]
    assert [answers["explanation"] for answers in items] == [
        {"n": 8, "counts": {"1": 8}},
        {"n": 7, "counts": {"2": 3, "3": 3, "4": 1}},
        {"n": 8, "counts": {"2": 4, "3": 2, "5": 2}},
    ]
    assert items[1]["ask_now"] == {"n": 4, "counts": None}
    assert sessions[2].keys() == {"name", "answers", *cli.json("report")}
    assert not (cli.folder / "output/plan/compare.pdf").exists()

    pdf, table = Session("plan.yaml").compare()
    rows = csv_rows(table)
    assert {(r["session"], r["item"]): (r["value"], r["n"]) for r in rows if r["measure"] == "mean"} == {
        ("Monday", "ask_then"): ("2.25", "8"),  # 18 / 8
        ("Monday", "ask_now"): ("4.13", "8"),  # 33 / 8
        ("Monday", "useful"): ("4.25", "8"),  # 34 / 8
        ("Tuesday", "useful"): ("3.71", "7"),  # 26 / 7
        ("Group 3", "ask_then"): ("3.17", "6"),  # 19 / 6
        ("Group 3", "ask_now"): ("4.33", "6"),  # 26 / 6
        ("Group 3", "useful"): ("4.17", "6"),  # 25 / 6
    }
    counts = [r["value"] for r in rows if (r["measure"], r["item"]) == ("count", "explanation")]
    assert "".join(counts) == "80000" + "03310" + "04202"

    text = whole_text(pdf)
    for line in (
        "Monday 8 4 (50%) Tuesday 7 5 (71%) Group 3 – Play was not recorded.",
        "Tuesday 7 0 (0%) 3 (43%) 3 (43%) 1 (14%) 0 (0%)",
        "Monday 8 0 (0%) 0 (0%) 1 (13%) 4 (50%) 3 (38%) 4.3",
        "Tuesday – Too few answers to show.",
        "not a measured effect",
        # One split in C(23, 8) = 490,314 is this one. The next, 3 of 7 against 2 of 16, is common.
        "On 1 question, the answers differ",
        "“Someone is cheating” was chosen by 8 of 8 in Monday, and by 0 of 15 elsewhere.",
    ):
        assert line in text
