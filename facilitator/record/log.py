"""A record inside one transaction: its events, its settings, and the tables that are kept beside them."""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from facilitator.messages.record import Damaged
from facilitator.record import codec
from facilitator.session.history.events import Entry, Event

FORMAT_VERSION = 2


class DamageFound(Exception):
    def __init__(self, damage: Damaged) -> None:
        self.damage = damage


class SideTable(NamedTuple):
    """It is made by its first write and is empty until then, so a new one needs no new format."""

    name: str
    columns: str


class Log:
    """`keep_old_format` is given for a record of an earlier format, and is called before its first change."""

    def __init__(
        self, connection: sqlite3.Connection, keep_old_format: Callable[[], None] | None = None
    ) -> None:
        self._connection = connection
        self._keep_old_format = keep_old_format

    @property
    def identity(self) -> str:
        """Differs between any two sessions that have been kept at one path."""
        return self.setting("identity") or ""

    @property
    def length(self) -> int:
        return int(self._connection.execute("SELECT coalesce(max(number), 0) FROM events").fetchone()[0])

    def entries(self, after: int = 0) -> list[Entry]:
        rows = self._connection.execute(
            "SELECT number, time, kind, data, checksum FROM events WHERE number > ? ORDER BY number", (after,)
        ).fetchall()
        entries = []
        for expected, (number, time, kind, data, checksum) in enumerate(rows, after + 1):
            if number != expected or checksum != codec.checksum(number, time, kind, data):
                raise DamageFound(Damaged("altered", str(expected)))
            try:
                entries.append(Entry(number, time, codec.decode(kind, data)))
            except ValueError as error:
                raise DamageFound(Damaged("reported", str(error))) from error
        return entries

    def append(self, event: Event, time: str, request: str | None = None) -> Entry:
        number, kind, data = self.length + 1, codec.kind_of(event), codec.encode(event)
        self._change(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)",
            (number, time, kind, data, codec.checksum(number, time, kind, data), request),
        )
        return Entry(number, time, event)

    def answer_to(self, request: str) -> int | None:
        """The number of the entry that this request has already made."""
        row = self._connection.execute("SELECT number FROM events WHERE request = ?", (request,)).fetchone()
        return int(row[0]) if row else None

    def setting(self, key: str) -> str | None:
        row = self._connection.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def set_setting(self, key: str, value: str) -> None:
        if value != self.setting(key):
            self._change("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, value))

    def select(self, table: SideTable, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._connection.execute(query, values).fetchall() if table.name in self._tables() else []

    def write(self, table: SideTable, statement: str, values: Sequence[object] = ()) -> None:
        self._change(f"CREATE TABLE IF NOT EXISTS {table.name} ({table.columns})")
        self._change(statement, values)

    def begin_anew(self) -> None:
        """Empty every table. Only for a new record, or one whose copy has just been put away."""
        self._keep_old_format = None
        self._connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for table in self._tables():
            self._connection.execute(f'DELETE FROM "{table}"')
        self.set_setting("identity", secrets.token_hex(8))

    def _tables(self) -> list[str]:
        rows = self._connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return [name for (name,) in rows]

    def _change(self, statement: str, values: Sequence[object] = ()) -> None:
        if self._keep_old_format:
            self._keep_old_format()
            self._keep_old_format = None
            # Format 2 only adds to format 1, so its number is all that a migration has to write.
            self._connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self._connection.execute(statement, values)
