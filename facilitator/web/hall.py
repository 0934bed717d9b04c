"""The dealer among the live pages: what the console has called, and the phones that wait for news."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from threading import Event, Lock, RLock, Thread
from typing import Any, TypeVar, cast

from flask import Flask, current_app

from facilitator.session.screens.game import Signal
from facilitator.web.pages import mark_of
from facilitator.web.snapshot import Room, Snapshot
from facilitator.web.stages import Stage
from facilitator.workshop.screens import trial
from facilitator.workshop.screens.dealer import Call, Dealer, Session, Tables

_Made = TypeVar("_Made")

_TICK_SECONDS = 0.1
_REST_SECONDS = 0.04
_WAITS_OF_ONE = 2
"""A phone that is reloaded leaves one waiting behind."""
_SPARE_WAITS = 8


class Hall:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.dealer = Dealer(room.workshop, self._session, room.clock, self._announce)
        self.alone = False
        """Whether one person is trying the game out, with no facilitator."""
        self._pages: dict[int, tuple[tuple[object, ...], str, str]] = {}
        self._lock = Lock()
        self._news: dict[int, Event] = {}
        self._waiting: list[int] = []
        self._places = 0
        self._add_threads: Callable[[int], None] | None = None
        self._ticking: Thread | None = None
        self._closed = Event()
        self._last: Snapshot | None = None
        self._making = RLock()
        self._made: tuple[Snapshot | None, dict[object, Any]] = None, {}

    @property
    def is_closed(self) -> bool:
        return self._closed.is_set()

    def open(self, add_threads: Callable[[int], None]) -> None:
        """On a server, which is told how many threads the phones need. Without one, call `dealer.tick`."""
        self._add_threads, self.dealer.rest = add_threads, _REST_SECONDS
        if self.room.snapshot().state.setup.plan.on_screens:
            self._begin_ticking()

    def close(self) -> None:
        self._closed.set()
        self._places = 0
        self._announce(None)
        if self._ticking:
            self._ticking.join()

    def tables(self, now: Snapshot) -> Tables:
        """Of this very session, after a start of the server or an `again` too."""
        if not self._ticking:
            self._begin_ticking()
        if self.dealer.tables.identity != now.keys.session or not self.dealer.tables.identity:
            self.dealer.tick()
        if self.dealer.trouble and self.dealer.tables.identity != now.keys.session:
            raise self.dealer.trouble
        return self.dealer.tables

    def once(self, now: Snapshot, key: object, make: Callable[[], _Made]) -> _Made:
        """What every phone asks for at the same moment, such as a slide, is made by the first."""
        made_from, made = self._made
        if made_from is now and key in made:
            return cast(_Made, made[key])
        with self._making:
            if self._made[0] is not now:
                self._made = now, {}
            if key not in self._made[1]:
                self._made[1][key] = make()
            return cast(_Made, self._made[1][key])

    def page_of(self, player: int, sources: tuple[object, ...], make: Callable[[], str]) -> tuple[str, str]:
        """A player's HTML and its mark. It is made again only if its sources have changed."""
        kept = self._pages.get(player)
        if kept is None or kept[0] != sources:
            html = make()
            kept = self._pages[player] = sources, html, mark_of(html)
        return kept[1:]

    # Every poll passes through the next three, and hundreds of threads that queue for a lock are slow to
    # get past it. So they keep to single steps on a dict or a list, which need none.

    def news_of(self, table: int) -> Event:
        """Set at the next change. Take it before looking at the table, so that none is missed."""
        return self._news.get(table) or self._news.setdefault(table, Event())

    @contextmanager
    def place_to_wait(self, player: int) -> Iterator[bool]:
        """A waiting poll holds a thread, so some are always kept for the console and for taps."""
        self._waiting.append(player)
        try:
            yield self._waiting.count(player) <= _WAITS_OF_ONE and len(self._waiting) <= self._places
        finally:
            self._waiting.remove(player)

    def _announce(self, tables: Collection[int] | None) -> None:
        for table in list(self._news) if tables is None else tables:
            if news := self._news.pop(table, None):
                news.set()

    def _session(self) -> Session:
        now = self.room.at_once()
        if now is not self._last:
            self._last = now
            self._announce(None)
        stages = {circuit: now.stages(circuit)[0] for circuit in now.state.setup.circuits}
        calls = {
            circuit: self._call(now, stage)
            for circuit, stage in stages.items()
            if now.state.setup.plan.on_screens and stage.step in ("practice", "moving", "round")
        }
        return Session(now.keys.session, now.state, now.entries, calls)

    def _call(self, now: Snapshot, stage: Stage) -> Call:
        if stage.step == "practice":
            return Call(True, "play", trial.HANDS[0] if self.alone else None)
        signal: Signal = "wait"
        if stage.timer and stage.timer.ends is not None:
            signal = "play" if stage.timer.left_at(self.room.clock()) > 0 else "bell"
        hands = trial.HANDS[stage.round] if self.alone else now.state.setup.plan.edition.round_hands
        return Call(False, signal, hands)

    def _begin_ticking(self) -> None:
        with self._lock:
            if self._add_threads and not self._ticking and not self._closed.is_set():
                self._ticking = Thread(target=self._tick, args=[self._add_threads], daemon=True)
                self._ticking.start()

    def _tick(self, add_threads: Callable[[int], None]) -> None:
        pause = 0.0
        while not self._closed.wait(pause):
            pause = _TICK_SECONDS
            try:
                self.dealer.tick()
            except Exception:  # The room is waiting, and the next step may well succeed.
                logging.getLogger(__name__).exception("A step of the tables failed.")
                pause = 5
            places = len(self.dealer.tables.lineup.phones) + _SPARE_WAITS
            if places > self._places and not self._closed.is_set():
                add_threads(places + places // 4)
                self._places = places


def hall_of(app: Flask) -> Hall:
    return cast(Hall, app.extensions["hall"])


def hall() -> Hall:
    return hall_of(current_app)
