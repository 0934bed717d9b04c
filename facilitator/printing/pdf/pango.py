"""Whether this computer can make PDFs. WeasyPrint needs the system's Pango library for that."""

import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import TYPE_CHECKING

from facilitator.errors import OutputError

if TYPE_CHECKING:
    from facilitator.printing.pdf.renderer import Renderer

_INSTALL = {
    "darwin": "run `brew install weasyprint`",
    "win32": "install MSYS2 from msys2.org, and in its shell run `pacman -S mingw-w64-ucrt-x86_64-pango`",
}
_ON_LINUX = "on Debian or Ubuntu, run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0`"


def find_renderer() -> "Renderer | None":
    # Without Pango, the import prints a banner before it fails.
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()), warnings.catch_warnings(action="ignore"):
        try:
            from facilitator.printing.pdf.renderer import renderer
        except OSError:
            return None
        try:
            return renderer()
        except OSError as error:
            raise OutputError(
                f"The font cannot be put in the folder for temporary files: {error.strerror}.",
                "Free some space on this computer's main disk, and try again.",
            ) from error


def pango_advice() -> str:
    return f"To get PDFs, install the Pango library: {_INSTALL.get(sys.platform, _ON_LINUX)}."
