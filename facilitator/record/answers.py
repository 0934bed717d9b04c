"""The players' answers in a record: one row, rewritten whole, so that no row or page keeps their order."""

import sqlite3
import zlib

import msgspec

from facilitator.errors import RecordError
from facilitator.messages.answers import AnswersDamaged
from facilitator.record.log import Log, SideTable
from facilitator.session.answers.box import Box

_TABLE = SideTable("answers", "data TEXT NOT NULL, checksum INTEGER NOT NULL")


def read_box(log: Log | None) -> Box:
    for data, checksum in (
        log.select(_TABLE, "SELECT CAST(data AS BLOB), checksum FROM answers") if log else ()
    ):
        if checksum != zlib.crc32(data):
            raise RecordError(AnswersDamaged())
        return msgspec.json.decode(data, type=Box)
    return Box()


def write_box(log: Log, box: Box) -> None:
    log.write(_TABLE, "DELETE FROM answers")
    if box != Box():
        data = msgspec.json.encode(box)
        log.write(_TABLE, "INSERT INTO answers VALUES (?, ?)", (data.decode(), zlib.crc32(data)))


def erase_if_damaged(log: Log) -> None:
    try:
        read_box(log)
    except RecordError:
        write_box(log, Box())


def drop_answers(connection: sqlite3.Connection) -> None:
    connection.execute("DROP TABLE IF EXISTS answers")
