"""What it takes for a change to be on the disk when the power goes."""

import os
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PATIENCE_SECONDS = 30


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
    try:
        # A commit is the removal of the journal, and FULL does not sync that.
        connection.execute("PRAGMA synchronous = EXTRA")
        # On macOS a plain sync stops at the drive's own cache.
        connection.execute("PRAGMA fullfsync = ON")
        # Otherwise free pages would keep erased answers, and earlier totals that give single answers away.
        connection.execute("PRAGMA secure_delete = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def sync_folder(folder: Path) -> None:
    """Make the names in a folder last. Windows has no such call, and some shared drives refuse it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def partial_beside(target: Path) -> Iterator[Path]:
    """A name under which to make a file, which the block then moves to `target`."""
    partial = target.with_name(f".{target.stem}.{secrets.token_hex(4)}.partial")
    try:
        yield partial
    finally:
        with suppress(OSError):
            partial.unlink()
    sync_folder(target.parent)


def partials_of(record: Path) -> list[Path]:
    """What killed commands have left of copies of this record, with their journals."""
    named = re.compile(
        rf"\.{re.escape(record.stem)}(-\d{{4}}-\d\d-\d\d.*)?\.[0-9a-f]{{8}}\.partial(-journal)?"
    )
    return [path for path in record.parent.iterdir() if named.fullmatch(path.name)]
