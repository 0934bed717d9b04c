"""Taking a change back, unless a later one rests on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.undo import (
    AlreadyUndone,
    CorrectInstead,
    IsAnUndo,
    NoSuchChange,
    NothingToUndo,
    OthersDependOnIt,
    PrintingStays,
    UndoThoseFirst,
)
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


def undo(setup: Setup, entries: Sequence[Entry], number: int | None = None) -> Decision:
    changes = [entry for entry in standing(entries) if not isinstance(entry.event, Printed)]
    if number is None:
        if not changes:
            raise SessionError(NothingToUndo())
        number = changes[-1].number
    target = next((entry for entry in changes if entry.number == number), None)
    if target is None:
        raise SessionError(_not_a_change(entries, number))
    later = tuple(
        entry.number
        for entry in changes
        if entry.number > target.number and _rests_on(entry.event, target.event, setup)
    )
    if later:
        remedy: Message = UndoThoseFirst(later)
        if isinstance(event := target.event, Scored):
            remedy = CorrectInstead(event.table, event.round, tuple(event.scores))
        raise SessionError(OthersDependOnIt(target.number, later), remedy)
    return Decision(Undone(target.number))


def _not_a_change(entries: Sequence[Entry], number: int) -> Message:
    entry = next((entry for entry in entries if entry.number == number), None)
    if entry is None:
        return NoSuchChange(number)
    if isinstance(entry.event, Printed):
        return PrintingStays()
    return IsAnUndo(number) if isinstance(entry.event, Undone) else AlreadyUndone(number)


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
    """Whether `later` would be wrong, or could not be replayed, without `earlier`."""
    if isinstance(later, Noted) or isinstance(earlier, Noted | Disputed):
        # A note needs nothing, and nothing is decided from a note or a dispute.
        return False
    if isinstance(earlier, Finished):
        # After the finish, seats are mended round by round. During play they would be the seats of now.
        return isinstance(later, Reseated | Imported)
    if isinstance(earlier, Started | Imported) and earlier.setup:
        # It froze the room in which everything since has happened.
        return True
    opens_a_round = isinstance(earlier, Started | Imported | Rotated)
    if isinstance(later, Finished):
        # The finish says of each circuit's last round whether it was played.
        return opens_a_round
    if isinstance(later, Reseated) and later.kind == "close" and opens_a_round:
        # Closing an empty table changes no seat, so its reach does not show the round that it needs.
        return True
    new, old = _reach(later, setup), _reach(earlier, setup)
    if new.players & old.players:
        # The later change moves someone on from where the earlier one put them.
        return True
    if isinstance(earlier, Started | Imported) or isinstance(later, Imported):
        # A start or an import stores whole rounds, and so all that was in their circuit.
        return bool({circuit for circuit, _ in new.rounds} & {circuit for circuit, _ in old.rounds})
    if isinstance(earlier, Rotated):
        # Without the rotation, the round that it opened and those after it are not there.
        return any(
            circuit in earlier.opens and number >= earlier.opens[circuit] for circuit, number in new.rounds
        )
    reseats = bool(old.players)
    if isinstance(later, Rotated):
        # The announced moves came from that round's seats and, but for fixed routes, from its scores.
        return bool(new.rounds & old.rounds) and (reseats or setup.plan.movement != "mix")
    # At one table, all that follows assumes its seats, and a result replaces or contests the one before.
    return bool(new.sittings & old.sittings) and (reseats or isinstance(later, Scored | Contested))
