"""Set up a folder to measure in: `python -m benchmarks.rooms FOLDER PLAYERS ROUNDS [KIND]`.

A kind is `latin`, `cjk` for East Asian names, `contrast` for that order, or such as `12-languages`.
"""

import json
import sys
from itertools import cycle, islice, product
from pathlib import Path

from facilitator.session.planning.languages import LANGUAGES
from facilitator.workshop import Workshop
from facilitator.workshop.rehearsal import rehearse

_SYLLABLES = ("ka", "lo", "mi", "ra", "se", "tu", "vö", "zé")
_EAST_ASIAN = (
    ("王李张", "伟芳娜敏静磊洋艳"),
    (("佐藤", "鈴木"), ("さくら", "健", "ユイ", "翔太")),
    ("김이박", "민준서연지호수"),
)


def _plan(players: int, kind: str) -> dict[str, object]:
    """Everyone has a made-up name, since names are what makes pages differ."""
    names = [f"{a}{b} {c}{d}n".title() for a, b, c, d in islice(product(_SYLLABLES, repeat=4), players)]
    if kind == "cjk":
        by_script = zip(*(map("".join, product(*parts)) for parts in _EAST_ASIAN), strict=False)
        return {"players": [name for three in by_script for name in three][:players]}
    if kind.endswith("-languages"):
        codes = list(LANGUAGES)[: int(kind.partition("-")[0])]
        people = [{"name": name, "language": code} for name, code in zip(names, cycle(codes))]
        return {"players": people, "language": codes}
    return {"players": names, "order": kind} if kind == "contrast" else {"players": names}


def set_up(folder: Path, players: int, rounds: int, kind: str = "latin") -> None:
    folder.mkdir()
    lines = [
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in _plan(players, kind).items()
    ]
    (folder / "plan.yaml").write_text("".join(lines), encoding="utf-8")
    if rounds:
        rehearse(Workshop(folder / "plan.yaml"), rounds)


if __name__ == "__main__":
    set_up(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), *sys.argv[4:])
