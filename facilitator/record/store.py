"""The SQLite file. Its transactions are the only lock, since the server is a process of its own."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from facilitator.effects import note_change
from facilitator.errors import RecordError
from facilitator.messages import Message
from facilitator.messages.record import (
    Damaged,
    DiskFull,
    Newer,
    NoBackupYet,
    ReadOnly,
    RecordHeld,
    RestoreBackup,
)
from facilitator.record.backups import back_up, backups_of
from facilitator.record.disk import connect, partial_beside
from facilitator.record.log import FORMAT_VERSION, DamageFound, Log

_APPLICATION_ID = int.from_bytes(b"FACL")
_SCHEMA = (
    """CREATE TABLE events (
        number INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        kind TEXT NOT NULL,
        data TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        request TEXT UNIQUE
    )""",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
)
_FAULTS = {
    ("SQLITE_BUSY", "SQLITE_LOCKED"): RecordHeld(),
    ("SQLITE_FULL", "SQLITE_IOERR"): DiskFull(),
    ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM"): ReadOnly(),
}


def _set_up(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
    Log(connection).begin_anew()


def _commit(connection: sqlite3.Connection) -> None:
    try:
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        # Some shared drives cannot sync a folder. That is the last step, and the change has been made.
        if getattr(error, "sqlite_errorname", "") != "SQLITE_IOERR_DIR_FSYNC":
            raise


class Record:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False

    def exists(self) -> bool:
        try:
            return self.path.exists()
        except OSError as error:
            raise RecordError(ReadOnly(), place=str(self.path)) from error

    @contextmanager
    def reading(self) -> Iterator[Log | None]:
        """A steady view of the log, or None where there is no record yet."""
        if not self.exists():
            yield None
            return
        with self._transaction("BEGIN") as connection:
            yield Log(connection) if self._is_set_up(connection) else None

    @contextmanager
    def writing(self, *, provisional: bool = False) -> Iterator[Log]:
        """The log, locked against other writers. All is on disk when the block ends, or nothing is.

        A `provisional` record is a copy that its maker may yet take back, so writing it changes nothing.
        """
        if not self.exists() and backups_of(self.path):
            self._create_whole()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            if not self._is_set_up(connection):
                _set_up(connection)
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            keep = partial(back_up, self.path, f"format-{version}") if version < FORMAT_VERSION else None
            yield Log(connection, keep)
            changed = connection.total_changes
        if changed and not provisional:
            note_change()

    def has_strange_backups(self) -> bool:
        """Whether its backups are of another session, whose record was removed."""
        if not (backups := backups_of(self.path)):
            return False
        with self.reading() as own, suppress(RecordError), Record(backups[0]).reading() as oldest:
            return not (own and oldest and own.identity == oldest.identity)
        return True

    def _create_whole(self) -> None:
        """Beside backups an empty file means damage, so the record must not be one even for a moment."""
        try:
            with partial_beside(self.path) as new:
                with closing(connect(new)) as connection:
                    _set_up(connection)
                with suppress(OSError):
                    os.link(new, self.path)  # Unlike a rename, this never replaces another's record.
                if not self.path.exists():  # Memory sticks have no links.
                    new.rename(self.path)
        except sqlite3.Error as error:
            raise self._explain(error) from error
        except OSError as error:
            raise RecordError(ReadOnly(), place=str(self.path)) from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            # The default rollback journal keeps the record one file, safe to copy between commands.
            with closing(connect(self.path)) as connection:
                connection.execute(begin)
                yield connection
                _commit(connection)
        except DamageFound as error:
            raise self._damaged(error.damage) from error
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def _is_set_up(self, connection: sqlite3.Connection) -> bool:
        application, version, tables = (
            connection.execute(query).fetchone()[0]
            for query in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
            )
        )
        if not (application or version or tables):
            # A first command that was cut short leaves an empty file, but never one with backups.
            if backups_of(self.path):
                raise DamageFound(Damaged("empty"))
            return False
        if application != _APPLICATION_ID or version < 1:
            raise DamageFound(Damaged("foreign"))
        if version > FORMAT_VERSION:
            raise RecordError(
                Newer(version, FORMAT_VERSION),
                self._way_back(),
                place=str(self.path),
            )
        if not self._checked and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamageFound(Damaged("unreadable"))
        self._checked = True
        return True

    def _explain(self, error: sqlite3.Error) -> RecordError:
        name = getattr(error, "sqlite_errorname", "")
        for codes, fault in _FAULTS.items():
            if name.startswith(codes):
                return RecordError(fault, place=str(self.path))
        return self._damaged(Damaged("reported", str(error)))

    def _damaged(self, damage: Damaged) -> RecordError:
        return RecordError(damage, self._way_back(), place=str(self.path))

    def _way_back(self) -> Message:
        backups = backups_of(self.path)
        return RestoreBackup(str(backups[-1]), str(self.path)) if backups else NoBackupYet()
