"""The tricks that were played on screens."""

from facilitator.record.screens import read_tricks
from facilitator.session.screens.results import openings
from facilitator.session.screens.tricks import PlayedTrick
from facilitator.workshop.session import Workshop


def tricks_played(shop: Workshop) -> list[PlayedTrick]:
    """By round, table and number. Without practice, and without any round that was undone."""
    opened = set(openings(shop.entries()).values())
    with shop.record.reading() as log:
        return read_tricks(log, opened) if log else []
