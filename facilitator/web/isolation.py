"""Names in a language that runs from right to left, where a browser would run Latin ones together."""

from functools import cache

from facilitator.messages import Named
from facilitator.wording.voice import Voice


class _Isolating(Voice):
    def who(self, person: Named) -> str:
        return f"\N{FIRST STRONG ISOLATE}{super().who(person)}\N{POP DIRECTIONAL ISOLATE}"


@cache
def isolating_names(t: Voice) -> Voice:
    """The marks do what `<bdi>` does, also in an attribute and in a message that a script shows as text."""
    return _Isolating(t.code, t.catalogue) if t.direction == "rtl" else t
