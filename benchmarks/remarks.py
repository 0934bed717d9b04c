"""Add notes and disputes to a played room: `python -m benchmarks.remarks FOLDER COUNT`."""

import sys
from functools import partial
from pathlib import Path
from random import Random

from facilitator.engine.cards import Card, parse_cards
from facilitator.session.actions import disputes
from facilitator.session.history.events import Decision
from facilitator.session.history.state import State
from facilitator.workshop import Workshop

_CARDS = [f"{rank}{suit}" for rank in "A234567" for suit in "CDHS"]


def _dispute(state: State, table: int, cards: list[Card]) -> Decision:
    return disputes.record_dispute(disputes.dispute_at(state, table, cards, taken=1))


def add_remarks(folder: Path, count: int) -> None:
    shop, rng = Workshop(folder / "plan.yaml"), Random(count)
    for number in range(count):
        table = 1 + number % len(shop.state().setup.tables)
        cards = parse_cards(rng.sample(_CARDS, len(shop.state().sitting(table).players)))
        shop.change(partial(_dispute, table=table, cards=cards))
        text = f"Remark {number}: a visitor drew a picture, and the others looked at it for a long time."
        shop.change(partial(disputes.note, text=text, table=table))


if __name__ == "__main__":
    add_remarks(Path(sys.argv[1]), int(sys.argv[2]))
