"""Speaking to the facilitator: the means to word a message, and what comes of it."""

import gettext
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from facilitator.messages import Named
from facilitator.wording import phrases
from facilitator.wording.catalogue import Translator


class Said(NamedTuple):
    """Whole sentences that read well on any face, and so name no command or option."""

    text: str
    advice: str = ""
    """The way forward. Where the message has an action, its command or button follows this."""


class Voice(Translator):
    """One language's sentences for the facilitator, and the lists and names that go into them."""

    def who(self, person: Named) -> str:
        return phrases.label(person)

    def people(self, people: Iterable[Named], most: int | None = None) -> str:
        return self.listed(map(self.who, people), most)

    def listed(self, items: Iterable[object], most: int | None = None) -> str:
        """`1, 2 and 3`, or with `most`, `1, 2 and 7 more`."""
        everything = list(items)
        return phrases.first_few(everything, most or len(everything))

    def either(self, items: Iterable[object]) -> str:
        return phrases.listed(items, "or")

    def numbers(self, numbers: Sequence[int]) -> str:
        """`1 and 3`, or `1 to 9 and 12`."""
        return phrases.runs(numbers)


ENGLISH_VOICE = Voice("en", gettext.NullTranslations())
