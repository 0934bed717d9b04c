"""Output that cannot fail halfway through a command, as into a closed pipe or onto a full disk."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Outlet(io.FileIO):
    """Keeps its first fault, and drops all that is written after it."""

    fault: OSError | None = None

    def write(self, data: "ReadableBuffer", /) -> int:
        if self.fault is None:
            try:
                return super().write(data)
            except OSError as error:
                self.fault = error
        return memoryview(data).nbytes


def guard_streams() -> None:
    """A terminal is left as it is. All else is UTF-8, which on Windows it would not be."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if stream is not getattr(sys, f"__{name}__") or stream.isatty():
            stream.reconfigure(errors="replace")
            continue
        # Whoever names an encoding gets it.
        encoding = stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8"
        outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
        setattr(sys, name, io.TextIOWrapper(outlet, encoding, "replace", line_buffering=True))


def lost_output() -> OSError | None:
    """Why the result could not be written. A reader who has left, as `head` does, has lost nothing."""
    outlet = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    if not isinstance(outlet, _Outlet):
        return None
    sys.stdout.flush()
    # Windows calls a closed pipe an invalid argument.
    return outlet.fault if outlet.fault and outlet.fault.errno not in (errno.EPIPE, errno.EINVAL) else None
