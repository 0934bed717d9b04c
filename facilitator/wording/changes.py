"""Each event as a line of the log, for the facilitator."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from facilitator.session.history.events import (
    Contested,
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
    Scores,
    SeatChange,
    Started,
    Undone,
)
from facilitator.session.history.replay import standing
from facilitator.session.history.state import State
from facilitator.wording.phrases import counted, label, listed, plural, short_labels


class Narrator:
    """Describes the entries of one log. It also knows the people whose joining was undone."""

    def __init__(self, state: State, entries: Sequence[Entry] = ()) -> None:
        self._several_circuits = len(state.setup.circuits) > 1
        self._entries = entries
        self._players = {
            player.number: player
            for entry in entries
            if isinstance(entry.event, Reseated | Imported)
            for player in entry.event.players
        } | state.players

    def who(self, player: int) -> str:
        return label(self._players[player]) if player in self._players else f"Player {player}"

    def people(self, players: Iterable[int]) -> str:
        return listed(map(self.who, players))

    def table(self, players: Iterable[int]) -> str:
        """A table's players in short."""
        return short_labels(self._players[player] for player in players)

    def scores(self, scores: Scores) -> str:
        return ", ".join(
            f"{self.who(p)} = {'?' if points is None else points}" for p, points in scores.items()
        )

    def seat_change(self, change: SeatChange) -> str:
        who, source, target = self.who(change.player), change.source, change.target
        if target is None:
            return f"{who} left" + (f" table {source.table}" if source and source.table else "")
        if target.table is None:
            return f"{who} observes"
        if source and source.table and source != target:
            verb = "is presumably" if change.assumed else "is"
            return f"{who} {verb} at table {target.table}, not table {source.table}"
        return f"{who} sits at table {target.table}"

    def lines(self) -> list[str]:
        """A line for each entry. A result that replaces another says so."""
        lines, live = [], {entry.number for entry in standing(self._entries)}
        results: dict[tuple[int, int], Scores] = {}
        for entry in self._entries:
            event, line = entry.event, self.describe(entry.event)
            if isinstance(event, Scored):
                if (old := results.get((event.round, event.table))) not in (None, event.scores):
                    line = f"Correction. {line} (was {self.scores(old or {})})"
                if entry.number in live:
                    results[event.round, event.table] = event.scores
            elif isinstance(event, Imported) and entry.number in live:
                sittings = (sitting for seating in event.seatings for sitting in seating.sittings)
                results |= {(s.round, s.table): s.scores for s in sittings if s.scores}
            lines.append(line)
        return lines

    def describe(self, event: Event | None) -> str:
        match event:
            case None:
                return "Nothing needed to change."
            case Printed():
                return f"Printed for {len(event.setup.people)} people at {len(event.setup.tables)} tables"
            case Started():
                seated = sum(len(s.players) for seating in event.seatings for s in seating.sittings)
                absent = f"; absent: {self.people(event.absent)}" if event.absent else ""
                circuits = self._circuits([seating.circuit for seating in event.seatings])
                return f"Started{circuits} with {seated} players{absent}"
            case Scored():
                tie = (
                    f"; tie won by {', then '.join(map(self.who, event.tiebreak))}" if event.tiebreak else ""
                )
                seats = "".join(f"; {self.seat_change(change)}" for change in event.settled)
                return f"Round {event.round}, table {event.table}: {self.scores(event.scores)}{tie}{seats}"
            case Contested():
                return f"Round {event.round}, table {event.table}, also sent: {self.scores(event.scores)}"
            case Rotated():
                guessed = f", {counted(len(event.assumed), 'seat')} assumed" if event.assumed else ""
                opened = f"Rotated{self._circuits(list(event.opens))} into round {max(event.opens.values())}"
                return f"{opened}: {counted(len(event.moves), 'player')} moved{guessed}"
            case Reseated():
                return self._reseated(event)
            case Disputed():
                cards = " ".join(map(str, event.cards))
                taken = f", taken with {event.cards[event.taken - 1]}" if event.taken else ""
                return f"Round {event.round}, table {event.table}: dispute over {cards}{taken}"
            case Noted():
                return f"Note{f' on table {event.table}' if event.table else ''}: {event.text}"
            case Imported():
                return f"Read {counted(event.rows, 'new row')} from {event.source}"
            case Finished():
                return "Finished" + ("; the last round was not played" if event.dropped else "")
            case Undone():
                return f"Undid change {event.entry} ({self.describe(self._entries[event.entry - 1].event)})"
            case _:
                assert_never(event)

    def _circuits(self, circuits: Sequence[int]) -> str:
        return f" {plural(len(circuits), 'circuit')} {listed(circuits)}" if self._several_circuits else ""

    def _reseated(self, event: Reseated) -> str:
        if event.kind == "stays":
            stays = event.players[0].stays
            return f"{self.who(event.who)} {'stays at their table' if stays else 'may be sent on again'}"
        parts = [self.seat_change(change) for change in event.changes]
        if event.kind == "close":
            return "; ".join([f"Closed table {event.who}", *parts])
        place = event.changes[0].target or event.changes[0].source
        lead = "Joined in round" if event.kind == "join" else "Round"
        return f"{lead} {place.round if place else ''}: {'; '.join(parts)}"
