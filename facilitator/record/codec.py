"""Events as the JSON text that a record stores."""

import zlib

import msgspec

from facilitator.session.history import events
from facilitator.session.history.events import Event
from facilitator.session.planning.plan import Plan

# These names are in users' records, so they do not follow a class if it is renamed.
KINDS: dict[str, type[Event]] = {
    "printed": events.Printed,
    "started": events.Started,
    "scored": events.Scored,
    "contested": events.Contested,
    "rotated": events.Rotated,
    "reseated": events.Reseated,
    "disputed": events.Disputed,
    "noted": events.Noted,
    "imported": events.Imported,
    "finished": events.Finished,
    "undone": events.Undone,
}
_NAMES = {kind: name for name, kind in KINDS.items()}


def kind_of(event: Event) -> str:
    return _NAMES[type(event)]


def encode(event: Event) -> str:
    return msgspec.json.encode(event).decode()


def decode(kind: str, data: str) -> Event:
    """Raises ValueError for anything that is not an event."""
    try:
        event: Event = msgspec.json.decode(data, type=KINDS[kind])
    except (KeyError, msgspec.DecodeError) as error:
        raise ValueError(f"an entry cannot be read: {error}") from error
    return event


def encode_plan(plan: Plan) -> str:
    return msgspec.json.encode(plan).decode()


def decode_plan(data: str) -> Plan:
    return msgspec.json.decode(data, type=Plan)


def checksum(number: int, time: str, kind: str, data: str) -> int:
    """SQLite notices damage to its own structure, but not a changed digit inside a value."""
    return zlib.crc32(f"{number}\n{time}\n{kind}\n{data}".encode())
