"""`python -m scripts.site [planner] [kits] [sample]`. Without any of these, it builds the first two."""

import sys
from collections.abc import Callable
from pathlib import Path

from facilitator.saving import save_files
from scripts.site import ROOT
from scripts.site.kits import SAMPLE, Kit, pdf_of, ready_kits
from scripts.site.page import one_file

SITE = ROOT / "output" / "site"
PARTS: dict[str, Callable[[], dict[Path, bytes]]] = {
    "planner": lambda: {SITE / "index.html": one_file()},
    "kits": lambda: {SITE / "kits" / name: content for name, content in ready_kits().items()},
    "sample": lambda: {SAMPLE: pdf_of(Kit("en"))},
}


def main(parts: list[str]) -> None:
    if not set(parts) <= set(PARTS):
        sys.exit(__doc__)
    for part in parts or ["planner", "kits"]:
        files = PARTS[part]()
        save_files(files)
        for path, content in files.items():
            print(f"{path.relative_to(ROOT)}  {len(content) / 1e6:.2f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
