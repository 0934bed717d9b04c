"""Speaking to the facilitator: the means to word a message, and what comes of it."""

import datetime
import gettext
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from facilitator.messages import Named
from facilitator.wording.catalogue import FACILITATORS, Translator, catalogue_of, translator
from facilitator.wording.conventions import Conventions, conventions_of
from facilitator.wording.phrases import spans


class Said(NamedTuple):
    """Whole sentences that read well on any face, and so name no command or option."""

    text: str
    advice: str = ""
    """The way forward. Where the message has an action, its command or button follows this."""


class Voice(Translator):
    """One language's sentences for the facilitator, and the lists, figures and names that go into them."""

    @cached_property
    def _writes(self) -> Conventions:
        return conventions_of(self.code)

    def who(self, person: Named) -> str:
        if not person.name:
            return self.gettext("Player %(number)s", number=person.number)
        # Translators: a player's name and ticket number.
        return self.gettext("%(name)s (%(number)s)", name=person.name, number=person.number)

    def people(self, people: Iterable[Named], most: int | None = None) -> str:
        return self.listed(map(self.who, people), most)

    def listed(self, items: Iterable[object], most: int | None = None) -> str:
        """`1, 2 and 3`, or with `most`, `1, 2 and 7 more`."""
        words = list(map(str, items))
        if most and (rest := len(words) - most) > 0:
            # Translators: the last item of a list that is cut short: "Ada, Sam and 7 more".
            more = self.ngettext("%(count)s more", "%(count)s more", rest, count=self.number(rest))
            words[most:] = [more]
        return self._writes.all_of(words)

    def either(self, items: Iterable[object]) -> str:
        return self._writes.one_of(list(map(str, items)))

    def series(self, items: Iterable[object]) -> str:
        """`1, 2, 3`, with the language's own comma."""
        # Translators: what stands between the items of a list that has no "and".
        return self.pgettext("list", ", ").join(map(str, items))

    def clauses(self, items: Iterable[str]) -> str:
        """`one; another`, for items that have commas of their own."""
        # Translators: what stands between the parts of a list that have commas of their own.
        return self.pgettext("clauses", "; ").join(items)

    def quoted(self, text: object) -> str:
        # Translators: a user's own words, in your quotation marks.
        return self.gettext("“%(text)s”", text=text)

    def numbers(self, numbers: Sequence[int]) -> str:
        """`1 and 3`, or `1 to 9 and 12`."""
        return self.listed(
            # Translators: a run of table or round numbers in a list.
            first if first == last else self.gettext("%(first)s to %(last)s", first=first, last=last)
            for first, last in spans(numbers)
        )

    def number(self, number: float, places: int | None = None) -> str:
        """`2,000`. Without `places`, it has as many decimals as it needs, up to three."""
        return self._writes.number(number, places)

    def percent(self, share: float) -> str:
        """`42%`, for 0.42."""
        return self._writes.percent(share)

    def date(self, day: datetime.date) -> str:
        """`14 July 2026`."""
        return self._writes.date(day)

    def language(self, code: str) -> str:
        """What this language calls that one."""
        return self._writes.language(code)


ENGLISH_VOICE = Voice("en", gettext.NullTranslations())


@cache
def voice(code: str, folder: Path | None = None) -> Voice:
    """The facilitator's sentences in a language. Those that players also read come from their catalogue."""
    if code == "en" and not folder:
        return ENGLISH_VOICE
    catalogue = catalogue_of(code, folder, FACILITATORS)
    catalogue.add_fallback(translator(code, folder).catalogue)
    return Voice(code, catalogue)
