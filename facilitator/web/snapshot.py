"""The session as the pages see it: one snapshot that all of them share, renewed when something changes."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock

from facilitator.debrief.discussion import with_time_left
from facilitator.errors import FacilitatorError, InputError
from facilitator.messages import Message
from facilitator.messages.paper import PlanUnreadable
from facilitator.session.answers.box import Box
from facilitator.session.answers.collecting import on_phones
from facilitator.session.answers.items import SlipName
from facilitator.session.history.events import Entry
from facilitator.session.history.state import State
from facilitator.session.printed.reprints import reprint_notice
from facilitator.web.access import Keys, new_link
from facilitator.web.controls import Controls
from facilitator.web.isolation import isolating
from facilitator.web.stages import Stage, last_play, stages_of, together
from facilitator.wording.catalogue import Translator, own_folder, translator
from facilitator.wording.tiles import in_terms_of
from facilitator.wording.voice import Voice, voice
from facilitator.workshop import Workshop
from facilitator.workshop.answers import end_rehearsal
from facilitator.workshop.time_left import time_left

_FRESH_SECONDS = 0.25
"""How long a change from the command line can go unseen."""
_ROSTER_SECONDS = 5
"""Before the start, how long a change to a file that the plan names can go unseen."""


@dataclass(frozen=True)
class Snapshot:
    state: State
    entries: list[Entry]
    controls: Controls
    keys: Keys
    translator: Translator
    """The players' language."""
    voice: Voice
    """The facilitator's, for the console alone."""
    unlike_paper: Message | None = None
    """Before the start: how the plan contradicts what was printed."""
    trouble: FacilitatorError | None = None
    """Why the plan or the record cannot be read just now. The rest is then as it last was."""
    answers: Box = field(default_factory=Box)
    rendered: dict[object, tuple[str, str]] = field(default_factory=dict, init=False)
    """The pages made from this snapshot so far, each with its mark."""

    @cached_property
    def _stages(self) -> dict[int, Stage]:
        return stages_of(self.state, self.entries, self.controls)

    @cached_property
    def seats(self) -> dict[int, int]:
        return self.state.seats()

    @cached_property
    def asking(self) -> SlipName | None:
        """The slip that phones may answer now."""
        return on_phones(self.answers, self.state, self.entries)

    @property
    def practising(self) -> list[int]:
        """The circuits whose sheets are out."""
        return [circuit for circuit, stage in self._stages.items() if stage.step == "practice"]

    def stages(self, circuit: int | None = None) -> list[Stage]:
        if circuit in self._stages:
            return [self._stages[circuit]]
        return together(list(self._stages.values()))


class Room:
    def __init__(
        self, workshop: Workshop, clock: Callable[[], float] = time.time, *, renew_link: bool = False
    ) -> None:
        self.workshop = workshop
        self.clock = clock
        state = workshop.state()  # A plan that cannot be used is refused before a record is made for it.
        self.link = workshop.update_setting(
            "link", lambda kept: kept if kept and not renew_link else new_link()
        )
        self._settle_reveal(state)
        if state.phase == "planned":
            end_rehearsal(workshop)
        self._renewing = Lock()
        self._plan_stamp: object = None
        self._snapshot = self._read(None)
        self._read_at = self._changed_at = time.monotonic()

    def snapshot(self) -> Snapshot:
        """At most a moment old. While one thread renews it, the others go on with the one that is there."""
        if time.monotonic() - self._read_at > _FRESH_SECONDS and self._renewing.acquire(blocking=False):
            try:
                self._renew()
            finally:
                self._renewing.release()
        return self._snapshot

    def latest(self) -> Snapshot:
        """With every change that was made before this call."""
        return self._read_after(time.monotonic())

    def with_own_changes(self) -> Snapshot:
        """With every change that these pages have made. After a burst of results, one reading serves all."""
        return self._read_after(max(self._changed_at, time.monotonic() - _FRESH_SECONDS))

    def at_once(self) -> Snapshot:
        """As `with_own_changes`, but a reading that is only due by age keeps one thread waiting, not all."""
        return self._read_after(self._changed_at) if self._read_at <= self._changed_at else self.snapshot()

    def note_change(self) -> None:
        self._changed_at = time.monotonic()

    def _read_after(self, moment: float) -> Snapshot:
        with self._renewing:
            if self._read_at <= moment:
                self._renew()
        return self._snapshot

    def steer(self, adjust: Callable[[Controls], Controls], request: str) -> None:
        played = last_play(self.workshop.entries())

        def update(kept: str | None) -> str:
            controls = Controls.read(kept).after_play(played)
            if request not in controls.requests:
                controls = adjust(controls).answering(request, self.clock())
            return controls.written()

        self.workshop.update_setting("controls", update)

    def _settle_reveal(self, state: State) -> None:
        """Slides that were left up before any play were a rehearsal, which the room must not see.

        Those that were left up long ago were for another group.
        """
        controls = Controls.read(self.workshop.setting("controls"))
        if controls.slide is None:
            return
        if state.phase == "planned" or controls.forgotten(self.clock()):
            self.workshop.update_setting("controls", lambda _: controls.concealed().written())
        elif state.phase == "finished" and controls.revealed_after is None:  # From an earlier release.
            dated = controls.revealed(len(self.workshop.entries()))
            self.workshop.update_setting("controls", lambda _: dated.written())

    def _renew(self) -> None:
        began = time.monotonic()
        try:
            self._snapshot = self._read(self._snapshot)
        except FacilitatorError as error:
            self._plan_stamp = None
            self._snapshot = replace(self._snapshot, trouble=error)
        self._read_at = began

    def _read(self, last: Snapshot | None) -> Snapshot:
        workshop = self.workshop
        entries = workshop.entries()
        controls = Controls.read(workshop.setting("controls")).after_play(last_play(entries))
        minutes, box = time_left(workshop), workshop.box()
        keys = Keys(self.link, workshop.setting("identity") or "")
        stamp = self._stamp(planned=last is not None and last.state.phase == "planned")
        replanned, self._plan_stamp = stamp != self._plan_stamp, stamp
        same = last and (keys, minutes) == (last.keys, last.state.setup.debrief_minutes)
        if last and same and not (replanned or last.trouble) and entries is last.entries:
            unchanged = (controls, box) == (last.controls, last.answers)
            return last if unchanged else replace(last, controls=controls, answers=box)
        if last and keys != last.keys:
            # `again` has emptied the settings, and the facilitators' phones should go on working.
            workshop.update_setting("link", lambda kept: kept or self.link)
        state = with_time_left(workshop.presented(reread=replanned), minutes)
        plan = state.setup.plan
        own = own_folder(workshop.folder, plan.translations)
        theirs = in_terms_of(plan, translator(plan.languages[0], own))
        hers = in_terms_of(plan, isolating(voice(plan.facilitator_language, own)))
        unlike_paper = self._unlike_paper() if state.phase == "planned" and entries else None
        return Snapshot(state, entries, controls, keys, theirs, hers, unlike_paper, answers=box)

    def _stamp(self, *, planned: bool) -> object:
        """Differs when the plan should be read again."""
        try:
            changed = self.workshop.plan_path.stat().st_mtime_ns
        except OSError:
            changed = 0
        return changed, planned and time.monotonic() // _ROSTER_SECONDS

    def _unlike_paper(self) -> Message | None:
        try:
            contradictions = self.workshop.outline().contradictions
        except InputError:
            return PlanUnreadable()
        return reprint_notice(contradictions) if contradictions else None
