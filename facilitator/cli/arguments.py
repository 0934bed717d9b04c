"""The words of a command line, on Windows, whose shells leave `~` and `*` to the program."""

import glob
import os
import re
from collections.abc import Iterable, Iterator

_FILE_PATTERN = re.compile(r".*\*.*\.\w+")


def with_files_expanded(words: Iterable[str]) -> Iterator[str]:
    """Only words that are plainly paths. Typer would also rewrite a `?`, `$$` or `%time%` in a note."""
    for word in words:
        if word.startswith(("~/", "~\\")):
            word = os.path.expanduser(word)  # noqa: PTH111 - Path's own raises
        # A bracket is part of a name, as in `Class [2]`.
        files = _FILE_PATTERN.fullmatch(word) and sorted(glob.glob(word.replace("[", "[[]")))  # noqa: PTH207
        yield from files or [word]
