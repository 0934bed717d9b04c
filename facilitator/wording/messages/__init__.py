"""The one place where a message becomes sentences.

Each module here words the messages of the module of the same name in `facilitator/messages/`, in a function
`say(message, t)`. It is loaded when one of them is first shown.
"""

from importlib import import_module

from facilitator.messages import Message
from facilitator.wording.voice import ENGLISH_VOICE, Said, Voice


def said(message: Message, t: Voice = ENGLISH_VOICE) -> Said:
    topic = type(message).__module__.rpartition(".")[2]
    words: Said | None = import_module(f"{__name__}.{topic}").say(message, t)
    if words is None:
        raise NotImplementedError(f"{type(message).__name__} has no wording in {__name__}.{topic}")
    return words
