"""Timing whole processes, side by side, and work within this one."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from statistics import median
from threading import Event, Thread
from typing import NamedTuple

_LOOK_EVERY = 0.05
"""Seconds between readings of memory."""


class Job(NamedTuple):
    folder: Path
    """Copied for each run, so that every run finds the same plan and record."""
    line: tuple[str, ...]
    runs: int


class Cost(NamedTuple):
    seconds: float
    processor: float
    """Seconds, of all its processes."""
    megabytes: float
    """The peaks of all its processes, added up."""


def processor_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(jobs: Mapping[str, Job], scratch: Path) -> dict[str, Cost]:
    """The median times and the peak memory. The jobs take turns, so that a busy spell slows them all."""
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for turn in range(max(job.runs for job in jobs.values())):
        for name, job in jobs.items():
            if turn < job.runs:
                shutil.copytree(job.folder, scratch, ignore=shutil.ignore_patterns("*.backups"))
                costs[name].append(_run(job.line, scratch))
                shutil.rmtree(scratch)
    return {name: _typical(found) for name, found in costs.items()}


def _typical(costs: list[Cost]) -> Cost:
    seconds, processor, megabytes = zip(*costs, strict=True)
    return Cost(median(seconds), median(processor), max(megabytes))


def _run(line: tuple[str, ...], folder: Path) -> Cost:
    peaks: dict[int, int] = {}
    ended = Event()

    def watch() -> None:
        while not ended.wait(_LOOK_EVERY):
            peaks.update(_peaks(process.pid))

    with (folder / "said.txt").open("w") as said:
        began = time.perf_counter()
        process = subprocess.Popen(line, cwd=folder, stdout=said, stderr=said)
        (watcher := Thread(target=watch, daemon=True)).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    ended.set()
    watcher.join()
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{line} failed:\n{(folder / 'said.txt').read_text()}")
    largest = usage.ru_maxrss / (2**10 if sys.platform == "darwin" else 1)
    others = sum(sorted(peaks.values())[:-1])
    return Cost(seconds, usage.ru_utime + usage.ru_stime, (largest + others) / 2**10)


def _peaks(process: int) -> Iterator[tuple[int, int]]:
    """In kB, of a process and of the Pythons that it has started. Only Linux tells."""
    with suppress(OSError):
        folder = Path(f"/proc/{process}")
        if peak := re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text()):
            yield process, int(peak[1])
        for child in (folder / "task" / str(process) / "children").read_text().split():
            # Until it runs a program of its own, a child shows its parent's memory.
            line = Path(f"/proc/{child}/cmdline").read_bytes()
            if line.startswith(os.fsencode(sys.executable)) and line != (folder / "cmdline").read_bytes():
                yield from _peaks(int(child))
