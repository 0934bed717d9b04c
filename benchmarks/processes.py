"""Timing whole processes, side by side."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Job(NamedTuple):
    folder: Path
    """Copied for each run, so that every run finds the same plan and record."""
    arguments: tuple[str, ...]
    """To Python."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(jobs: Mapping[str, Job], runs: int, scratch: Path) -> dict[str, Cost]:
    """The median time and the peak memory. The jobs take turns, so that a busy spell slows them all."""
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for _ in range(runs):
        for name, job in jobs.items():
            shutil.copytree(job.folder, scratch, ignore=shutil.ignore_patterns("*.backups"))
            costs[name].append(_run(job.arguments, scratch))
            shutil.rmtree(scratch)
    return {
        name: Cost(median(cost.seconds for cost in found), max(cost.megabytes for cost in found))
        for name, found in costs.items()
    }


def _run(arguments: tuple[str, ...], folder: Path) -> Cost:
    with (folder / "said.txt").open("w") as said:
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{arguments} failed:\n{(folder / 'said.txt').read_text()}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
