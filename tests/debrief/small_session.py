"""Three rounds at three tables, small enough to work out on paper. The top two move on each time.

         table 1 (high-none)         table 2 (low-diamonds)   table 3 (low-clubs)
round 1  1=5 2=4 3=1 4=0             5=2 6=6 7=3 8=0          9=0 10=1 11=4 12=5
round 2  3=4 4=3 11=2 12=1 13=0      1=6 2=0 5=3 8=1          6=2 7=1 9=5 10=4
round 3  9=1 10=2 11=3 12=4 13=5     2=1 3=2 8=7              1 5 6 7, no result

13 comes in round 2 with no home, 4 leaves as round 3 opens, and the 0 of player 8 was first entered as 1.
"""

import json

from facilitator.session.actions import disputes, people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.workshop import Workshop
from tests.support import do, judge_trick, planned, typed

NAMES = [
    "Ada Okafor",
    "José Núñez",
    "Łucja Wójcik",
    "王小明",
    "Jörg Müller",
    "Maria Silva",
    "Maria Rossi",
    "=1+1",
    "ليلى مثال",
    "<b>Bo</b> O'Neil",
    "Олена Приклад",
    "Okoye, Zed",
]


def result(table, text, round_number=None):
    return lambda state: scoring.score(state, table, typed(text), round_number)


def dispute(table, cards, **options):
    return lambda state: judge_trick(state, table, cards, **options)


STEPS = [
    start_play,
    result(1, "1=5 2=4 3=1 4=0"),
    result(2, "5=2 6=6 7=3 8=1"),
    result(3, "9=0 10=1 11=4 12=5"),
    rotation.rotate,
    lambda state: people.join(state, "Quentin Late", 1),
    dispute(2, "7H AH 2D 5H", by=["5", "1", "8", "2"], taken=2),
    lambda state: disputes.note(state, "ADA laughed at nunez, and Maria drew for 小明.", 2),
    result(1, "3=4 4=3 11=2 12=1 13=0"),
    result(2, "1=6 2=0 5=3 8=1"),
    result(3, "6=2 7=1 9=5 10=4"),
    rotation.rotate,
    lambda state: people.leave(state, "4"),
    result(2, "5=2 6=6 7=3 8=0", 1),
    result(1, "9=1 10=2 11=3 12=4 13=5"),
    result(2, "2=1 3=2 8=7"),
    rotation.finish,
]


def played(steps=STEPS, **plan):
    state = planned(NAMES, **plan)
    for step in steps:
        do(state, step)
    return state


def recorded(cli, steps=STEPS, more=""):
    """The same in a real record, beside `plan.yaml`. `more` is further lines of the plan."""
    cli.plan(f"players: {json.dumps(NAMES, ensure_ascii=False)}\n{more}")
    shop = Workshop(cli.folder / "plan.yaml")
    for step in steps:
        shop.change(step)
    return shop


def uneven_hall():
    """Circuit 1 is in round 1, circuit 2 in round 2, and circuit 3 has not started."""
    state = planned(24, circuits=3)
    do(state, start_play, ["2"], 1, ["3"])
    do(state, start_play, circuit=2)
    do(state, result(3, "9=3 10=2 11=1 12=0"))
    do(state, rotation.rotate, 2, force=True)
    return state
