"""A plan and its record."""

import os
import secrets
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from threading import RLock
from typing import Any, Generic, TypeVar

from facilitator.errors import InputError, Problems, RecordError, SessionError
from facilitator.messages import Message
from facilitator.messages.paper import PlayHasBegun
from facilitator.messages.record import (
    EarlierBackups,
    PlanIgnored,
    PlanIsFolder,
    PrintedMeanwhile,
    RotationNotBackedUp,
)
from facilitator.messages.room import NothingToPutAway
from facilitator.record.answers import read_box, write_box
from facilitator.record.backups import back_up, putting_away, set_backups_aside
from facilitator.record.codec import decode_plan, encode_plan
from facilitator.record.log import Log
from facilitator.record.store import Record
from facilitator.session.actions.undo import undo
from facilitator.session.answers.box import Box
from facilitator.session.history.events import Decision, Entry, Event, Imported, Rotated, Started
from facilitator.session.history.replay import last_printed, replay
from facilitator.session.history.state import State
from facilitator.session.planning.plan import Plan
from facilitator.session.planning.setup import Setup
from facilitator.session.printed.as_printed import fitted_to_paper, presented
from facilitator.session.printed.reprints import after_printing
from facilitator.workshop.history import History
from facilitator.workshop.outline import (
    Outline,
    check_paper,
    outline_in_play,
    outline_of,
    setup_on_the_tables,
    with_codes,
)

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Outcome:
    entry: Entry | None
    """None where nothing changed."""
    state: State
    warnings: tuple[Message, ...] = ()
    repeated: bool = False
    """The request had been carried out before, and `entry` is what it made then."""

    @property
    def event(self) -> Event | None:
        return self.entry.event if self.entry else None

    @property
    def number(self) -> int | None:
        return self.entry.number if self.entry else None


@dataclass
class _Change:
    decide: Callable[[State], Decision]
    request: str | None
    as_printed: bool


@dataclass
class _Work(Generic[_Result]):
    run: Callable[[Log], _Result | Exception]
    results: tuple[_Result | Exception] | None = None


class Overtaken(SessionError):
    """What was being printed is no longer the room in the record."""


def _setup_to_print(history: History, plan: Plan, *, fresh: bool, as_printed: bool) -> Setup:
    before = last_printed(history.entries)
    if history.played and fresh:
        raise SessionError(PlayHasBegun())
    if history.played:
        return presented(history.played.setup, plan)
    if before and as_printed:
        return fitted_to_paper(plan, before.setup)
    return with_codes(outline_of(plan, None if fresh else before).setup, before)


def new_box() -> Box:
    return Box(secrets.token_hex(8))


def _now() -> datetime:
    return datetime.now().astimezone()


