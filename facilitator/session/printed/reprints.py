"""Where a plan contradicts the paper, and what must then be printed again."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from facilitator.errors import SessionError
from facilitator.session.history.events import Printed
from facilitator.session.planning.setup import Setup
from facilitator.wording.phrases import label, listed, tables_named

_IN_THE_PACK = ("rule-sheets", "score-cards", "table-signs", "tickets")
_SHOW_THE_WHOLE_ROOM = ("pack", "guide", "debrief", "reveal")
_PLAY_FIELDS = ("deck", "deal", "dealer", "scorer", "scoring", "round_hands", "practice", "house_rule")


@dataclass(frozen=True)
class Contradiction:
    what: str
    documents: tuple[str, ...]
    """The documents that show it. The first is the one that players go by."""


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


def _changes(paper: Setup, setup: Setup) -> Iterator[tuple[str, tuple[str, ...]]]:
    old, new = paper.plan, setup.plan
    if [table.circuit for table in paper.tables] != [table.circuit for table in setup.tables]:
        yield f"the room ({len(paper.tables)} tables on paper, {len(setup.tables)} in the plan)", _IN_THE_PACK
    if old.suits != new.suits or any(
        getattr(old.edition, f) != getattr(new.edition, f) for f in _PLAY_FIELDS
    ):
        yield "the cards, or how the game is played", ("rule-sheets", "score-cards", "deck")
    both = zip(paper.tables, setup.tables, strict=False)
    if changed := [before.number for before, after in both if before.variant != after.variant]:
        yield f"the rules of {tables_named(changed)}", ("rule-sheets",)
    if (old.movement, old.ties, old.partners, paper.links) != (
        new.movement,
        new.ties,
        new.partners,
        setup.links,
    ):
        yield "who moves where, or the tie rule", ("table-signs", "rule-sheets", "score-cards")
    seats, now = paper.seats(), setup.seats()
    if any(seats.get(number) != now.get(number) for number in paper.people.keys() & setup.people.keys()):
        yield "who sits where", ("tickets", "score-cards")
    elif paper.routes != setup.routes:
        yield "the routes on the tickets", ("tickets",)


def reprint_notice(changes: Sequence[Contradiction]) -> str:
    documents = dict.fromkeys(name for contradiction in changes for name in contradiction.documents)
    return (
        f"The plan has changed since it was printed: {'; '.join(c.what for c in changes)}. "
        f"That makes these wrong: {listed(documents)}."
    )


def ticket_notices(paper: Setup, setup: Setup) -> list[str]:
    """Changes to the list of people that a pen can mend."""
    seats, notices = setup.seats(), []
    for number, person in setup.people.items():
        if number not in paper.people:
            where = f"at table {seats[number]}" if number in seats else "to observe"
            spare = any(number in tickets for tickets in paper.spares.values())
            ticket = f"spare ticket {number}" if spare else f"a slip with the number {number}"
            notices.append(f"{label(person)} was added after printing: give them {ticket}, {where}.")
        elif paper.people[number].name not in (None, person.name) and person.name:
            notices.append(f"Ticket {number} says {paper.people[number].name}: write {person.name} on it.")
    if gone := [label(person) for number, person in paper.people.items() if number not in setup.people]:
        notices.append(f"No longer on the list, so put their tickets aside: {listed(gone)}.")
    return notices


def after_printing(before: Printed | None, setup: Setup, documents: Collection[str]) -> Printed:
    """What is on paper once these documents are. Refused if players would go by a page that is wrong."""
    if before is None:
        return Printed(setup, tuple(documents))
    renewed = {*documents, *(_IN_THE_PACK if "pack" in documents else ())}
    changes = contradictions(before, setup)
    needed = {c.documents[0] for c in changes}.difference(renewed)
    if needed & {*_IN_THE_PACK, "pack"}:
        raise SessionError(
            reprint_notice(changes),
            "Print everything again with `facilitator print`, or add --as-printed to match your paper.",
        )
    stale = dict.fromkeys([*before.outdated, *(name for c in changes for name in c.documents)])
    return Printed(
        setup,
        tuple(dict.fromkeys([*before.documents, *documents])),
        tuple(name for name in stale if name not in documents),
    )
