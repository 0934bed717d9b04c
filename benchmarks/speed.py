"""The speed and memory targets, as ratios from one run."""

import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.processes import Cost, Job, measure

_EMPTY_TYPER = "import typer; typer.run(lambda: None)"
_EVERY_COPY = str(Path(__file__).with_name("every_copy.py"))
_LIVE_COMMANDS = ("score", "status", "rotate", "judge")


class Target(NamedTuple):
    work: str
    against: str
    times: float
    megabytes: int | None = None


def _targets() -> Iterator[Target]:
    yield Target("print 24", "import weasyprint", 10, 250)
    yield Target("print 240", "print 24", 2.5)
    yield Target("print 2000", "print 24", 15, 500)
    yield Target("sheets 2000", "sheets 24", 2, 150)
    yield Target("sheets 2000", "every copy 2000, WeasyPrint", 1 / 40)
    yield Target("sheets 2000", "every copy 2000, Typst", 1)
    for name in ("report", "debrief"):
        yield Target(f"{name} 240", f"{name} 24", 4)
    yield Target("report, 500 remarks", "report, 5 remarks", 4, 250)
    for name in _LIVE_COMMANDS:
        yield Target(f"{name} 24", "empty Typer", 1.6)
        yield Target(f"{name} 2000", f"{name} 24", 3)
    yield Target("check 24", "empty Typer", 5)
    yield Target("check 2000, contrast", "empty Typer", 15)


def _ours(folder: Path, line: str) -> Job:
    return Job(folder, ("-m", "facilitator", *line.split()))


def _measure_all(root: Path) -> dict[str, Cost]:
    def room(players: int, rounds: int = 0, line: str = "") -> Path:
        # In a process of its own: a child's peak memory is never reported as less than its parent's.
        folder = root / f"{players}-{rounds}-{len(line)}"
        subprocess.run(
            [sys.executable, "-m", "benchmarks.rooms", folder, str(players), str(rounds), line], check=True
        )
        return folder

    def remarked(count: int) -> Path:
        folder = Path(shutil.copytree(played[24], root / f"remarks-{count}"))
        subprocess.run([sys.executable, "-m", "benchmarks.remarks", folder, str(count)], check=True)
        return folder

    plans = {players: room(players) for players in (24, 240, 2000)}
    played = {24: room(24, 4), 240: room(240, 4), 2000: room(2000, 10)}
    quick = {
        "empty Typer": Job(plans[24], ("-c", _EMPTY_TYPER)),
        "check 24": _ours(plans[24], "check"),
        "check 2000, contrast": _ours(room(2000, line="order: contrast"), "check"),
    }
    for players in (24, 2000):
        status = [sys.executable, *_ours(played[players], "status --json").arguments]
        table = json.loads(
            subprocess.run(status, cwd=played[players], capture_output=True, check=True).stdout
        )["tables"][0]
        scores = " ".join(f"{player}={at}" for at, player in enumerate(table["players"]))
        lines = (f"score 1 {scores}", "status", "rotate", "judge 7H AH 2D 5H --table 2")
        quick |= {f"{line.split()[0]} {players}": _ours(played[players], line) for line in lines}
    slow = {
        "import weasyprint": Job(plans[24], ("-c", "import weasyprint")),
        **{f"print {players}": _ours(folder, "print") for players, folder in plans.items()},
        **{f"sheets {players}": _ours(plans[players], "print --only rule-sheets") for players in (24, 2000)},
        **{f"{name} {n}": _ours(played[n], name) for name in ("report", "debrief") for n in (24, 240)},
        **{f"report, {count} remarks": _ours(remarked(count), "report") for count in (5, 500)},
        "every copy 200, WeasyPrint": Job(plans[240], (_EVERY_COPY, "weasyprint", "200")),
        "every copy 1, WeasyPrint": Job(plans[240], (_EVERY_COPY, "weasyprint", "1")),
        "every copy 2000, Typst": Job(plans[24], (_EVERY_COPY, "typst", "2000")),
    }
    costs = measure(quick, 9, root / "scratch") | measure(slow, 3, root / "scratch")
    one, many = costs["every copy 1, WeasyPrint"], costs["every copy 200, WeasyPrint"]
    costs["every copy 2000, WeasyPrint"] = Cost(one.seconds + (many.seconds - one.seconds) * 1999 / 199, 0)
    return costs


def _times(ratio: float) -> str:
    return f"1/{1 / ratio:.0f}" if ratio < 0.1 else f"{ratio:.2f}"


def main() -> None:
    # As an install has it. Otherwise each process would compile the checkout anew, where that is not cached.
    compileall.compile_dir(Path(__file__).parent.parent / "facilitator", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        costs = _measure_all(Path(folder))
    print("| Work | Against | Ratio | At most | Peak MB | Under | |\n|---|---|---|---|---|---|---|")
    for work, against, times, megabytes in _targets():
        cost = costs[work]
        ratio = cost.seconds / costs[against].seconds
        holds = ratio <= times and (megabytes is None or cost.megabytes < megabytes)
        cells = (work, against, _times(ratio), _times(times), f"{cost.megabytes:.0f}", megabytes or "")
        print("|", " | ".join(map(str, cells)), "| holds |" if holds else "| MISSED |")
    print("\nWeasyPrint's 2,000 copies are not run: their time is extrapolated from 1 and 200 copies.")
    print("Seconds:", "; ".join(f"{name} {cost.seconds:.2f}" for name, cost in costs.items()))
