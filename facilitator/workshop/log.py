"""Every change to a session, in order. The fields here are those of `log --json`."""

from dataclasses import dataclass

from facilitator.record.codec import kind_of
from facilitator.session.history.replay import taken_back
from facilitator.wording.changes import Narrator
from facilitator.wording.voice import ENGLISH_VOICE, Voice
from facilitator.workshop.session import Outcome, Workshop


@dataclass(frozen=True)
class LogEntry:
    number: int
    time: str
    kind: str
    text: str
    undone: bool


def log_of(shop: Workshop, t: Voice = ENGLISH_VOICE) -> tuple[LogEntry, ...]:
    entries = shop.entries()
    undone, lines = taken_back(entries), Narrator(shop.state(), entries, t).lines()
    return tuple(
        LogEntry(entry.number, entry.time, kind_of(entry.event), line, entry.number in undone)
        for entry, line in zip(entries, lines, strict=True)
    )


def line_for(shop: Workshop, outcome: Outcome, t: Voice = ENGLISH_VOICE) -> str:
    """What a change did, as the log has it."""
    return Narrator(outcome.state, shop.entries(), t).describe(outcome.event)
