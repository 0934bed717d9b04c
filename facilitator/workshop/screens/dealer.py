"""Runs every table's game. Nothing is shown or answered before it is on the disk."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random, SystemRandom
from threading import Lock
from typing import NamedTuple

from facilitator.errors import FacilitatorError, RecordError
from facilitator.messages.screens import PlayedElsewhere
from facilitator.record.log import Log
from facilitator.record.screens import read_games, read_lineup, write_game, write_lineup, write_trick
from facilitator.session.history.events import Entry
from facilitator.session.history.state import State
from facilitator.session.screens.course import advance, has_ended, new_game
from facilitator.session.screens.game import Conditions, Game, GameKey, Pace, Signal
from facilitator.session.screens.lineup import Lineup, seats_at
from facilitator.session.screens.results import openings, result_of
from facilitator.session.screens.taps import Answer, Tap, tapped
from facilitator.workshop.session import Workshop

GONE_SECONDS = 20
SLOW = 3
"""How many times as long people have, at the slow pace."""


class Call(NamedTuple):
    """What the facilitator has told a circuit to do."""

    practice: bool
    signal: Signal
    hands: int | None = None


class Session(NamedTuple):
    identity: str
    state: State
    entries: Sequence[Entry]
    calls: Mapping[int, Call]


@dataclass(frozen=True)
class Tables:
    """All the games at one moment, by table."""

    lineup: Lineup = field(default_factory=Lineup)
    games: Mapping[int, Game] = field(default_factory=dict)
    conditions: Mapping[int, Conditions] = field(default_factory=dict)
    identity: str = ""


@dataclass
class _Errand:
    player: int = 0
    tap: Tap | None = None
    adjust: Callable[[Lineup], Lineup] | None = None
    result: Answer | Exception | None = None


class Dealer:
    """Safe to share between threads. Whatever is waiting goes to the disk in one transaction."""

    def __init__(
        self,
        shop: Workshop,
        session: Callable[[], Session],
        clock: Callable[[], float],
        announce: Callable[[Collection[int] | None], None],
    ) -> None:
        """`announce` is told the tables that have changed, or None for everything."""
        self.tables = Tables()
        self.trouble: FacilitatorError | None = None
        self.pace = Pace()
        self.rng: Random = SystemRandom()
        self.rest = 0.0
        """The least time between two writes. It leaves the record free for `score` and `status`."""
        self._shop, self._session, self._clock, self._announce = shop, session, clock, announce
        self._turn = Lock()
        self._errands: deque[_Errand] = deque()
        self._games: dict[GameKey, Game] = {}
        self._seen: dict[int, float] = {}
        self._mark = secrets.token_hex(8)
        self._in_charge = False
        self._wanted = True
        self._free_at = 0.0
        self._opened: tuple[Sequence[Entry], dict[tuple[int, int], int]] = (), {}

    def hear_from(self, player: int) -> None:
        self._seen[player] = self._clock()
        self._wanted = True

    def is_there(self, player: int) -> bool:
        seen = self._seen.get(player)
        return (
            seen is not None and player in self.tables.lineup.phones and self._clock() - seen < GONE_SECONDS
        )

    def tap(self, player: int, tap: Tap) -> Answer:
        return self._run(_Errand(player, tap))

    def arrange(self, adjust: Callable[[Lineup], Lineup]) -> None:
        """Another thread may run `adjust`. What it raises is raised here."""
        self._run(_Errand(adjust=adjust))

    def tick(self) -> None:
        """Let time do its work. What goes wrong is kept in `trouble`, and tried again."""
        with self._turn:
            self._step()

    def _run(self, errand: _Errand) -> Answer:
        self._wanted = True
        self._errands.append(errand)
        with self._turn:
            if errand.result is None:
                self._step()
        assert errand.result
        if isinstance(errand.result, Exception):
            raise errand.result
        return errand.result

    def _step(self) -> None:
        time.sleep(max(self._free_at - time.monotonic(), 0))
        errands = [self._errands.popleft() for _ in range(len(self._errands))]
        try:
            session = self._session()
            if session.identity != self.tables.identity or (
                not self._in_charge and (self._wanted or errands)
            ):
                self._take_charge(session.identity)
            if self._in_charge:
                self._play(session, errands)
                self.trouble = None
        except Exception as error:
            for errand in errands:
                errand.result = errand.result or error
            if not isinstance(error, FacilitatorError):
                raise
            self.trouble = error

    def _take_charge(self, identity: str) -> None:
        """Of two servers on one record, the one that phones talk to keeps the games."""

        def run(log: Log) -> tuple[Lineup, dict[GameKey, Game]]:
            log.set_setting("dealer", self._mark)
            return read_lineup(log), read_games(log)

        lineup, games = self._shop.transact(run)
        # After a restart nobody has been away, and no wait has run out.
        self._games = {key: replace(game, halted=True) for key, game in games.items()}
        self._seen = dict.fromkeys(lineup.phones, self._clock())
        self.tables, self._in_charge = Tables(lineup, identity=identity), True

    def _play(self, session: Session, errands: Sequence[_Errand]) -> None:
        now, before = self._clock(), self.tables
        lineup, results = before.lineup, list[Answer | Exception](["stale"] * len(errands))
        for at, errand in enumerate(errands):
            if errand.adjust:
                try:
                    lineup, results[at] = errand.adjust(lineup), "done"
                except Exception as error:  # It is raised in the thread whose errand this is.
                    results[at] = error
        conditions = self._conditions(session, lineup)
        games = {
            table: advance(self._games.get(given.key) or new_game(given, now, self.rng), given, now, self.rng)
            for table, given in conditions.items()
        }
        seats = session.state.seats()
        for at, errand in enumerate(errands):
            if errand.tap and (table := seats.get(errand.player, 0)) in games:
                given = conditions[table]
                games[table], results[at] = tapped(
                    games[table], errand.player, errand.tap, given.variant, now
                )
        changed = [game for game in games.values() if game is not self._games.get(game.key)]
        self._keep(changed, None if lineup == before.lineup else lineup)
        self.tables = Tables(
            before.lineup if lineup == before.lineup else lineup, games, conditions, before.identity
        )
        for errand, result in zip(errands, results, strict=True):
            errand.result = result
        # A new phone is no news to the others.
        if not before.lineup.phones.items() <= lineup.phones.items() or games.keys() != before.games.keys():
            self._announce(None)
        else:
            self._announce([table for table, game in games.items() if game is not before.games[table]])
        self._record_results(session, conditions)

    def _conditions(self, session: Session, lineup: Lineup) -> dict[int, Conditions]:
        state, plan = session.state, session.state.setup.plan
        if self._opened[0] is not session.entries:
            self._opened = session.entries, openings(session.entries)
        pace = self.pace.slowed(SLOW) if lineup.slow else self.pace
        return {
            sitting.table: Conditions(
                GameKey(
                    self._opened[1][round_.circuit, round_.number],
                    0 if call.practice else round_.number,
                    sitting.table,
                ),
                plan.edition,
                state.setup.table(sitting.table).variant,
                seats_at(state, sitting, lineup),
                frozenset(p for p in sitting.players if self.is_there(p) and p not in lineup.replaced),
                call.signal,
                call.hands,
                pace,
            )
            for round_ in state.current()
            if (call := session.calls.get(round_.circuit))
            for sitting in round_.open
        }

    def _keep(self, games: Sequence[Game], lineup: Lineup | None = None) -> None:
        """A sign is gone in a moment, so it is not worth a write."""
        known = self._games
        lasting = [g for g in games if g.key not in known or replace(known[g.key], signs=g.signs) != g]

        def run(log: Log) -> RecordError | None:
            if log.setting("dealer") != self._mark:
                self._in_charge = self._wanted = False
                return RecordError(PlayedElsewhere())
            if lineup:
                write_lineup(log, lineup)
            for game in lasting:
                write_game(log, replace(game, signs=()))
                if game.last and not game.practice and game.tricks > known.get(game.key, game).tricks:
                    write_trick(log, game.key, game.last)
            return None

        if lasting or lineup:
            self._shop.transact(run)
            self._free_at = time.monotonic() + self.rest
        known.update((game.key, game) for game in games)

    def _record_results(self, session: Session, conditions: Mapping[int, Conditions]) -> None:
        """At the bell, and for a game that a rotation, the finish or a closed table has cut short."""
        standing, noted = set(self._opened[1].values()), []
        for key, game in self._games.items():
            given = conditions.get(key.table)
            if given and given.key == key:
                due = has_ended(game, given)
            elif game.halted:
                due = game.tricks > 0 and key.opened in standing and not (given and given.key.round == 0)
            else:
                # If an undo brings it back, its wait begins anew.
                noted.append(replace(game, halted=True))
                continue
            if due and not game.practice and game.recorded != game.tricks:
                self._shop.change(partial(result_of, game=game))
                noted.append(replace(game, recorded=game.tricks))
        self._keep(noted)
