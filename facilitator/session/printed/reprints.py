"""Where a plan contradicts the paper, and what must then be printed again."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.paper import (
    AddedAfterPrinting,
    Change,
    OffTheList,
    OrPrintAsPrinted,
    PrintAgain,
    Renamed,
    UnlikePaper,
)
from facilitator.session.history.events import Printed
from facilitator.session.planning.setup import Setup

_IN_THE_PACK = ("rule-sheets", "score-cards", "table-signs", "tickets")
_SHOW_THE_WHOLE_ROOM = ("pack", "kit", "guide", "debrief", "reveal")
_FOR_EVERY_TABLE = {"pack", "kit"}
"""Either holds all that players go by."""
_PLAY_FIELDS = ("deck", "deal", "dealer", "scorer", "scoring", "round_hands", "practice", "house_rule")


@dataclass(frozen=True)
class Contradiction:
    what: Change
    documents: tuple[str, ...]
    """The documents that show it. Of those that lie on the tables, players go by the first."""


def contradictions(printed: Printed, setup: Setup) -> list[Contradiction]:
    """The changes that make a printed document wrong."""
    return [
        Contradiction(what, documents)
        for what, shown_on in _changes(printed.setup, setup)
        if (
            documents := tuple(
                name for name in (*shown_on, *_SHOW_THE_WHOLE_ROOM) if name in printed.documents
            )
        )
    ]


def _changes(paper: Setup, setup: Setup) -> Iterator[tuple[Change, tuple[str, ...]]]:
    old, new = paper.plan, setup.plan
    if [table.circuit for table in paper.tables] != [table.circuit for table in setup.tables]:
        yield Change("room", printed_tables=len(paper.tables), planned_tables=len(setup.tables)), _IN_THE_PACK
    if old.suits != new.suits or any(
        getattr(old.edition, f) != getattr(new.edition, f) for f in _PLAY_FIELDS
    ):
        yield Change("game"), ("rule-sheets", "score-cards", "deck", "rule-text", "table-sheet")
    both = zip(paper.tables, setup.tables, strict=False)
    if changed := [before.number for before, after in both if before.variant != after.variant]:
        yield Change("rules", tuple(changed)), ("rule-sheets", "rule-text", "table-sheet")
    if (old.movement, old.ties, old.partners, paper.links) != (
        new.movement,
        new.ties,
        new.partners,
        setup.links,
    ):
        yield Change("moves"), ("table-signs", "rule-sheets", "score-cards", "rule-text", "table-sheet")
    seats, now = paper.seats(), setup.seats()
    if any(seats.get(number) != now.get(number) for number in paper.people.keys() & setup.people.keys()):
        yield Change("seats"), ("tickets", "score-cards")
    elif paper.routes != setup.routes:
        yield Change("routes"), ("tickets",)


def reprint_notice(contradicting: Sequence[Contradiction]) -> UnlikePaper:
    documents = dict.fromkeys(name for contradiction in contradicting for name in contradiction.documents)
    return UnlikePaper(tuple(contradiction.what for contradiction in contradicting), tuple(documents))


def ticket_notices(paper: Setup, setup: Setup) -> Iterator[Message]:
    """Changes to the list of people that a pen can mend."""
    seats = setup.seats()
    for number, person in setup.people.items():
        if number not in paper.people:
            spare = any(number in tickets for tickets in paper.spares.values())
            yield AddedAfterPrinting(person, seats.get(number), spare)
        elif (printed := paper.people[number].name) and person.name and printed != person.name:
            yield Renamed(number, printed, person.name)
    if gone := tuple(person for number, person in paper.people.items() if number not in setup.people):
        yield OffTheList(gone)


def after_printing(before: Printed | None, setup: Setup, documents: Collection[str]) -> Printed:
    """What is on paper once these documents are. Refused if players would go by a page that is wrong."""
    if before is None:
        return Printed(setup, tuple(documents))
    changes = contradictions(before, setup)
    on_tables = [
        [name for name in c.documents if name in {*_IN_THE_PACK, *_FOR_EVERY_TABLE}] for c in changes
    ]
    needed = {names[0] for names in on_tables if names}.difference(documents)
    if needed and _FOR_EVERY_TABLE.isdisjoint(documents):
        raise SessionError(reprint_notice(changes), PrintAgain(), OrPrintAsPrinted(tuple(documents)))
    stale = dict.fromkeys([*before.outdated, *(name for c in changes for name in c.documents)])
    return Printed(
        setup,
        tuple(dict.fromkeys([*before.documents, *documents])),
        tuple(name for name in stale if name not in documents),
    )
