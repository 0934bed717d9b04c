"""Ctrl-C that is never lost. Python drops one that lands in a finaliser or in a callback from C."""

import _thread
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread, current_thread, main_thread
from types import FrameType

INTERRUPTED = 130
_REPEAT_SECONDS = 0.02


class _Insistence:
    pressed = False
    repeating = False
    """The signal that comes next is our own, and not a second Ctrl-C."""
    over = False

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        repeat, self.repeating = self.repeating, False
        if self.over or (repeat and _on_its_way_out()):
            return
        if not self.pressed:
            self.pressed = True
            Thread(target=self._repeat, daemon=True).start()
        raise KeyboardInterrupt

    def _repeat(self) -> None:
        while not self.over:
            time.sleep(_REPEAT_SECONDS)
            self.repeating = True
            _thread.interrupt_main()


def _on_its_way_out() -> bool:
    """Whether the code that is running is tidying up after Ctrl-C, which must not be cut short."""
    error = sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


@contextmanager
def insisting() -> Iterator[None]:
    """Inside this, Ctrl-C is raised again until it gets out. Only for a process that then ends."""
    if (
        current_thread() is not main_thread()
        or signal.getsignal(signal.SIGINT) is not signal.default_int_handler
    ):
        yield
        return
    insistence, report = _Insistence(), sys.unraisablehook
    sys.unraisablehook = lambda lost: None if lost.exc_type is KeyboardInterrupt else report(lost)
    signal.signal(signal.SIGINT, insistence.interrupt)
    try:
        yield
    finally:
        insistence.over, sys.unraisablehook = True, report
        if insistence.pressed:
            raise KeyboardInterrupt
        signal.signal(signal.SIGINT, signal.default_int_handler)
