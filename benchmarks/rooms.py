"""Set up a folder to measure in: `python -m benchmarks.rooms FOLDER PLAYERS ROUNDS [PLAN_LINE]`."""

import sys
from itertools import islice, product
from pathlib import Path

from facilitator.workshop import Workshop
from facilitator.workshop.rehearsal import rehearse

_SYLLABLES = ("ka", "lo", "mi", "ra", "se", "tu", "vö", "zé")


def set_up(folder: Path, players: int, rounds: int, line: str = "") -> None:
    """Everyone has a made-up name, since names are what makes pages differ."""
    names = [f"{a}{b} {c}{d}n".title() for a, b, c, d in islice(product(_SYLLABLES, repeat=4), players)]
    folder.mkdir()
    (folder / "plan.yaml").write_text(f"players: [{', '.join(names)}]\n{line}\n", encoding="utf-8")
    if rounds:
        rehearse(Workshop(folder / "plan.yaml"), rounds)


if __name__ == "__main__":
    set_up(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), *sys.argv[4:])