class Workshop:
    """Safe to share between threads. A state that it hands out is never changed afterwards."""

    def __init__(self, plan_path: Path, clock: Callable[[], datetime] = _now) -> None:
        if plan_path.suffix == ".session":
            plan_path = plan_path.with_suffix(".yaml")
        if plan_path.is_dir():
            raise InputError(PlanIsFolder(), place=str(plan_path))
        self.plan_path = plan_path
        self.folder = plan_path.parent
        self.output = self.folder / "output" / plan_path.stem
        self.record = Record(plan_path.with_suffix(".session"))
        self.plan_warnings: tuple[Message, ...] = ()
        """What the user should know if `presented` had to do without the plan."""
        self._clock = clock
        # Guards the history, and spares this process's threads from polling SQLite's lock.
        self._lock = RLock()
        self._history = History()
        self._presentation: Plan | None = None
        self._waiting: deque[_Work[Any]] = deque()

    def plan(self) -> Plan:
        """The plan file as it is now. A session that was put away has none, and keeps the plan as it was."""
        from facilitator.files.plans import load_plan  # Not at the top: commands during play need no YAML.

        if not os.path.lexists(self.plan_path) and (kept := self.setting("plan")):
            return decode_plan(kept)
        return load_plan(self.plan_path)

    def entries(self) -> list[Entry]:
        return self._read().entries

    def state(self) -> State:
        """The session. Once play has begun the plan is not read; before that, the paper wins over it."""
        return self._state(self._read())

    def presented(self, *, reread: bool = True) -> State:
        """The session with the plan's present title, paper and languages, for documents and pages.

        Without `reread`, the plan is as it was when this was last asked.
        """
        state = self.state()
        if state.phase == "planned":
            self._presentation = None
            return state
        if reread or self._presentation is None:
            # A plan that was broken after the start must not block the pages or the report.
            self._presentation = self._presentation or state.setup.plan
            self.plan_warnings = ()
            try:
                self._presentation = self.plan()
            except InputError as error:
                # A session that was put away has no plan of its own.
                if self.plan_path.exists():
                    first = error.problems[0] if isinstance(error, Problems) else error
                    self.plan_warnings = (PlanIgnored(first.place or str(self.plan_path)),)
        return replace(state, setup=presented(state.setup, self._presentation))

    def outline(self) -> Outline:
        """What the plan asks for, and where that contradicts the paper or the session under way."""
        history, plan = self._read(), self.plan()
        if history.played:
            return outline_in_play(plan, history.played.setup)
        return outline_of(plan, last_printed(history.entries))

    def change(
        self, decide: Callable[[State], Decision], request: str | None = None, *, as_printed: bool = False
    ) -> Outcome:
        """On disk when this returns. A `request` id that has been seen before changes nothing again.

        Another thread may run `decide`, so it must hold all that it needs: read a form before calling this.
        """
        if not self.record.exists():
            # A refusal, or a decision to do nothing, must not leave a record behind.
            state = self.state()
            if (decision := decide(state)).event is None:
                return Outcome(None, state, decision.warnings)
        change = _Change(decide, request, as_printed)
        outcome: Outcome = self.transact(lambda log: self._decide(change, log))
        if outcome.entry and not outcome.repeated:
            return replace(outcome, warnings=(*outcome.warnings, *self._see_to_backups(outcome.entry)))
        return outcome

    def transact(self, run: Callable[[Log], _Result | Exception]) -> _Result:
        """Work on the record, in a transaction that other threads may share. On disk when this returns.

        `run` returns its refusal, having written nothing, and that is raised here. Another thread may run it.
        """
        work = _Work(run)
        self._waiting.append(work)
        with self._lock:
            if work.results is None:
                self._commit(work)
        assert work.results
        if isinstance(result := work.results[0], Exception):
            raise result
        return result

    def box(self) -> Box:
        """The players' answers, which are no part of the history. To show them, take their `tallies_of`."""
        with self._lock, self.record.reading() as log:
            return read_box(log)

    def change_box(self, decide: Callable[[Box], Box]) -> Box:
        """Gives the box as it was before. `decide` is given one that has its salt."""

        def run(log: Log) -> Box | Exception:
            kept = read_box(log)
            before = kept if kept.salt else new_box()
            try:
                after = decide(before)
            except Exception as error:
                return error
            if after != before:
                write_box(log, after)
            return before

        if not self.record.exists():
            self.state()
            # A refusal, or a decision to do nothing, must not leave a record behind.
            if decide(Box()) == Box():
                return Box()
        return self.transact(run)

    def undo(self, number: int | None = None, request: str | None = None) -> Outcome:
        return self.change(lambda state: undo(state.setup, self._history.entries, number), request)

    @contextmanager
    def printing(
        self, documents: Collection[str], *, fresh: bool = False, as_printed: bool = False
    ) -> Iterator[State]:
        """The session to print, as it is before play. It is recorded as printed when the block ends well.

        `fresh` forgets the paper, and `as_printed` follows it whatever the plan says. Raises `Overtaken` if
        another process has given the tables other codes or rules in the meantime.
        """
        history, plan = self._read(), self.plan()
        before = last_printed(history.entries)
        setup = _setup_to_print(history, plan, fresh=fresh, as_printed=as_printed)
        event = after_printing(before, setup, documents)
        yield State.planned(setup)
        if event == before:
            return
        with self._lock, self.record.writing() as log:
            now = history.caught_up(log)
            printed = last_printed(now.entries)
            moved_on = printed != before or (now.played is None) != (history.played is None)
            if moved_on and setup != _setup_to_print(now, plan, fresh=fresh, as_printed=as_printed):
                raise Overtaken(PrintedMeanwhile())
            log.append(after_printing(printed, setup, documents), self._time())

    def has_group(self) -> bool:
        """A group that played on paper may have left nothing but answers."""
        return bool(self._read().played or self.box().slips)

    def again(self, label: str = "", kept: Mapping[str, str] = {}, fresh: Mapping[str, str] = {}) -> Path:
        """Put this session away, and begin an empty record that keeps what was printed. Gives the old one.

        `label` goes into its file name. `kept` and `fresh` are settings for the old record and the new.
        """
        if not self.has_group():
            raise SessionError(NothingToPutAway())
        with suppress(InputError):
            kept = {**kept, "plan": encode_plan(self.plan())}
        with self._lock, ExitStack() as copy, self.record.writing() as log:
            path = copy.enter_context(putting_away(self.record.path, self._clock().date(), label))
            with Record(path).writing(provisional=True) as old:
                for key, value in kept.items():
                    old.set_setting(key, value)
                if (box := read_box(old)) != box.closed():
                    write_box(old, box.closed())
            printed = last_printed(log.entries())
            log.begin_anew()
            if printed:
                log.append(printed, self._time())
            for key, value in fresh.items():
                log.set_setting(key, value)
        return path

    def setting(self, key: str) -> str | None:
        """A value that is kept with the record but is no part of its history, such as the timer."""
        with self._lock, self.record.reading() as log:
            return log.setting(key) if log else None

    def update_setting(self, key: str, update: Callable[[str | None], str]) -> str:
        with self._lock, self.record.writing() as log:
            value = update(log.setting(key))
            log.set_setting(key, value)
        return value

    def _time(self) -> str:
        return self._clock().isoformat(timespec="seconds")

    def _read(self) -> History:
        with self._lock, self.record.reading() as log:
            self._history = self._history.caught_up(log)
            return self._history

    def _state(self, history: History) -> State:
        if history.played:
            return history.played
        return replay(setup_on_the_tables(self.plan, last_printed(history.entries)), history.entries)

    def _see_to_backups(self, entry: Entry) -> tuple[Message, ...]:
        """The entry is on disk, so whatever goes wrong here is only a warning."""
        record, event = self.record.path, entry.event
        try:
            if isinstance(event, Rotated):
                back_up(record, f"round-{max(event.opens.values())}")
            elif (
                isinstance(event, Started | Imported)
                and self._begins_play(entry)
                and self.record.has_strange_backups()
            ):
                return (EarlierBackups(str(set_backups_aside(record, self._clock().date())), str(record)),)
        except RecordError as error:
            return (RotationNotBackedUp(), *error.messages) if isinstance(event, Rotated) else error.messages
        return ()

    def _begins_play(self, entry: Entry) -> bool:
        """For the first time in this record, which can therefore have no backups of its own."""
        earlier = self._history.entries[: entry.number - 1]
        return not any(isinstance(before.event, Started | Imported) for before in earlier)

    def _commit(self, own: _Work[Any]) -> None:
        """Take along the changes that other threads are waiting with, so that the disk is waited for once."""
        others = [self._waiting.popleft() for _ in range(len(self._waiting))]
        changes, before = [own, *(change for change in others if change is not own)], self._history
        try:
            with self.record.writing() as log:
                self._history = self._history.caught_up(log)
                results = [change.run(log) for change in changes]
        except BaseException:
            # Nothing was kept. The others have no result, so each tries again on its own.
            self._history = before
            raise
        for change, result in zip(changes, results, strict=True):
            change.results = (result,)

    def _decide(self, change: _Change, log: Log) -> Outcome | Exception:
        history = self._history
        number = log.answer_to(change.request) if change.request else None
        try:
            state = self._state(history)
            if number:
                return Outcome(history.entries[number - 1], state, repeated=True)
            decision = change.decide(state)
            event, warnings = decision.event, decision.warnings
            if isinstance(event, Started | Imported) and event.setup:
                if printed := last_printed(history.entries):
                    follow = change.as_printed or isinstance(event, Imported)
                    warnings = check_paper(self.plan, printed, follow=follow) + warnings
                event = replace(event, setup=with_codes(event.setup, printed))
        except Exception as error:  # It is raised in the thread whose change this is.
            return error
        if event is None:
            return Outcome(None, state, warnings)
        entry = log.append(event, self._time(), change.request)
        self._history = history.after([entry])
        return Outcome(entry, self._state(self._history), warnings)
