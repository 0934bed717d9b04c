"""Kill writers at random moments, and check that the record keeps all that it acknowledged.

Run with `python -m benchmarks.crash [KILLS]`.
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from facilitator.record.backups import backups_of
from facilitator.record.store import Record
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Scored
from facilitator.workshop import Workshop

# The real commands, over and over in one process, so that a kill seldom falls in Python's start-up.
_WRITER = """
import itertools, sys
from pathlib import Path
from facilitator.cli.app import build_app
from facilitator.workshop import Workshop

app, first = build_app(["score", "rotate", "undo"]), int(sys.argv[1])
seated = Workshop(Path("plan.yaml")).state().sitting(1, 1).players

def run(*words):
    app(list(words), standalone_mode=False)

print("ready", flush=True)
for mark in itertools.count(first):
    run("score", "1", "--round", "1", *(f"{p}={mark // 100**at % 100}" for at, p in enumerate(seated)))
    print("kept", mark, flush=True)
    if mark % 3 == 0:
        run("rotate", "--force")
        run("undo")
"""


@dataclass
class Tally:
    kills: int = 0
    in_a_transaction: int = 0
    acknowledged: int = 0
    lost: int = 0


def kill_writers(folder: Path, kills: int) -> Tally:
    """Raises RecordError if the record, or any backup of it, does not open."""
    plan = folder / "plan.yaml"
    plan.write_text("players: 24\n")
    Workshop(plan).change(start_play)
    rng, tally, acknowledged = Random(1), Tally(), set[int]()
    for attempt in range(kills):
        arguments = [sys.executable, "-c", _WRITER, str(attempt * 1000)]
        with subprocess.Popen(
            arguments, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as writer:
            assert writer.stdout and writer.stdout.readline() == "ready\n"
            said = [writer.stdout.readline()]
            time.sleep(rng.uniform(0, 0.1))
            assert writer.poll() is None, "the writer stopped by itself"
            writer.kill()
            said += writer.stdout.readlines()
        acknowledged.update(
            int(line.split()[1]) for line in said if line.startswith("kept") and line[-1] == "\n"
        )
        tally.kills += 1
        tally.in_a_transaction += (folder / "plan.session-journal").exists()
        tally.lost = max(tally.lost, len(acknowledged - _marks(Workshop(plan))))
    for backup in backups_of(folder / "plan.session"):
        with Record(backup).reading() as log:
            assert log and log.entries()
    tally.acknowledged = len(acknowledged)
    return tally


def _marks(shop: Workshop) -> set[int]:
    results = (entry.event.scores for entry in shop.entries() if isinstance(entry.event, Scored))
    return {sum((points or 0) * 100**at for at, points in enumerate(scores.values())) for scores in results}


def main(kills: int = 100) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_writers(Path(folder), kills)
    print(
        f"{tally.kills} kills, {tally.in_a_transaction} of them inside a transaction: "
        f"{tally.acknowledged} entries acknowledged, {tally.lost} lost"
    )
    if tally.lost:
        raise SystemExit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
