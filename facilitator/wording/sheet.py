"""The rules as players read them, made from the same values that the engine plays by."""

from facilitator.wording.catalogue import Translator


def cover_title(t: Translator) -> str:
    # Translators: the name of a card game. It must not lead to the real game by a web search.
    return t.gettext("Quick Tricks")
