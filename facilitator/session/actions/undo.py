"""Taking a change back, unless a later one rests on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.errors import SessionError
from facilitator.session.history.events import (
    Contested,
    Decision,
    Disputed,
    Entry,
    Event,
    Finished,
    Imported,
    Noted,
    Printed,
    Reseated,
    Rotated,
    Scored,
    Started,
    Undone,
)
from facilitator.session.history.replay import standing
from facilitator.session.planning.setup import Setup
from facilitator.wording.phrases import listed


def undo(setup: Setup, entries: Sequence[Entry], number: int | None = None) -> Decision:
    changes = [entry for entry in standing(entries) if not isinstance(entry.event, Printed)]
    if number is None and not changes:
        raise SessionError("There is nothing to undo.", "`facilitator log` shows every change so far.")
    target = next((entry for entry in reversed(changes) if number in (None, entry.number)), None)
    if target is None:
        raise _not_a_change(entries, number)
    later = [
        entry.number
        for entry in changes
        if entry.number > target.number and _rests_on(entry.event, target.event, setup)
    ]
    if later:
        shown = listed([*later[:8], "more"] if len(later) > 8 else later)
        remedy = (
            f"Undo {'those' if later[1:] else 'that'} first, the newest first. `facilitator log` shows them."
        )
        if isinstance(target.event, Scored):
            event = target.event
            remedy = f"To correct it, enter it again: facilitator score {event.table} … --round {event.round}"
        raise SessionError(
            f"Change {target.number} cannot be undone: later changes depend on it ({shown}).", remedy
        )
    return Decision(Undone(target.number))


def _not_a_change(entries: Sequence[Entry], number: int | None) -> SessionError:
    event = next((entry.event for entry in entries if entry.number == number), None)
    match event:
        case None:
            return SessionError(f"There is no change {number}.", "`facilitator log` shows the numbers.")
        case Printed():
            return SessionError(
                "Printing cannot be undone.", "To forget what was printed: facilitator print --fresh"
            )
        case Undone():
            return SessionError(
                f"Change {number} is itself an undo.", "`facilitator log` shows what went; enter it again."
            )
    return SessionError(f"Change {number} is already undone.", "`facilitator log` shows what still stands.")


@dataclass(frozen=True)
class _Reach:
    """What an event touches."""

    rounds: set[tuple[int, int]]
    """Circuit and round."""
    sittings: set[tuple[int, int | None]]
    """Round and table."""
    players: set[int]
    """Those whose place or details it changes."""


def _reach(event: Event, setup: Setup) -> _Reach:
    reach = _Reach(set(), set(), set())
    if isinstance(event, Scored | Contested | Disputed):
        reach.rounds.add((setup.table(event.table).circuit, event.round))
        reach.sittings.add((event.round, event.table))
    if isinstance(event, Started | Imported):
        reach.rounds.update((seating.circuit, seating.round) for seating in event.seatings)
        reach.players.update(p for seating in event.seatings for s in seating.sittings for p in s.players)
        reach.players.update(player for seating in event.seatings for player in seating.observers)
    if isinstance(event, Started | Imported | Reseated):
        reach.players.update(player.number for player in event.players)
    if isinstance(event, Rotated):
        reach.rounds.update((circuit, opens - 1) for circuit, opens in event.opens.items())
    if isinstance(event, Scored | Reseated):
        for change in event.settled if isinstance(event, Scored) else event.changes:
            places = [place for place in (change.source, change.target) if place]
            reach.rounds.update((place.circuit, place.round) for place in places)
            reach.sittings.update((place.round, place.table) for place in places if place.table)
            reach.players.add(change.player)
    return reach


def _rests_on(later: Event, earlier: Event, setup: Setup) -> bool:
    if isinstance(later, Noted) or isinstance(earlier, Noted | Disputed):
        return False
    if isinstance(earlier, Finished):
        return isinstance(later, Reseated | Imported)
    if isinstance(earlier, Started | Imported) and earlier.setup:
        return True
    if isinstance(later, Finished):
        return isinstance(earlier, Started | Imported | Rotated)
    if (
        isinstance(later, Reseated)
        and later.kind == "close"
        and isinstance(earlier, Started | Imported | Rotated)
    ):
        return True
    new, old = _reach(later, setup), _reach(earlier, setup)
    if new.players & old.players:
        return True
    if isinstance(earlier, Started | Imported) or isinstance(later, Imported):
        return bool({circuit for circuit, _ in new.rounds} & {circuit for circuit, _ in old.rounds})
    if isinstance(earlier, Rotated):
        return any(
            circuit in earlier.opens and number >= earlier.opens[circuit] for circuit, number in new.rounds
        )
    reseats = bool(old.players)
    if isinstance(later, Rotated):
        return bool(new.rounds & old.rounds) and (reseats or setup.plan.movement != "mix")
    return bool(new.sittings & old.sittings) and (reseats or isinstance(later, Scored | Contested))
