"""The players' own pages, where the plan says `play: screens`."""

from facilitator.web.player import alone, joining, seat
from facilitator.web.player.gate import blueprint

__all__ = ["alone", "blueprint", "joining", "seat"]
