"""Every document that can be written. Light enough for the command line's help to import."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from facilitator.errors import InputError
from facilitator.messages.documents import NotPrintable, WrittenAfterwards


class Kind(NamedTuple):
    """A document, whose module in `documents/` has its name."""

    summary: str
    printed: Literal["always", "on-request", "never"] = "always"
    """When the `print` command writes it."""
    for_players: bool = False
    """Players see it before the reveal."""
    pages: bool = True
    """False where it is plain files alone, which need no PDF maker and no font."""
    parts: tuple[str, ...] = ()
    """Its files that come and go with the plan, so that those of an earlier run can be removed.

    A name may hold `{number}` and `{language}`. Without a suffix, it is pages, as PDF or HTML.
    """


KINDS = {
    "kit": Kind(
        "the whole session in one file, with nothing to cut; its last pages are for you alone",
        parts=("kit-circuit-{number}",),
    ),
    "pack": Kind(
        "the full form, table by table: signs, score cards, tickets and sheets",
        for_players=True,
        parts=("pack-circuit-{number}",),
    ),
    "guide": Kind("for you alone: the run sheet, the room and the key", parts=("guide-circuit-{number}",)),
    "reflection": Kind(
        "one page each, to hand out after play", for_players=True, parts=("reflection-circuit-{number}",)
    ),
    "debrief": Kind(
        "a packet for each table, to staple; secret after its cover",
        parts=("debrief-{language}", "debrief-circuit-{number}"),
    ),
    "reveal": Kind("slides that give the secret away"),
    "rule-sheets": Kind("also in the pack", for_players=True),
    "score-cards": Kind("also in the pack", for_players=True),
    "table-signs": Kind("also in the pack", for_players=True),
    "tickets": Kind("also in the pack", for_players=True),
    "deck": Kind(
        "to cut out and play with, a set for each table; best on thick paper", "on-request", for_players=True
    ),
    "rule-text": Kind(
        "one table's rules as plain text, to send or to read aloud",
        "on-request",
        for_players=True,
        pages=False,
        parts=("rule-text/table-{number}.txt", "rule-text/table-{number}-{language}.txt"),
    ),
    "table-sheet": Kind(
        "one table's rule sheet alone, to send",
        "on-request",
        for_players=True,
        parts=("table-sheet-{number}", "table-sheet-{number}-{language}"),
    ),
    "answer-slips": Kind(
        "to cut apart: slip 1 straight after play, and slip 2 only at the end", "on-request", for_players=True
    ),
    "observer": Kind("what to watch for, for someone who does not play", "on-request", for_players=True),
    "typing-sheet": Kind("to type the score cards into afterwards", "on-request", pages=False),
    "debrief-notes": Kind("for you alone: timed notes, and which tables to call on", "never"),
    "report": Kind("what happened in the session", "never"),
    "summary": Kind("two pages for a funder or a head teacher", "never"),
    "compare": Kind("the groups side by side", "never"),
}
PRINTABLE = tuple(name for name, kind in KINDS.items() if kind.printed != "never")
DEFAULTS = tuple(name for name, kind in KINDS.items() if kind.printed == "always")
FOR_SCREENS = ("guide", "reveal")
"""The usual ones where players need no paper."""


def chosen(names: Iterable[str], *, with_deck: bool = False, with_slips: bool = False) -> tuple[str, ...]:
    """The documents that `print --only` asks for, or all the usual ones and any that the plan adds."""
    wanted = [
        part.strip().lower().removesuffix(".pdf").replace("_", "-")
        for name in names
        for part in name.split(",")
    ]
    for name in wanted:
        if name not in PRINTABLE:
            raise InputError(WrittenAfterwards(name) if name in KINDS else NotPrintable(name, PRINTABLE))
    wanted = wanted or [
        *DEFAULTS,
        *(["deck"] if with_deck else []),
        *(["answer-slips"] if with_slips else []),
    ]
    return tuple(name for name in PRINTABLE if name in wanted)
