"""Copies of a record: its backups, and the sessions that `again` puts away."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import chain, count
from pathlib import Path

from facilitator.errors import RecordError
from facilitator.messages.record import BackupsHeld, CopyFailed, CopyNotErased
from facilitator.record.answers import drop_answers
from facilitator.record.disk import connect, partial_beside, partials_of, sync_folder
from facilitator.saving import move


def backup_folder(record: Path) -> Path:
    return record.with_suffix(".backups")


def backups_of(record: Path) -> list[Path]:
    """Oldest first."""
    return sorted(backup_folder(record).glob("*.session"))


def back_up(record: Path, occasion: str) -> None:
    """Without the answers: what two copies differ by could be what one player said."""
    serials = (path.name.partition("-")[0] for path in backups_of(record))
    serial = max((int(text) for text in serials if text.isdecimal()), default=0) + 1
    _copy(record, backup_folder(record) / f"{serial:04}-{occasion}.session", answers=False)


@contextmanager
def putting_away(record: Path, day: date, label: str = "") -> Iterator[Path]:
    """Copy a record to a name of its own, with its backups. If the block fails, all is as it was."""
    kept = _free_name(record, day, label)
    _copy(record, kept, answers=True)
    try:
        if backups_of(record):
            _move_backups(record, kept)
        yield kept
    except Exception:  # Not Ctrl-C, which may come just after the record was emptied.
        with suppress(OSError):
            if backups_of(kept):
                backup_folder(kept).rename(backup_folder(record))
            kept.unlink()
        raise


def clear_copies_of_answers(record: Path) -> None:
    """Our backups hold none, but a user may copy a record among them, and a kill may leave half a copy."""
    place = record
    try:
        for place in backups_of(record):
            if b"CREATE TABLE answers" in place.read_bytes():
                with closing(connect(place)) as connection:
                    drop_answers(connection)
        for place in partials_of(record):
            place.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise RecordError(CopyNotErased(str(error)), place=str(place)) from error


def set_backups_aside(record: Path, day: date) -> Path:
    """Give a name of their own to backups whose record is gone. Gives the last of them."""
    kept = _free_name(record, day)
    _move_backups(record, kept)
    return backups_of(kept)[-1]


def _free_name(record: Path, day: date, label: str = "") -> Path:
    endings = chain([""], (f"-{serial}" for serial in count(2)))
    stem = "-".join(filter(None, (record.stem, str(day), label)))
    names = (f"{stem}{ending}.session" for ending in endings)
    return next(
        path for path in map(record.with_name, names) if not (path.exists() or backup_folder(path).exists())
    )


def _move_backups(record: Path, kept: Path) -> None:
    try:
        backup_folder(record).rename(backup_folder(kept))
    except OSError as error:
        raise RecordError(BackupsHeld(str(error.strerror)), place=str(backup_folder(record))) from error
    sync_folder(record.parent)


def _copy(record: Path, target: Path, *, answers: bool) -> None:
    """The copy is of one moment, and appears whole or not at all."""
    try:
        if not target.parent.is_dir():
            target.parent.mkdir(exist_ok=True)
            sync_folder(record.parent)
        with partial_beside(target) as partial, closing(connect(Path(":memory:"))) as held:
            with closing(connect(record)) as source:
                source.backup(held)
            if not answers:
                drop_answers(held)
            with closing(connect(partial)) as copy:
                held.backup(copy)
            move(partial, target)
    except (OSError, sqlite3.Error) as error:
        raise RecordError(CopyFailed(str(error)), place=str(target)) from error
