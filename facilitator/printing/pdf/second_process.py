"""A second process that makes PDFs on another core. Whatever goes wrong with it, ours does the work instead.

It is a fresh Python that runs this module, on every system. `multiprocessing` would run the caller's script
again, and a fork is unsafe beside threads. Its work comes through a pipe, so no name is written to a file.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

LOST = (OSError, EOFError, ValueError, TypeError, AttributeError, pickle.PickleError)
"""How its end, or something that cannot be sent to it, shows."""


class Pipe:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    def send(self, value: object) -> None:
        pickle.dump(value, self._outgoing)
        self._outgoing.flush()

    def receive(self) -> Any:
        return pickle.load(self._incoming)


def is_possible() -> bool:
    """Not on one core, in Pyodide, or inside a program whose executable is not Python."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    is_python = Path(sys.executable or "").name.lower().startswith("python")
    return cores > 1 and is_python and sys.platform != "emscripten"


@contextmanager
def started() -> Iterator[Pipe | None]:
    """None where it cannot be started. It is killed at the end, so its temporary folder is ours to remove."""
    with ExitStack() as stack:
        pipe = None
        with suppress(OSError):
            if is_possible():
                folder = TemporaryDirectory(prefix="facilitator-", ignore_cleanup_errors=True)
                process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env={
                        **os.environ,
                        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
                        "TMPDIR": stack.enter_context(folder),
                    },
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
                stack.callback(_end, process)
                pipe = Pipe(process.stdout, process.stdin) if process.stdout and process.stdin else None
        yield pipe


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        process.kill()


def _serve() -> None:
    pipe, sys.stdout = Pipe(sys.stdin.buffer, sys.stdout.buffer), sys.stderr
    gc.disable()
    from facilitator.printing.pdf.loading import load_weasyprint

    maker = load_weasyprint()
    gc.freeze()
    gc.enable()
    maker.serve(pipe)


if __name__ == "__main__":
    _serve()
