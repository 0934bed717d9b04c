"""Messages that belong to no one topic."""

from facilitator.messages import Message
from facilitator.messages import general as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.Verbatim(text, advice):
            return Said(text, advice)
    return None
