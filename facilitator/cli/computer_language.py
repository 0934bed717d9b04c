"""The language that this computer speaks to its user."""

import locale
import os
import re
import sys

from facilitator.session.planning.languages import language_code


def computer_language() -> str:
    """The first of the user's languages that we have, or English."""
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), _of_the_system()]
    codes = (language_code(re.split(r"[.@]", name)[0]) for name in wanted if name)
    return next(filter(None, codes), "en")


def _of_the_system() -> str:
    if sys.platform == "win32":
        import ctypes

        # That of the menus. The locale gives only the region's way with dates and numbers.
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
