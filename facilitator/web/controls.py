"""What the console steers that is no part of the session's history: timers, the reveal, the QR code."""

from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec

TimerAction = Literal["ready", "start", "pause", "more", "less", "ring", "reset"]

_STEP_SECONDS = 60
_REQUESTS_KEPT = 50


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

    @classmethod
    def read(cls, text: str | None) -> "Controls":
        return msgspec.json.decode(text, type=cls) if text else cls()

    def written(self) -> str:
        return msgspec.json.encode(self).decode()

    def answering(self, request: str) -> "Controls":
        return replace(self, requests=(*self.requests, request)[-_REQUESTS_KEPT:])

    def invites_phones(self, *, lan: bool) -> bool:
        return lan if self.phones is None else self.phones

    def turned_to(self, slide: int) -> "Controls":
        """Turning a slide never begins the reveal."""
        return self if self.slide is None else replace(self, slide=slide)

    def timed(self, keys: tuple[str, ...], action: TimerAction, seconds: float, now: float) -> "Controls":
        """`seconds` is the length of a timer that has not been set yet."""
        timers = {key: timer for key, timer in self.timers.items() if key not in keys}
        if action != "reset":
            unset = Timer(seconds, seconds)
            timers |= {key: _after(self.timers.get(key, unset), action, now) for key in keys}
        return replace(self, timers=timers)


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
