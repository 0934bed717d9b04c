"""Setting one sentence after another. Chinese and Japanese leave no space between them."""

import re
from collections.abc import Iterable

# These marks are a full character wide, and so bring their own gap. Going by the mark and not by the
# language keeps the space after an English sentence, or a user's own, on a Chinese page.
_WIDE_MARKS = tuple("。！？：；，、）」』")
_GAP = re.compile(rf"([{''.join(_WIDE_MARKS)}](?:</\w+>)*)[ \n]+")


def spaced(sentence: str) -> str:
    """The sentence, ready for another to follow it."""
    closed = sentence.rstrip("”’")
    return sentence if not sentence or closed.endswith(_WIDE_MARKS) else sentence + " "


def run_on(sentences: Iterable[str]) -> str:
    """One paragraph of plain text. Empty sentences are left out."""
    return "".join(map(spaced, sentences)).removesuffix(" ")


def closed_up(html: str) -> str:
    """Without the spaces that a template leaves between sentences, where the language has none."""
    return _GAP.sub(r"\1", html)
