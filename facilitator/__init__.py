"""Plan, print, run and debrief a session of Barnga.

The names in `__all__` are the library. The rest is internal.
"""

from typing import TYPE_CHECKING

from facilitator.errors import FacilitatorError
from facilitator.files.uploads import Upload
from facilitator.library.rulings import Ruling, judge

if TYPE_CHECKING:
    from facilitator.library.session import Session

__all__ = ["FacilitatorError", "Ruling", "Session", "Upload", "judge"]


def __getattr__(name: str) -> "type[Session]":
    """`Session` brings all of the program with it, which a command during play has no time to load."""
    if name != "Session":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from facilitator.library.session import Session

    return Session
