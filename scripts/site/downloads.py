"""Pyodide from npm, and the wheels for it from pip. Each is fetched once and then kept."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.site import ROOT

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_PYTHON = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"

PACKAGES = (
    "babel",
    "blinker",
    "click",
    "flask",
    "itsdangerous",
    "jinja2",
    "markupsafe",
    "msgspec",
    "pymupdf-fonts",
    "python-calamine",
    "pyyaml",
    "segno",
    "uharfbuzz",
    "werkzeug",
    "xlsxwriter",
)
"""Their versions are those of constraints.txt, so both planners run the same code."""
# These have no wheel for Pyodide, but the Python in any other wheel of theirs runs without its C.
_OPTIONAL_C = ("markupsafe", "pyyaml")
_ANY_OTHER_PLATFORM = "manylinux_2_28_x86_64"

_KEPT = ROOT / "build" / "site"


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Building the site needs {name}. Install Node.js.")


def pyodide() -> Path:
    folder = _KEPT / f"pyodide-{PYODIDE}"
    if not folder.is_dir():
        with _filling(folder) as new:
            pack = [program("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE}"]
            subprocess.run(pack, cwd=new, check=True, stdout=subprocess.DEVNULL)
            [download] = new.iterdir()
            if b64encode(hashlib.sha512(download.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
                sys.exit(f"npm gave another file than the Pyodide {PYODIDE} whose checksum is in {__file__}.")
            with tarfile.open(download) as archive:
                for member in archive:
                    if content := archive.extractfile(member):
                        (new / Path(member.name).name).write_bytes(content.read())
            download.unlink()
    return folder


def wheels() -> list[Path]:
    constraints = ROOT / "constraints.txt"
    pins = [line for line in constraints.read_text().splitlines() if _name_in(line) in PACKAGES]
    folder = _KEPT / f"wheels-{hashlib.sha256(repr([_PLATFORM, PACKAGES, pins]).encode()).hexdigest()[:12]}"
    if not folder.is_dir():
        with _filling(folder) as new:
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
            pip += ["--no-deps", "--only-binary=:all:", f"--python-version={_PYTHON}"]
            pip += [f"--constraint={constraints}", f"--dest={new}"]
            for_pyodide = [name for name in PACKAGES if name not in _OPTIONAL_C]
            subprocess.run([*pip, f"--platform={_PLATFORM}", *for_pyodide], check=True)
            subprocess.run([*pip, f"--platform={_ANY_OTHER_PLATFORM}", *_OPTIONAL_C], check=True)
    return sorted(folder.iterdir())


def is_for_pyodide(wheel: Path) -> bool:
    return wheel.stem.endswith(_PLATFORM)


def _name_in(pin: str) -> str:
    return pin.partition("==")[0].lower().replace("_", "-")


@contextmanager
def _filling(folder: Path) -> Iterator[Path]:
    """The folder appears only when it is whole, so a download that broke off is tried again."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        new = Path(scratch) / folder.name
        new.mkdir()
        yield new
        if not folder.is_dir():
            new.rename(folder)
