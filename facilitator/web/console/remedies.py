"""The session's warnings and remedies are worded for the command line. The console has buttons instead.

So keep what to type in a sentence of its own, apart from any advice that holds on the console too.
"""

import re
from collections.abc import Iterable

# The question mark of a score such as `4=?` ends no sentence.
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?])(?<!=\?)\s+")
# A command, an option, or a score as it is typed.
_TO_TYPE = re.compile(r"(?:`|: )facilitator [a-z]| --[a-z]| \d+=\?")


def without_commands(texts: Iterable[str]) -> tuple[str, ...]:
    """Leave out the sentences that say what to type, and any text that has no others."""
    kept = (
        " ".join(sentence for sentence in _BETWEEN_SENTENCES.split(text) if not _TO_TYPE.search(sentence))
        for text in texts
    )
    return tuple(filter(None, kept))
