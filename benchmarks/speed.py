"""The speed and memory targets, as ratios from one run.

`python -m benchmarks speed kit debrief` runs only the rows whose work has one of those words.
"""

import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.processes import Cost, Job, measure

_EMPTY_TYPER = "import typer; typer.run(lambda: None)"
_EVERY_COPY = str(Path(__file__).with_name("every_copy.py"))
_LIVE_COMMANDS = ("score", "status", "rotate", "judge")
_OURS = (sys.executable, "-m", "facilitator")
_QUICK, _SLOW, _LONG = 9, 3, 1
"""How often a job is run."""
_EXTRAPOLATED = "every copy 2000, WeasyPrint"
_ITS_SAMPLES = ("every copy 1, WeasyPrint", "every copy 50, WeasyPrint")


class Target(NamedTuple):
    work: str
    against: str
    times: float | None
    megabytes: int | None = None


def _targets() -> Iterator[Target]:
    yield Target("kit 24", "import weasyprint", 3.5)
    yield Target("print 24", "import weasyprint", 6, 250)
    yield Target("print 24, CJK names", "print 24", None, 250)
    yield Target("print 240", "print 24", 2.5)
    yield Target("print 2000", "print 24", 15, 500)
    yield Target("sheets 2000", "sheets 24", 2, 150)
    yield Target("sheets 2000", _EXTRAPOLATED, 1 / 40)
    yield Target("sheets 2000", "every copy 2000, Typst", 1)
    yield Target("pdftoppm, 12 languages", "pdftoppm, 2 languages", 3)
    for name in ("report", "debrief"):
        yield Target(f"{name} 240", f"{name} 24", 4)
    yield Target("debrief 2000", "debrief 24", 8, 400)
    yield Target("report, 500 remarks", "report, 5 remarks", 4, 250)
    for name in _LIVE_COMMANDS:
        yield Target(f"{name} 24", "empty Typer", 1.6)
        yield Target(f"{name} 2000", f"{name} 24", 3)
    yield Target("check 24", "empty Typer", 5)
    yield Target("check 2000, contrast", "empty Typer", 15)


def _jobs(root: Path) -> dict[str, Callable[[], Job]]:
    """A job's room is set up only when it is asked for."""

    def run(folder: Path, *line: object) -> bytes:
        # In a process of its own: a child's peak memory is never reported as less than its parent's.
        return subprocess.run(list(map(str, line)), cwd=folder, capture_output=True, check=True).stdout

    @cache
    def room(players: int, rounds: int = 0, kind: str = "latin") -> Path:
        folder = root / f"{players}-{rounds}-{kind}"
        run(Path(), sys.executable, "-m", "benchmarks.rooms", folder, players, rounds, kind)
        return folder

    def ours(line: str, players: int, rounds: int = 0, kind: str = "latin", runs: int = _SLOW) -> Job:
        return Job(room(players, rounds, kind), (*_OURS, *line.split()), runs)

    def python(players: int, runs: int, *line: str) -> Job:
        return Job(room(players, 0, "latin"), (sys.executable, *line), runs)

    def live(name: str, players: int, rounds: int) -> Job:
        status = json.loads(run(room(players, rounds, "latin"), *_OURS, "status", "--json"))
        scores = " ".join(f"{player}={at}" for at, player in enumerate(status["tables"][0]["players"]))
        more = {"score": f"1 {scores}", "judge": "7H AH 2D 5H --table 2"}.get(name, "")
        return ours(f"{name} {more}", players, rounds, runs=_QUICK)

    def remarked(count: int) -> Job:
        folder = Path(shutil.copytree(room(24, 4, "latin"), root / f"remarks-{count}"))
        run(Path(), sys.executable, "-m", "benchmarks.remarks", folder, count)
        return Job(folder, (*_OURS, "report"), _SLOW)

    def pictured(languages: int) -> Job:
        folder = room(24, 0, f"{languages}-languages")
        run(folder, *_OURS, "print", "--only", "rule-sheets", "--out", ".")
        return Job(folder, ("pdftoppm", "-r", "50", "rule-sheets.pdf", "page"), _SLOW)

    return {
        "empty Typer": partial(python, 24, _QUICK, "-c", _EMPTY_TYPER),
        "import weasyprint": partial(python, 24, _QUICK, "-c", "import weasyprint"),
        "check 24": partial(ours, "check", 24, runs=_QUICK),
        "check 2000, contrast": partial(ours, "check", 2000, kind="contrast", runs=_QUICK),
        **{f"{name} 24": partial(live, name, 24, 4) for name in _LIVE_COMMANDS},
        **{f"{name} 2000": partial(live, name, 2000, 10) for name in _LIVE_COMMANDS},
        "kit 24": partial(ours, "print --only kit", 24),
        **{f"print {players}": partial(ours, "print", players) for players in (24, 240)},
        "print 2000": partial(ours, "print", 2000, runs=_LONG),
        "print 24, CJK names": partial(ours, "print", 24, kind="cjk", runs=_LONG),
        **{f"sheets {players}": partial(ours, "print --only rule-sheets", players) for players in (24, 2000)},
        **{f"pdftoppm, {count} languages": partial(pictured, count) for count in (2, 12)},
        **{f"{name} {n}": partial(ours, name, n, 4) for name in ("report", "debrief") for n in (24, 240)},
        "debrief 2000": partial(ours, "debrief", 2000, 4, runs=_LONG),
        **{f"report, {count} remarks": partial(remarked, count) for count in (5, 500)},
        _ITS_SAMPLES[0]: partial(python, 240, _SLOW, _EVERY_COPY, "weasyprint", "1"),
        _ITS_SAMPLES[1]: partial(python, 240, _LONG, _EVERY_COPY, "weasyprint", "50"),
        "every copy 2000, Typst": partial(python, 24, _LONG, _EVERY_COPY, "typst", "2000"),
    }


