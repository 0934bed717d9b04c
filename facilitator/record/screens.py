"""Play on screens in a record. It is kept beside the events, so that no card is in `log` or can be undone."""

import zlib
from collections.abc import Collection
from typing import TypeVar

import msgspec

from facilitator.messages.record import Damaged
from facilitator.record.log import DamageFound, Log, SideTable
from facilitator.session.screens.game import Game, GameKey
from facilitator.session.screens.lineup import Lineup
from facilitator.session.screens.tricks import PlayedTrick

_Value = TypeVar("_Value")

_KEY = "opened INTEGER, round INTEGER, table_number INTEGER"
_DATA = "data TEXT NOT NULL, checksum INTEGER NOT NULL"
_GAMES = SideTable("games", f"{_KEY}, {_DATA}, PRIMARY KEY (opened, round, table_number)")
_TRICKS = SideTable(
    "tricks", f"{_KEY}, number INTEGER, {_DATA}, PRIMARY KEY (opened, round, table_number, number)"
)
_LINEUP = SideTable("lineup", f"id INTEGER PRIMARY KEY, {_DATA}")


def read_games(log: Log) -> dict[GameKey, Game]:
    rows = log.select(_GAMES, "SELECT CAST(data AS BLOB), checksum FROM games")
    return {game.key: game for game in (_read(*row, kind=Game) for row in rows)}


def write_game(log: Log, game: Game) -> None:
    log.write(_GAMES, "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)", (*game.key, *_written(game)))


def read_tricks(log: Log, openings: Collection[int]) -> list[PlayedTrick]:
    """Of the rounds that these entries opened."""
    query = "SELECT opened, CAST(data AS BLOB), checksum FROM tricks ORDER BY round, table_number, number"
    rows = log.select(_TRICKS, query)
    return [_read(data, checksum, kind=PlayedTrick) for opened, data, checksum in rows if opened in openings]


def write_trick(log: Log, key: GameKey, trick: PlayedTrick) -> None:
    values = (*key, trick.number, *_written(trick))
    log.write(_TRICKS, "INSERT OR REPLACE INTO tricks VALUES (?, ?, ?, ?, ?, ?)", values)


def read_lineup(log: Log) -> Lineup:
    rows = log.select(_LINEUP, "SELECT CAST(data AS BLOB), checksum FROM lineup")
    return _read(*rows[0], kind=Lineup) if rows else Lineup()


def write_lineup(log: Log, lineup: Lineup) -> None:
    log.write(_LINEUP, "INSERT OR REPLACE INTO lineup VALUES (1, ?, ?)", _written(lineup))


def _written(value: object) -> tuple[str, int]:
    data = msgspec.json.encode(value)
    return data.decode(), zlib.crc32(data)


def _read(data: bytes, checksum: int, *, kind: type[_Value]) -> _Value:
    if checksum != zlib.crc32(data):
        raise DamageFound(Damaged("unreadable"))
    return msgspec.json.decode(data, type=kind)
