"""Importing WeasyPrint, which needs the system's Pango library, or saying why it cannot be done."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO
from typing import TYPE_CHECKING

from facilitator.errors import OutputError
from facilitator.messages.pdf import NoRoomForFont, WeasyPrintUnusable
from facilitator.printing.pdf.maker import MakerFailed
from facilitator.printing.pdf.second_process import Pipe

if TYPE_CHECKING:
    from facilitator.printing.pdf.weasy import WeasyPrintMaker

_INSTALL = {"darwin": "brew install weasyprint", "win32": "pacman -S mingw-w64-ucrt-x86_64-pango"}
_ON_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_SEARCHED_ON_MACOS = "~/lib:/usr/local/lib:/lib:/usr/lib"


def load_weasyprint(second: Pipe | None = None, *, halving: bool = False) -> "WeasyPrintMaker":
    if sys.platform == "darwin":
        _search_homebrew()
    # Without Pango, the import prints a banner before it fails.
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()), warnings.catch_warnings(action="ignore"):
        try:
            with _without_searching():
                from facilitator.printing.pdf.renderer import renderer
            from facilitator.printing.pdf.weasy import WeasyPrintMaker
        except (ImportError, OSError, AttributeError) as error:  # The last is from a Pango that is too old.
            install = "" if isinstance(error, ImportError) else _INSTALL.get(sys.platform, _ON_DEBIAN)
            reason = WeasyPrintUnusable(_gist(error), install, sys.platform == "win32")
            raise MakerFailed(reason) from error
        try:
            return WeasyPrintMaker(renderer(), second, halving=halving)
        except OSError as error:
            raise OutputError(NoRoomForFont(error.strerror or str(error))) from error


@contextmanager
def _without_searching() -> Iterator[None]:
    """WeasyPrint first tries other systems' names for its libraries, and for each, ctypes runs a compiler.

    On Linux it then tries the very names that such a search would find.
    """
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def _search_homebrew() -> None:
    """On Apple Silicon, only Homebrew's own Python looks there.

    The system's loader has read this variable already, but cffi's second try, through ctypes, reads it anew.
    """
    folders = (os.environ.get("DYLD_FALLBACK_LIBRARY_PATH") or _SEARCHED_ON_MACOS).split(":")
    folders += [f"{os.environ.get('HOMEBREW_PREFIX', '/opt/homebrew')}/lib", "/opt/local/lib"]
    os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(dict.fromkeys(map(os.path.expanduser, folders)))


def _gist(error: Exception) -> str:
    """cffi adds a second sentence, on its second try, that says nothing more."""
    return str(error).partition(".  Additionally")[0].rstrip(". ")