def _measure(targets: Sequence[Target], root: Path) -> dict[str, Cost]:
    wanted = {name for target in targets for name in (target.work, target.against)}
    wanted.update(_ITS_SAMPLES if _EXTRAPOLATED in wanted else ())
    costs = measure({name: job() for name, job in _jobs(root).items() if name in wanted}, root / "scratch")
    if _EXTRAPOLATED in wanted:
        one, many = (costs[name] for name in _ITS_SAMPLES)
        costs[_EXTRAPOLATED] = Cost(
            *(low + (high - low) * 1999 / 49 for low, high in zip(one, many, strict=True))
        )
    return costs


def _times(ratio: float) -> str:
    return f"1/{1 / ratio:.0f}" if ratio < 0.1 else f"{ratio:.2f}"


def main(*words: str) -> None:
    targets = [target for target in _targets() if not words or any(word in target.work for word in words)]
    if not targets:
        sys.exit(f"No such row. There are: {'; '.join(dict.fromkeys(target.work for target in _targets()))}.")
    # As an install has it. Otherwise each process would compile the checkout anew, where that is not cached.
    compileall.compile_dir(Path(__file__).parent.parent / "facilitator", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        costs = _measure(targets, Path(folder))
    print("| Work | Against | Ratio | At most | Peak MB | Under | |\n|---|---|---|---|---|---|---|")
    for work, against, times, megabytes in targets:
        cost = costs[work]
        ratio = cost.seconds / costs[against].seconds
        holds = (not times or ratio <= times) and (not megabytes or cost.megabytes < megabytes)
        most = _times(times) if times else ""
        cells = (work, against, _times(ratio), most, f"{cost.megabytes:.0f}", megabytes or "")
        print("|", " | ".join(map(str, cells)), "| holds |" if holds else "| MISSED |")
    if _EXTRAPOLATED in costs:
        print("\nWeasyPrint's 2,000 copies are not run: their time is extrapolated from 1 and 50 copies.")
    spent = (f"{name} {cost.seconds:.2f} ({cost.processor:.2f})" for name, cost in costs.items())
    print("\nSeconds (and of the processor):", "; ".join(spent))
