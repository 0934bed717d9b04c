"""The licence notices of all that the one file bundles."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

_WITHOUT_THEIR_OWN = Path(__file__).parent / "licences"
"""For what is compiled into Pyodide or a wheel, and comes with no notice."""
_LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING)[^/]*)")


class Notice(NamedTuple):
    name: str
    text: str


def notices(wheels: list[Path]) -> list[Notice]:
    kept = [Notice(path.stem, path.read_text("utf-8")) for path in _WITHOUT_THEIR_OWN.glob("*.txt")]
    return sorted([*kept, *map(_of_wheel, wheels)], key=lambda notice: notice.name.lower())


def _of_wheel(wheel: Path) -> Notice:
    with ZipFile(wheel) as archive:
        # Babel keeps the notice for its data beside the data.
        names = [name for name in archive.namelist() if _LICENCE.fullmatch(name) or "/LICENSE." in name]
        texts = [archive.read(name).decode() for name in names if not name.endswith("/")]
        if not texts:
            raise SystemExit(f"{wheel.name} has no licence notice to pass on.")
        texts += _compiled_in(archive)
    return Notice(" ".join(wheel.name.split("-")[:2]), "\n\n".join(texts))


def _compiled_in(archive: ZipFile) -> Iterator[str]:
    for name in archive.namelist():
        if name.endswith(".cyclonedx.json"):
            parts = json.loads(archive.read(name))["components"]
            lines = [_credit(part) for part in parts if part.get("scope") != "excluded"]
            yield "\n".join(["It contains these libraries:", *lines])


def _credit(part: dict[str, Any]) -> str:
    terms = "; ".join(term["expression"] for term in part["licenses"])
    author = f", by {part['author']}" if part.get("author") else ""
    return f"{part['name']} {part['version']} ({terms}){author}"
