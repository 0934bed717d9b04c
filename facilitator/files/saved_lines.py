"""A text file as lines that can be changed, and saved again with the encoding and line ends that it had."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.files.text import decode

_LINE_END = re.compile("(\r{0,3}\n|[\r\v\f\x85\u2028\u2029])")
_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_MARK = "\ufeff"


class Splice(NamedTuple):
    """Put `lines` in the place of those from `start` up to `stop`, counted from 0."""

    start: int
    stop: int
    lines: Sequence[str]


class SavedLines:
    def __init__(self, content: bytes, path: Path) -> None:
        self._path = path
        self.text, code_page = decode(content, path)
        self._encoding, saved = self._as_saved(content, code_page)
        self._mark = _MARK if saved.startswith(_MARK) else ""
        # Old programs pad a file or end it with Ctrl-Z, and nothing may follow that.
        parts = _LINE_END.split(saved.removeprefix(_MARK).rstrip("\x00\x1a"))
        self.lines, self._ends = parts[::2], parts[1::2]

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """Splices at the same line keep their order."""
        usual = Counter(self._ends or ["\n"]).most_common(1)[0][0]
        lines, ends = list(self.lines), [*self._ends, usual]
        for start, stop, new in sorted(splices, key=lambda splice: splice[:2])[::-1]:
            lines[start:stop] = new
            ends[start:stop] = [*ends[start:stop], *[usual] * len(new)][: len(new)]
        saved = "".join(line + end for line, end in zip(lines, [*ends[:-1], ""][: len(lines)], strict=True))
        in_unicode = (_MARK + saved).encode()
        # A code page is only ever guessed, so it is kept only if the new text leads to the same guess.
        with suppress(UnicodeError, InputError):
            content = (self._mark + saved).encode(self._encoding)
            if decode(content, self._path).text == decode(in_unicode, self._path).text:
                return content
        return in_unicode

    def _as_saved(self, content: bytes, code_page: str | None) -> tuple[str, str]:
        for encoding in (code_page,) if code_page else _UNICODE:
            with suppress(UnicodeError, LookupError, InputError):
                saved = content.decode(encoding)
                if decode(saved.encode(), self._path).text == self.text:
                    return encoding, saved
        return "utf-8", _MARK + self.text.replace("\n", "\r\n" if b"\r\n" in content else "\n")
