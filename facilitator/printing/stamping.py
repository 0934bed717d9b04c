"""Stamps: the boxes in a layout whose text differs from copy to copy."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from markupsafe import Markup

from facilitator.printing.document import Piece
from facilitator.wording.catalogue import ENGLISH, Translator

if TYPE_CHECKING:
    from facilitator.printing.job import Job

_STAMP = re.compile(r'(data-stamp="([^"]*)">)(</span>)')


def stamp(name: object, classes: str = "") -> Markup:
    return Markup('<span class="stamp {}" data-stamp="{}"></span>').format(classes, name)


def stamped(piece: Piece, fill: Callable[[str], str]) -> str:
    """A copy's body, with the HTML that `fill` gives for each of its stamps' texts."""

    def filled(slot: re.Match[str]) -> str:
        text = piece.stamps.get(slot[2])
        return f"{slot[1]}{fill(text)}{slot[3]}" if text else slot[0]

    return _STAMP.sub(filled, piece.layout.body) if piece.stamps else piece.layout.body


def name_languages(job: "Job") -> dict[str | None, str]:
    """By name, where it matters: the same character is drawn differently in Chinese and in Japanese."""
    return {person.name: person.language for person in job.plan.people if person.language in ("zh", "ja")}


def page_number(page: object, pages: object, t: Translator = ENGLISH) -> str:
    """The text of the stamp `page`."""
    return t.gettext("Page %(page)s of %(pages)s", page=page, pages=pages)


def page_number_css(pages: str = "counter(pages)", t: Translator = ENGLISH) -> str:
    """The same, as the value of `content`."""
    text = re.sub(r'["\\<\n]', lambda mark: f"\\{ord(mark[0]):06x}", page_number("\0", "\1", t))
    return '"' + text.replace("\0", '" counter(page) "').replace("\1", f'" {pages} "') + '"'
