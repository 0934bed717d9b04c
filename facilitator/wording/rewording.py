"""Swapping whole sentences before they are translated, so that no page needs to know of the swap."""

import gettext
from collections.abc import Mapping
from typing import TypeVar

from facilitator.wording.catalogue import Translator

Speaker = TypeVar("Speaker", bound=Translator)


class _Swapping(gettext.NullTranslations):
    def __init__(self, twins: Mapping[str, str], catalogue: gettext.NullTranslations) -> None:
        super().__init__()
        self._twins = twins
        self.add_fallback(catalogue)

    def _twin(self, message: str) -> str:
        return self._twins.get(message, message)

    def gettext(self, message: str) -> str:
        return super().gettext(self._twin(message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return super().ngettext(self._twin(msgid1), self._twin(msgid2), n)

    def pgettext(self, context: str, message: str) -> str:
        return super().pgettext(context, self._twin(message))


def reworded(t: Speaker, twins: Mapping[str, str]) -> Speaker:
    """The same language, in which each key of `twins` is said as its value. Both are English."""
    return type(t)(t.code, _Swapping(twins, t.catalogue))
