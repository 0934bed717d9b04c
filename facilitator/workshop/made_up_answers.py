"""Answers for a simulated session, so that its pages have charts to show."""

from dataclasses import replace
from random import Random

from facilitator.session.answers.items import SLIPS, Slip, SlipName, items_on
from facilitator.workshop.session import Workshop

_WEIGHTS = {
    "feeling": (2, 2, 7, 1, 2, 4),
    "explanation": (5, 6, 4, 1, 1),
    "noticed": (1, 1, 9, 3, 1),
    "response": (4, 5, 3, 4, 1, 1),
    "then": (1, 4, 6, 2, 1),
    "now": (0, 1, 4, 6, 3),
    "useful": (0, 1, 3, 7, 6),
}
_QUOTES = (
    "A made-up quotation: I was sure that the others were cheating.",
    "Another: next time I ask first.",
)


def make_up_answers(shop: Workshop, seed: int) -> None:
    rng, people = Random(f"answers/{seed}"), len(shop.state().players)

    def slip(name: SlipName, number: int) -> Slip:
        choices = {
            item.id: rng.choices(item.numbers, _WEIGHTS[item.id.rpartition("_")[2]])[0]
            for item in items_on(name)
        }
        return Slip(name, choices, _QUOTES[number % len(_QUOTES)] if name == "second" else "")

    slips = [slip(name, number) for name in SLIPS for number in range(people)]
    shop.change_box(lambda box: replace(box.adding(slips, []), picked=_QUOTES))
