"""What the console steers that is no part of the session's history: timers, the reveal, the QR code.

The record holds the moment at which a timer ends, and every reply gives the seconds left, so a reload, a
restart or a device's wrong clock changes nothing. Play takes the reveal off the projector: a start, a
rotation, a timer of play, or undoing a start, a rotation or the finish.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec

TimerAction = Literal["ready", "start", "pause", "more", "less", "ring", "reset", "back"]

_STEP_SECONDS = 60
_REQUESTS_KEPT = 50
_FORGOTTEN_SECONDS = 30 * 60


@dataclass(frozen=True)
class Timer:
    """Kept as a moment on the server's clock, so that it runs on through a restart."""

    total: float
    left: float
    """The seconds left when it was last stopped."""
    ends: float | None = None
    """When it rings. None while it stands still."""

    @property
    def begun(self) -> bool:
        return self.ends is not None or self.left != self.total

    def left_at(self, now: float) -> float:
        """Negative once it has rung."""
        return self.left if self.ends is None else self.ends - now


@dataclass(frozen=True)
class Controls:
    timers: dict[str, Timer] = field(default_factory=dict)
    slide: int | None = None
    """The slide on the projector, from 0. None until the reveal is confirmed."""
    phones: bool | None = None
    """Whether the projector shows the tables' QR code. None: only where phones can reach the server."""
    requests: tuple[str, ...] = ()
    """The latest requests that were carried out, so that none is carried out twice."""
    revealed_after: int | None = None
    """How many entries the record had when the reveal was confirmed. Any play after that ends it."""
    slide_name: str = ""
    disputes_shown: int | None = None
    """While a trick is on show, how many disputes its slides were made from."""
    reached: tuple[str, ...] = ()
    """The names of the timers whose steps have begun. Setting a timer back leaves its step as it is."""
    late_lists: bool = True
    """Whether circuits that have not started stay on the projector once another has."""
    steered_at: float | None = None
    """When the latest request was carried out, on the server's clock."""

    @classmethod
    def read(cls, text: str | None) -> "Controls":
        controls = msgspec.json.decode(text, type=cls) if text else cls()
        if not text or "reached" in msgspec.json.decode(text):
            return controls
        # An earlier release kept the timers alone.
        timers = controls.timers.items()
        return replace(
            controls, reached=tuple(key for key, t in timers if t.begun or key.endswith("/round/1"))
        )

    def written(self) -> str:
        return msgspec.json.encode(self).decode()

    def answering(self, request: str, now: float) -> "Controls":
        return replace(self, requests=(*self.requests, request)[-_REQUESTS_KEPT:], steered_at=now)

    def forgotten(self, now: float) -> bool:
        """Untouched for so long that another group may be in the room."""
        return self.steered_at is not None and now - self.steered_at > _FORGOTTEN_SECONDS

    def invites_phones(self, *, lan: bool) -> bool:
        return lan if self.phones is None else self.phones

    def revealed(self, entries: int) -> "Controls":
        return replace(self, slide=self.slide or 0, revealed_after=entries)

    def concealed(self) -> "Controls":
        return replace(self, slide=None, revealed_after=None, slide_name="", disputes_shown=None)

    def after_play(self, last_play: int) -> "Controls":
        """Without the slides, if the entry of this number came after they were put up."""
        stale = self.slide is not None and last_play > (self.revealed_after or 0)
        return self.concealed() if stale else self

    def turned_to(self, slide: int, name: str = "", disputes: int | None = None) -> "Controls":
        """Turning a slide never begins the reveal."""
        if self.slide is None:
            return self
        return replace(self, slide=slide, slide_name=name, disputes_shown=disputes)

    def timed(self, keys: tuple[str, ...], action: TimerAction, seconds: float, now: float) -> "Controls":
        """`seconds` is the length of a timer that has not been set yet."""
        timers = {key: timer for key, timer in self.timers.items() if key not in keys}
        if action == "back":
            return replace(self, timers=timers, reached=tuple(k for k in self.reached if k not in keys))
        unset = Timer(seconds, seconds)
        timers |= {
            k: unset if action == "reset" else _after(self.timers.get(k, unset), action, now) for k in keys
        }
        begins = keys if action in ("ready", "start", "ring") else ()
        return replace(self, timers=timers, reached=tuple(dict.fromkeys((*self.reached, *begins))))


def _after(timer: Timer, action: TimerAction, now: float) -> Timer:
    left, running = max(timer.left_at(now), 0), timer.ends is not None
    if action == "start" and not running:
        return replace(timer, ends=now + left)
    if action == "pause" and left:
        return Timer(timer.total, left)
    if action == "ring":
        return Timer(timer.total, 0, now)
    # Taking off the last minute would ring the bell, which has its own button.
    if action == "more" or (action == "less" and left > _STEP_SECONDS):
        step = _STEP_SECONDS if action == "more" else -_STEP_SECONDS
        return Timer(timer.total + step, left + step, now + left + step if running else None)
    return timer
