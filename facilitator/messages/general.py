"""Messages that belong to no one topic."""

from facilitator.messages import Message


class Verbatim(Message, frozen=True):
    """Words that a face or another program has made itself. The core has none."""

    text: str
    advice: str = ""
