"""From a file to its text, however it was saved."""

import codecs
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.files.uploads import Source, Upload
from facilitator.messages import reading as m
from facilitator.messages.places import at_line
from facilitator.session.names import tidy

MB = 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS: dict[bytes, m.Format] = {
    b"%PDF-": "pdf",
    b"{\\rtf": "rtf",
    b"PK\x03\x04": "archive",
    b"\xd0\xcf\x11\xe0": "old-office",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# What stays around text that was copied out of a chat or a web page.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


class Decoded(NamedTuple):
    text: str
    """With `\\n` for every line end, and no byte-order mark."""
    guessed: str | None = None
    """The code page, where the file did not say and one had to be chosen."""


def beside(folder: Path, written: str) -> Path:
    """The path that a file in `folder` means. Windows' backslashes work everywhere, and `~` is home."""
    written = written.replace("\\", "/")
    path = Path.home() / written[2:] if written.startswith("~/") else folder / written
    with suppress(OSError, ValueError):
        if not path.exists():
            # A plan's text is tidied, and a file's name may hold odd spaces or an accent in two parts.
            return next((other for other in path.parent.iterdir() if tidy(other.name) == path.name), path)
    return path


def read_text(source: Source, limit: int) -> str:
    """However it was saved. `limit` is in bytes."""
    return decode(read_bytes(source, limit), source).text


def read_bytes(source: Source, limit: int) -> bytes:
    data = source.content if isinstance(source, Upload) else _from_disk(source, limit + 1)
    if len(data) > limit:
        raise InputError(m.FileTooLarge(limit // MB), place=str(source))
    return data


def _from_disk(path: Path, most: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError(m.IsAFolder(), place=str(path))
        with path.open("rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(m.NoSuchFile(str(path))) from None
    except OSError as error:
        raise InputError(m.CannotOpen(error.strerror or ""), place=str(path)) from None


def decode(data: bytes, source: Source, *, rows_wanted: bool = False) -> Decoded:
    """`rows_wanted` says that a spreadsheet would do too, for the refusal of a file that is not text."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise InputError(m.NotText(kind, rows_wanted), place=str(source))
    try:
        text, guessed = _characters(data)
    except UnicodeError:
        raise InputError(m.NotText("damaged", rows_wanted), place=str(source)) from None
    except InputError as error:
        error.place = str(source)
        raise
    # Old programs pad a file or end it with Ctrl-Z, and joined files have marks in the middle.
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    if "```" in text:
        text = _FENCE.sub("", text)
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(m.ControlCharacter(rows_wanted), place=at_line(source, line))
    return Decoded(text, guessed)


def _characters(data: bytes) -> Decoded:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return Decoded(data.decode(encoding))
    # UTF-16 without its mark shows by the zero byte beside each space, digit and line end.
    head = data[:4096].rstrip(b"\0")
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(1, len(head) // 20):
        return Decoded(data.decode("utf-16-be" if even > odd else "utf-16-le"))
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        from facilitator.files.code_pages import decode_legacy

        return Decoded(*decode_legacy(data.removeprefix(codecs.BOM_UTF8)))
