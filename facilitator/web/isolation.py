"""Latin words in a right-to-left language, where a browser would run them into their neighbours."""

from functools import cache
from unicodedata import bidirectional

from facilitator.messages import Named
from facilitator.wording.voice import Voice


def _apart(text: str) -> str:
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def _each_apart(values: dict[str, object]) -> dict[str, object]:
    return {key: _apart(str(value)) if _runs_against(str(value)) else value for key, value in values.items()}


def _runs_against(text: str) -> bool:
    return {"L", "R", "AL", "FSI"}.intersection(map(bidirectional, text)) == {"L"}


class _Isolating(Voice):
    def gettext(self, message: str, /, **values: object) -> str:
        return super().gettext(message, **_each_apart(values))

    def ngettext(self, singular: str, plural: str, num: int, /, **values: object) -> str:
        return super().ngettext(singular, plural, num, **_each_apart(values))

    def who(self, person: Named) -> str:
        return _apart(Voice(self.code, self.catalogue).who(person))


@cache
def isolating(t: Voice) -> Voice:
    """The marks do what `<bdi>` does, also in an attribute and in a message that a script shows as text."""
    return _Isolating(t.code, t.catalogue) if t.direction == "rtl" else t
