"""Play on screens, as the facilitator meets it."""

from facilitator.messages import Message


class PlayedElsewhere(Message, frozen=True):
    """Another server has taken the tables over."""


class NoSeatForStandIn(Message, frozen=True):
    table: int
