"""Plan, print, run and debrief a session of Barnga.

The names in `__all__` are the library. The rest is internal.
"""

from facilitator.errors import FacilitatorError
from facilitator.library import Ruling, judge

__all__ = ["FacilitatorError", "Ruling", "judge"]
