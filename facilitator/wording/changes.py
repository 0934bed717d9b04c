"""Each event as a line of the log, for the facilitator."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from facilitator.session.history.events import (
    TYPED_CARDS,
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
from facilitator.wording.rulings import Words
from facilitator.wording.voice import ENGLISH_VOICE, Voice


class Narrator:
    """Describes the entries of one log. It also knows the people whose joining was undone."""

    def __init__(self, state: State, entries: Sequence[Entry] = (), t: Voice = ENGLISH_VOICE) -> None:
        self._t = t
        self._words = Words.of(state.setup.plan, t)
        self._several_circuits = len(state.setup.circuits) > 1
        self._entries = entries
        self._players = {
            player.number: player
            for entry in entries
            if isinstance(entry.event, Reseated | Imported)
            for player in entry.event.players
        } | state.players

    def who(self, player: int) -> str:
        if player in self._players:
            return self._t.who(self._players[player])
        return self._t.gettext("Player %(number)s", number=player)

    def people(self, players: Iterable[int]) -> str:
        return self._t.listed(map(self.who, players))

    def table(self, players: Iterable[int]) -> str:
        """A table's players in short: `Ada (3), Sam (4)`, or just `3, 4` for those without names."""
        return self._t.series(self.who(p) if self._players[p].name else p for p in players)

    def scores(self, scores: Scores) -> str:
        return self._t.series(
            f"{self.who(p)} = {'?' if points is None else points}" for p, points in scores.items()
        )

    def seat_change(self, change: SeatChange) -> str:
        t, who, target = self._t, self.who(change.player), change.target
        was = change.source and change.source.table
        if target is None and was:
            # Translators: lines of the log have no full stop. %(who)s is a player of any gender.
            return t.gettext("%(who)s left table %(table)s", who=who, table=was)
        if target is None:
            return t.gettext("%(who)s left", who=who)
        if target.table is None:
            return t.gettext("%(who)s observes", who=who)
        values = {"who": who, "table": target.table, "other": was}
        if not was or change.source == target:
            return t.gettext("%(who)s sits at table %(table)s", **values)
        if change.assumed:
            return t.gettext("%(who)s is presumably at table %(table)s, not table %(other)s", **values)
        return t.gettext("%(who)s is at table %(table)s, not table %(other)s", **values)

    def lines(self) -> list[str]:
        """A line for each entry. A result that replaces another says so."""
        lines, live = [], {entry.number for entry in standing(self._entries)}
        results: dict[tuple[int, int], Scores] = {}
        for entry in self._entries:
            event, line = entry.event, self.describe(entry.event)
            if isinstance(event, Scored):
                if (old := results.get((event.round, event.table))) not in (None, event.scores):
                    was = self.scores(old or {})
                    # Translators: %(result)s is a line of the log, and %(scores)s what it replaces.
                    line = self._t.gettext("Correction. %(result)s (was %(scores)s)", result=line, scores=was)
                if entry.number in live:
                    results[event.round, event.table] = event.scores
            elif isinstance(event, Imported) and entry.number in live:
                sittings = (sitting for seating in event.seatings for sitting in seating.sittings)
                results |= {(s.round, s.table): s.scores for s in sittings if s.scores}
            lines.append(line)
        return lines

    def describe(self, event: Event | None) -> str:
        t = self._t
        match event:
            case None:
                return t.gettext("Nothing needed to change.")
            case Printed():
                # Translators: "at 6 tables", in "Printed for 24 people at 6 tables".
                tables = t.ngettext("at %(num)s table", "at %(num)s tables", len(event.setup.tables))
                return t.ngettext(
                    "Printed for %(num)s person %(at_tables)s",
                    "Printed for %(num)s people %(at_tables)s",
                    len(event.setup.people),
                    at_tables=tables,
                )
            case Started():
                return self._started(event)
            case Scored():
                return self._scored(event)
            case Contested():
                return t.gettext(
                    "Round %(round)s, table %(table)s, also sent: %(scores)s",
                    round=event.round,
                    table=event.table,
                    scores=self.scores(event.scores),
                )
            case Rotated():
                return self._rotated(event)
            case Reseated():
                return self._reseated(event)
            case Disputed():
                return self._disputed(event)
            case Noted() if event.table:
                return t.gettext("Note on table %(table)s: %(text)s", table=event.table, text=event.text)
            case Noted():
                return t.gettext("Note: %(text)s", text=event.text)
            case Imported() if event.source == TYPED_CARDS:
                return t.ngettext(
                    "Read %(num)s new row from the typed cards",
                    "Read %(num)s new rows from the typed cards",
                    event.rows,
                )
            case Imported():
                return t.ngettext(
                    "Read %(count)s new row from %(file)s",
                    "Read %(count)s new rows from %(file)s",
                    event.rows,
                    count=t.number(event.rows),
                    file=event.source,
                )
            case Finished() if event.dropped and self._several_circuits:
                return t.ngettext(
                    "Finished; the last round of circuit %(circuits)s was not played",
                    "Finished; the last round of circuits %(circuits)s was not played",
                    len(event.dropped),
                    circuits=t.listed(event.dropped),
                )
            case Finished() if event.dropped:
                return t.gettext("Finished; the last round was not played")
            case Finished():
                # Translators: a line of the log: play was ended.
                return t.pgettext("log", "Finished")
            case Undone():
                change = self.describe(self._entries[event.entry - 1].event)
                return t.gettext("Undid change %(number)s (%(change)s)", number=event.entry, change=change)
            case _:
                assert_never(event)

    def _started(self, event: Started) -> str:
        t, circuits = self._t, [seating.circuit for seating in event.seatings]
        seated = sum(len(s.players) for seating in event.seatings for s in seating.sittings)
        if not self._several_circuits:
            line = t.ngettext("Started with %(num)s player", "Started with %(num)s players", seated)
        else:
            line = t.ngettext(
                "Started circuit %(circuits)s %(with_players)s",
                "Started circuits %(circuits)s %(with_players)s",
                len(circuits),
                circuits=t.listed(circuits),
                # Translators: "with 24 players", in "Started circuit 2 with 24 players".
                with_players=t.ngettext("with %(num)s player", "with %(num)s players", seated),
            )
        if not event.absent:
            return line
        return t.clauses([line, t.gettext("absent: %(people)s", people=self.people(event.absent))])

    def _scored(self, event: Scored) -> str:
        t, scores = self._t, self.scores(event.scores)
        parts = [
            t.gettext(
                "Round %(round)s, table %(table)s: %(scores)s",
                round=event.round,
                table=event.table,
                scores=scores,
            )
        ]
        if event.tiebreak:
            winner, *others = map(self.who, event.tiebreak)
            # Translators: the next in a list of those who won a tie: "tie won by Ada, then Sam".
            order = t.series([winner, *(t.gettext("then %(who)s", who=who) for who in others)])
            parts.append(t.gettext("tie won by %(people)s", people=order))
        return t.clauses([*parts, *map(self.seat_change, event.settled)])

    def _rotated(self, event: Rotated) -> str:
        t, number = self._t, max(event.opens.values())
        counts = [t.ngettext("%(num)s player moved", "%(num)s players moved", len(event.moves))]
        if event.assumed:
            # Translators: seats that are guesses, because a result was missing.
            counts.append(t.ngettext("%(num)s seat assumed", "%(num)s seats assumed", len(event.assumed)))
        if not self._several_circuits:
            # Translators: %(moves)s is such as "12 players moved".
            return t.gettext("Rotated into round %(round)s: %(moves)s", round=number, moves=t.series(counts))
        return t.ngettext(
            "Rotated circuit %(circuits)s into round %(round)s: %(moves)s",
            "Rotated circuits %(circuits)s into round %(round)s: %(moves)s",
            len(event.opens),
            circuits=t.listed(event.opens),
            round=number,
            moves=t.series(counts),
        )

    def _disputed(self, event: Disputed) -> str:
        t = self._t
        # `7H` is short for English words, so any other language gets the names.
        cards = [str(card) if t.code == "en" else self._words.card(card) for card in event.cards]
        row = " ".join(cards) if t.code == "en" else t.series(cards)
        values = {"round": event.round, "table": event.table, "cards": row}
        if not event.taken:
            return t.gettext("Round %(round)s, table %(table)s: dispute over %(cards)s", **values)
        return t.gettext(
            "Round %(round)s, table %(table)s: dispute over %(cards)s, taken with %(card)s",
            card=cards[event.taken - 1],
            **values,
        )

    def _reseated(self, event: Reseated) -> str:
        t = self._t
        if event.kind == "stays":
            if event.players[0].stays:
                return t.gettext("%(who)s stays at their table", who=self.who(event.who))
            return t.gettext("%(who)s may be sent on again", who=self.who(event.who))
        parts = [self.seat_change(change) for change in event.changes]
        if event.kind == "close":
            return t.clauses([t.gettext("Closed table %(table)s", table=event.who), *parts])
        place = event.changes[0].target or event.changes[0].source
        values = {"round": place.round if place else "", "changes": t.clauses(parts)}
        if event.kind == "join":
            # Translators: %(changes)s is such as "Ada (3) sits at table 2".
            return t.gettext("Joined in round %(round)s: %(changes)s", **values)
        return t.gettext("Round %(round)s: %(changes)s", **values)
