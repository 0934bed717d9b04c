"""A plan and its record."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import RLock

from facilitator.errors import InputError, RecordError, SessionError
from facilitator.record.backups import back_up, copy_record
from facilitator.record.store import Log, Record
from facilitator.session import paper
from facilitator.session.events import Decision, Entry, Event, Imported, Printed, Rotated, Started, Undone
from facilitator.session.plan import Plan
from facilitator.session.replay import apply, frozen_setup, last_printed, replay
from facilitator.session.reprints import after_printing, contradictions, reprint_notice
from facilitator.session.state import State
from facilitator.session.undo import undo
from facilitator.workshop.outline import Outline, outline_of, with_codes


@dataclass(frozen=True)
class Outcome:
    entry: Entry | None
    """None where nothing changed."""
    state: State
    warnings: tuple[str, ...] = ()
    repeated: bool = False
    """The request had been carried out before, and `entry` is what it made then."""

    @property
    def event(self) -> Event | None:
        return self.entry.event if self.entry else None


def _now() -> datetime:
    return datetime.now().astimezone()


class Workshop:
    """Safe to share between threads. A state that it hands out is never changed afterwards."""

    def __init__(self, plan_path: Path, clock: Callable[[], datetime] = _now) -> None:
        if plan_path.suffix == ".session":
            plan_path = plan_path.with_suffix(".yaml")
        if plan_path.is_dir():
            raise InputError("This is a folder, not a plan.", "Name the plan's file.", place=str(plan_path))
        self.plan_path = plan_path
        self.folder = plan_path.parent
        self.output = self.folder / "output" / plan_path.stem
        self.record = Record(plan_path.with_suffix(".session"))
        self._clock = clock
        # Guards the cache below, and spares this process's threads from polling SQLite's lock.
        self._lock = RLock()
        self._identity = ""
        self._entries: list[Entry] = []
        self._played: State | None = None

    def plan(self) -> Plan:
        """The plan file as it is now."""
        from facilitator.files.plans import load_plan  # Not at the top: commands during play need no YAML.

        return load_plan(self.plan_path)

    def entries(self) -> list[Entry]:
        with self._lock, self.record.reading() as log:
            self._catch_up(log)
            return self._entries

    def state(self) -> State:
        """The session. Once play has begun the plan is not read; before that, the paper wins over it."""
        with self._lock:
            self.entries()
            return self._state()

    def presented(self) -> State:
        """The session with the plan's present title, paper and languages, for documents and pages."""
        state = self.state()
        if state.phase == "planned" or not self.plan_path.exists():
            return state
        with suppress(InputError):  # A plan that was broken after the start must not block the report.
            return replace(state, setup=paper.presented(state.setup, self.plan()))
        return state

    def outline(self) -> Outline:
        """What the plan asks for, and where that contradicts the paper or the session under way."""
        entries, plan = self.entries(), self.plan()
        if frozen := frozen_setup(entries):
            wanted = paper.follow_paper(plan, frozen)
            changed = [c.what for c in contradictions(Printed(frozen, ("pack",)), wanted)]
            changed += ["the list of people"] * (wanted.plan.people != frozen.plan.people)
            notice = (
                f"Play began with an earlier plan, so these changes do not count: {'; '.join(changed)}. "
                "For a new session with the changed plan: facilitator again"
            )
            return Outline(paper.presented(frozen, plan), notices=(notice,) if changed else ())
        return outline_of(plan, last_printed(entries))

    def change(
        self, decide: Callable[[State], Decision], request: str | None = None, *, as_printed: bool = False
    ) -> Outcome:
        """One transaction. A `request` id that has been seen before changes nothing again."""
        with self._lock:
            if not self.record.path.exists():
                # A refusal, or a decision to do nothing, must not leave a record behind.
                state = self.state()
                if (decision := decide(state)).event is None:
                    return Outcome(None, state, decision.warnings)
            with self.record.writing() as log:
                self._catch_up(log)
                if request and (number := log.answer_to(request)):
                    return Outcome(self._entries[number - 1], self._state(), repeated=True)
                state = self._state()
                decision = decide(state)
                event, warnings = decision.event, decision.warnings
                if event is None:
                    return Outcome(None, state, warnings)
                if isinstance(event, Started | Imported) and event.setup:
                    warnings = self._check_paper(as_printed or isinstance(event, Imported)) + warnings
                    event = replace(event, setup=with_codes(event.setup, last_printed(self._entries)))
                entry = log.append(event, self._time(), request)
                self._identity = log.identity
            self._take([entry])
            if isinstance(event, Rotated):
                try:
                    back_up(self.record.path, max(event.opens.values()))
                except RecordError as error:
                    warnings += (f"The rotation is recorded, but has no backup. {error}",)
            return Outcome(entry, self._state(), warnings)

    def undo(self, number: int | None = None, request: str | None = None) -> Outcome:
        return self.change(lambda state: undo(state.setup, self._entries, number), request)

    @contextmanager
    def printing(
        self, documents: Collection[str], *, fresh: bool = False, as_printed: bool = False
    ) -> Iterator[State]:
        """The session to print, as it is before play. It is recorded as printed when the block ends well.

        `fresh` forgets the paper, and `as_printed` follows it whatever the plan says.
        """
        entries, plan = self.entries(), self.plan()
        if frozen := frozen_setup(entries):
            if fresh:
                raise SessionError(
                    "Play has begun with the room as it is.", "For a new session: facilitator again"
                )
            yield State.planned(paper.presented(frozen, plan))
            return
        before = last_printed(entries)
        if before and as_printed:
            setup = paper.as_printed(plan, before.setup)
        else:
            setup = outline_of(plan, None if fresh else before).setup
        event = after_printing(before, with_codes(setup, before), documents)
        yield State.planned(event.setup)
        if event != before:
            with self._lock, self.record.writing() as log:
                log.append(event, self._time())

    def again(self) -> Path:
        """Put this session away, and begin an empty record that keeps what was printed. Gives the old one."""
        if not frozen_setup(self.entries()):
            raise SessionError(
                "This session has not started, so there is nothing to put away.", "Run `facilitator start`."
            )
        stem = f"{self.plan_path.stem}-{self._clock().date()}"
        names = (f"{stem}.session" if serial == 1 else f"{stem}-{serial}.session" for serial in count(1))
        with self._lock, self.record.writing() as log:
            kept = next(self.folder / name for name in names if not (self.folder / name).exists())
            copy_record(self.record.path, kept)
            printed = last_printed(log.entries())
            log.begin_anew()
            if printed:
                log.append(printed, self._time())
        return kept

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

    def _catch_up(self, log: Log | None) -> None:
        """Read only what is new. A record that was replaced, as by a backup, is read afresh."""
        known = len(self._entries)
        news = log.entries(after=max(known - 1, 0)) if log and log.identity == self._identity else None
        if news is None or (known and news[:1] != self._entries[-1:]):
            self._identity = log.identity if log else ""
            self._entries, self._played = [], None
            self._take(log.entries() if log else [])
        else:
            self._take(news[1:] if known else news)

    def _take(self, news: Sequence[Entry]) -> None:
        if not news:
            return
        self._entries = [*self._entries, *news]
        if self._played and not any(isinstance(entry.event, Undone) for entry in news):
            self._played = self._played.copy()
            for entry in news:
                apply(self._played, entry.event)
        else:
            frozen = frozen_setup(self._entries)
            self._played = replay(frozen, self._entries) if frozen else None

    def _state(self) -> State:
        if self._played:
            return self._played
        printed = last_printed(self._entries)
        if printed is None:
            return replay(outline_of(self.plan(), None).setup, self._entries)
        try:
            plan = self.plan()
        except InputError:
            return replay(printed.setup, self._entries)
        outline = outline_of(plan, printed)
        return replay(
            paper.as_printed(plan, printed.setup) if outline.contradictions else outline.setup, self._entries
        )

    def _check_paper(self, as_printed: bool) -> tuple[str, ...]:
        """Refuse to begin while the plan contradicts the paper, unless the paper is to be followed."""
        if last_printed(self._entries) is None:
            return ()
        go_on = "To go on with the paper that you have: facilitator start --as-printed"
        try:
            outline = outline_of(self.plan(), last_printed(self._entries))
        except InputError as error:
            if not as_printed:
                raise InputError(str(error), go_on) from error
            return ("The plan cannot be read, so this session follows what was printed.",)
        if not outline.contradictions:
            return outline.notices
        if not as_printed:
            remedy = f"To use the changed plan, run `facilitator print` and print those again.\n{go_on}"
            raise SessionError(reprint_notice(outline.contradictions), remedy)
        return ("The plan has changed since it was printed. This session follows the paper.",)
