"""Where Edge, Chrome and Chromium are installed."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from facilitator.messages.pdf import NoBrowser, NoSuchBrowser
from facilitator.printing.pdf.maker import MakerFailed

VARIABLE = "FACILITATOR_BROWSER"
_ON_WINDOWS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
_ON_MACOS = ("Google Chrome", "Microsoft Edge", "Chromium")
_ON_THE_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")


def browsers(system: str = sys.platform) -> list[str]:
    """The programs to try, in order: at least one."""
    # Windows keeps the quotes of `set NAME="…"` and of "Copy as path".
    if named := os.environ.get(VARIABLE, "").strip().strip('"'):
        path = Path(os.path.expanduser(named))  # noqa: PTH111 - Path.expanduser raises for an unknown user
        if program := shutil.which(str(_inside(path) if path.suffix == ".app" else path)):
            return [program]
        raise MakerFailed(NoSuchBrowser(named, VARIABLE))
    installed = [str(path) for path in _usual_places(system) if path.is_file()]
    installed += filter(None, map(shutil.which, _ON_THE_PATH))
    if not installed:
        raise MakerFailed(NoBrowser())
    return list(dict.fromkeys(installed))


def _usual_places(system: str) -> Iterator[Path]:
    if system == "win32":
        roots = [os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")]
        yield from (Path(root, program) for program in _ON_WINDOWS for root in roots if root)
    elif system == "darwin":
        folders = Path("/Applications"), Path.home() / "Applications"
        yield from (_inside(folder / f"{name}.app") for name in _ON_MACOS for folder in folders)


def _inside(app: Path) -> Path:
    return app / "Contents" / "MacOS" / app.stem
