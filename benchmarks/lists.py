"""Reading the longest list that is allowed, against `csv` merely cutting the same text into cells."""

import csv
from functools import partial
from io import BytesIO, StringIO
from random import Random

from xlsxwriter import Workbook

from benchmarks.processes import processor_seconds
from facilitator.files.rosters import read_roster
from facilitator.files.uploads import Upload
from facilitator.session.limits import MAX_PLAYERS

_SYLLABLES = ("ко", "ва", "ле", "на", "ми", "ро", "са", "ли", "то", "ни", "ше", "да")


def _rows() -> list[list[str]]:
    rng = Random(1)
    rows = [["ID", "First name", "Last name", "Email", "Group", *(f"Quiz {n}" for n in range(20))]]
    for at in range(MAX_PLAYERS):
        names = ("".join(rng.choices(_SYLLABLES, k=3)).capitalize() for _ in range(2))
        marks = (str(rng.randrange(100)) for _ in range(20))
        rows.append([str(1000 + at), *names, f"p{at}@example.org", rng.choice("ABC"), *marks])
    return rows


def main() -> None:
    rows, workbook = _rows(), BytesIO()
    with Workbook(workbook, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row)
    text = "\n".join(map(",".join, rows))
    base = min(processor_seconds(lambda: list(csv.reader(StringIO(text)))) for _ in range(5))
    files = {
        "names alone": "\n".join(" ".join(row[1:3]) for row in rows[1:]).encode(),
        "25 columns, CSV in cp1251": text.encode("cp1251"),
        "25 columns, xlsx": workbook.getvalue(),
    }
    for name, content in files.items():
        seconds = processor_seconds(partial(read_roster, Upload(name, content)))
        print(f"{name:28} {seconds:5.2f} s  {seconds / base:4.0f} times csv")
