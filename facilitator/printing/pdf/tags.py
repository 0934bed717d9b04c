"""What WeasyPrint's tags lack: the pictures' words, silence for decoration, and each page's language."""

from collections.abc import Sequence
from html.parser import HTMLParser
from itertools import accumulate
from typing import Any

import pydyf
from markupsafe import escape


def with_titles(html: str) -> str:
    """WeasyPrint takes a picture's alternative from a `title` element, and not from `aria-label`."""
    line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
    titles: list[tuple[int, str]] = []

    class Finder(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            if tag == "svg" and (label := dict(attrs).get("aria-label")):
                line, column = self.getpos()
                titles.append((line_starts[line - 1] + column + len(self.get_starttag_text() or ""), label))

    Finder().feed(html)
    parts, done = [], 0
    for at, label in titles:
        parts += [html[done:at], f"<title>{escape(label)}</title>"]
        done = at
    return "".join([*parts, html[done:]])


def mend(pdf: Any, languages: Sequence[str]) -> None:
    """`languages` is by page."""
    language_of = dict(zip(pdf.page_references, languages, strict=True))
    for element in pdf.objects:
        if isinstance(element, dict) and element.get("Type") == "/StructElem":
            if element["S"] == "/Sect":
                element["Lang"] = pydyf.String(language_of[element["Pg"]])
            elif element["S"] == "/Figure" and "Alt" not in element:
                element["S"] = "/NonStruct"
                del element["A"]
