"""What a text's own letters say about how to set it."""

import unicodedata


def direction_of(text: str) -> str | None:
    """That of its first letter. WeasyPrint does not work this out, as a browser would."""
    for kind in map(unicodedata.bidirectional, text):
        if kind in ("L", "R", "AL"):
            return "ltr" if kind == "L" else "rtl"
    return None
