"""Whole copies of a record: a backup at each rotation, and the sessions that `again` puts away."""

import secrets
import sqlite3
from contextlib import closing
from datetime import date
from itertools import chain, count
from pathlib import Path

from facilitator.errors import RecordError
from facilitator.messages.record import BackupsHeld, CopyFailed


def backup_folder(record: Path) -> Path:
    return record.with_suffix(".backups")


def backups_of(record: Path) -> list[Path]:
    """Oldest first."""
    return sorted(backup_folder(record).glob("*.session"))


def back_up(record: Path, round_number: int) -> None:
    serials = (path.name.partition("-")[0] for path in backups_of(record))
    serial = max((int(text) for text in serials if text.isdecimal()), default=0) + 1
    _copy(record, backup_folder(record) / f"{serial:04}-round-{round_number}.session")


def put_away(record: Path, day: date) -> Path:
    """Copy a record to a name of its own. Its backups go with it: they are not the next session's."""
    endings = chain([""], (f"-{serial}" for serial in count(2)))
    names = (f"{record.stem}-{day}{ending}.session" for ending in endings)
    kept = next(
        path for path in map(record.with_name, names) if not (path.exists() or backup_folder(path).exists())
    )
    _copy(record, kept)
    try:
        if backups_of(record):
            backup_folder(record).rename(backup_folder(kept))
    except OSError as error:
        kept.unlink()
        raise RecordError(
            BackupsHeld(str(error.strerror)),
            place=str(backup_folder(record)),
        ) from error
    return kept


def _copy(record: Path, target: Path) -> None:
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
            CopyFailed(str(error)),
            place=str(target),
        ) from error
