"""Run tests in Windows Python under Wine: `python -m scripts.wine [pytest's arguments]`.

All that it sets up is kept in .venv/windows, and a step is done again only when what it is made from changes.

It needs Linux on x86-64 and micromamba. A test is skipped, with its reason, if it needs a PDF, a browser or
a Linux tool. Wine enforces Windows' locks on open files and its code page, and shows nothing about a real
console, a virus scanner, OneDrive or the firewall.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv" / "windows"
PREFIX = HOME / "wine"
PYTHON = PREFIX / "drive_c" / "Python"

# Python 3.12 crashes Debian 12's Wine.
_VERSION = "3.11"
_LINKER = "x86_64-w64-mingw32-ld"
_DEBIAN_PACKAGES = {"wine": ["wine", "wine64"], _LINKER: ["binutils-mingw-w64-x86-64"]}
_NOT_FOR_TESTS = {"import-linter", "mypy", "ruff", "types-PyYAML", "types-waitress"}
# pip reads `sys_platform == "win32"` as this computer would, and so passes over the first two.
_ALSO_WANTED = ["colorama", "tzdata", "hatchling", "editables"]
_RANDOM_NUMBERS = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def main(arguments: list[str]) -> int:
    _install_programs()
    packages = _packages()
    _once("Wine", "win10" + _RANDOM_NUMBERS, _make_prefix)
    pins = (ROOT / "constraints.txt").read_text("utf-8")
    _once("Windows Python", f"{_VERSION} {ROOT} {packages} {pins}", lambda: _install_python(packages))
    return _in_wine([PYTHON / "python.exe", "-m", "pytest", *(arguments or ["@tests/every-system.txt"])])


def _install_programs() -> None:
    missing = [
        name for program, names in _DEBIAN_PACKAGES.items() if not shutil.which(program) for name in names
    ]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install Wine and the MinGW linker first. Debian calls them {', '.join(missing)}.")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _run([*apt, "update"])
    _run([*apt, "install", "--yes", "--no-install-recommends", *missing])


def _packages() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for_tests = [name for name in project["optional-dependencies"]["dev"] if name not in _NOT_FOR_TESTS]
    return [*project["dependencies"], *for_tests, *_ALSO_WANTED]


def _once(name: str, made_from: str, step: Callable[[], None]) -> None:
    stamp, digest = HOME / f"{name}.done", hashlib.sha256(made_from.encode()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        print(f"Setting up {name} in {HOME}", flush=True)
        HOME.mkdir(parents=True, exist_ok=True)
        step()
        stamp.write_text(digest)


def _make_prefix() -> None:
    _must_succeed(_in_wine(["wineboot", "--init"]), "wineboot")
    _must_succeed(_in_wine(["winecfg", "/v", "win10"]), "winecfg")
    # Wheels written in Rust take their random numbers from a library that Wine 8 lacks.
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        (HOME / "random.def").write_text(_RANDOM_NUMBERS)
        _run([_LINKER, "--shared", "--entry", "0", "-o", library, HOME / "random.def"])


def _install_python(packages: list[str]) -> None:
    if not (PYTHON / "python.exe").exists():
        if not shutil.which("micromamba"):
            sys.exit("Install micromamba first. It fetches conda-forge's build of Python for Windows.")
        shutil.rmtree(PYTHON, ignore_errors=True)
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        _run(["micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, *source, f"python={_VERSION}"])
    site = PYTHON / "Lib" / "site-packages"
    shutil.rmtree(site, ignore_errors=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    wheels = ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:"]
    pinned = ["--constraint", "constraints.txt", "pip", *packages]
    _run([sys.executable, *install, "--no-warn-conflicts", "--target", site, *wheels, *pinned])
    # Installed from inside, so that there is a facilitator.exe as a user has it.
    inside = [
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--no-warn-script-location",
        "--editable",
        ".",
    ]
    _must_succeed(_in_wine([PYTHON / "python.exe", *install, *inside]), "pip")


def _in_wine(line: list[str | Path]) -> int:
    # With a user's own Python settings, such as UTF-8 mode, faults would hide.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment |= {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPATH": r"C:\Python;C:\Python\Library\bin;C:\Python\Scripts",
        # Wine then has an American Windows' code page, and can name files in any script.
        "LC_ALL": "C.UTF-8",
    }
    # Pipes, so that it starts with the same streams on a terminal, into a file and in CI.
    with subprocess.Popen(
        ["wine", *line],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        while chunk := os.read(process.stdout.fileno(), 4096):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return process.returncode


def _run(line: list[str | Path]) -> None:
    _must_succeed(subprocess.call(line, cwd=ROOT), " ".join(map(str, line[:4])))


def _must_succeed(status: int, program: str) -> None:
    if status:
        sys.exit(f"`{program}` failed with status {status}.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
