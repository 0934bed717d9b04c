"""What to bring, for the facilitator."""

from typing import NamedTuple

from facilitator.session.planning.materials import Thing, materials, ranks_to_take_out
from facilitator.session.planning.setup import Setup
from facilitator.wording.phrases import listed


class Material(NamedTuple):
    number: int
    what: str
    note: str


def material_list(setup: Setup) -> list[Material]:
    needed, deck = materials(setup), setup.plan.edition.deck
    out = listed([*ranks_to_take_out(deck), "joker"])
    each = needed.get("tokens", 0) // len(setup.tables)
    words: dict[Thing, tuple[str, str]] = {
        "decks": (
            "sets of tiles" if setup.plan.tiles else "decks of shape cards",
            "Print the file named deck on thick paper, and cut it up.",
        )
        if setup.plan.shapes
        else (
            "decks of playing cards",
            f"Take out every {out}, which leaves {len(deck.cards)} cards in each.",
        ),
        "tokens": ("tokens", f"{each} a table: craft sticks, counters or beans. Not for the kit."),
        "pens": ("pens or pencils", "One each, for scores and the reflection page."),
        "paper": ("sheets of scrap paper", "Two a table, for drawing in the silence."),
        "envelopes": ("envelopes", "One a table, for collecting the rule sheets. Not for the kit."),
        "screens": ("phones or laptops", "One each, with a browser. Players bring their own."),
        "bell": ("bell and timer", "A phone will do."),
        "scissors": ("pair of scissors", "For the tickets, and the slips to take home. Not for the kit."),
        "stapler": ("stapler", "For the debrief packets. Not for the kit."),
    }
    return [Material(number, *words[thing]) for thing, number in needed.items()]
