"""Whole copies of a record: a backup at each rotation, and the sessions that `again` puts away."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from facilitator.errors import RecordError


def backup_folder(record: Path) -> Path:
    return record.with_suffix(".backups")


def backups_of(record: Path) -> list[Path]:
    """Oldest first."""
    return sorted(backup_folder(record).glob("*.session"))


def back_up(record: Path, round_number: int) -> None:
    serials = (path.name.partition("-")[0] for path in backups_of(record))
    serial = max((int(text) for text in serials if text.isdecimal()), default=0) + 1
    copy_record(record, backup_folder(record) / f"{serial:04}-round-{round_number}.session")


def copy_record(record: Path, target: Path) -> None:
    """The copy is of one moment, and appears whole or not at all."""
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        target.parent.mkdir(exist_ok=True)
        try:
            with (
                closing(sqlite3.connect(record, timeout=30)) as source,
                closing(sqlite3.connect(partial)) as copy,
            ):
                source.backup(copy)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise RecordError(
            f"A copy of the record could not be saved ({error}).",
            "Check that the disk has room, and that you may write to the folder.",
            place=str(target),
        ) from error
