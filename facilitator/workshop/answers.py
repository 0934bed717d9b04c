"""The players' anonymous answers: collecting them, showing them, and erasing them."""

from facilitator.session.answers.tallies import Tallies, tallies_of
from facilitator.workshop.session import Workshop


def tallies(shop: Workshop) -> Tallies:
    return tallies_of(shop.box())
