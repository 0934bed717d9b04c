"""The guide, the kit's own pages and the notes, in the facilitator's language."""

import re

import pytest
from markupsafe import escape

from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.printing.stamping import stamped
from facilitator.printing.write import build
from tests.pseudo import faults, faults_of_page
from tests.support import ROOT, planned

HERS = re.compile("guide-|compact-|kit-(stop|door|seats)|divider|debrief-notes")
# Typed as they stand, in any language.
KEPT = ("A-7", "A-10", "play-by-the-rules", "five-tricks", "four-groups")
NAMES = [f"Ганна {number}" for number in range(48)]
PLANS = {
    "a class": {},
    "tiles": {"suits": "tiles", "audience": "children", "minutes": 30, "answers": True},
    "shapes": {"suits": "shapes", "edition": "five-tricks", "players": 44, "minutes": 120, "answers": True},
    "a hall": {"players": NAMES, "circuits": 2, "movement": "mix", "partners": True, "audience": "workplace"},
    "a door list": {"players": NAMES, "movement": "two-way", "ties": "lot", "round_minutes": 2.5},
    "two tables": {"players": 9, "edition": "four-groups", "minutes": 45, "large_print": True},
    "on screens": {"play": "screens", "answers": True, "audience": "youth"},
    "other languages": {"languages": ("ja", "ar")},
}


def her_pieces(state, *documents):
    job = Job(state, ROOT)
    built = [build(name, job) for name in documents]
    pieces = [
        piece for document in built for part in (document.pieces, *document.parts.values()) for piece in part
    ]
    return [piece for piece in pieces if HERS.match(piece.layout.name)]


def found(piece, state):
    """What is typed is marked as English. The sheets' marks are letters in any language."""
    html = re.sub(r'(?s)<(\w+)[^>]* lang="en" dir="ltr">.*?</\1>', r"<\1>0</\1>", stamped(piece, escape))
    html = re.sub(rf"\b({'|'.join(mark(table.variant) for table in state.setup.tables)})\b", "0", html)
    return [*faults_of_page(html, KEPT), *faults(piece.bookmark)]


@pytest.mark.parametrize("plan", PLANS)
def test_nothing_on_her_pages_is_untranslated_or_glued(pseudo, plan):
    state = planned(**{"languages": (pseudo,), **PLANS[plan]}, facilitator_language=pseudo)
    pieces = her_pieces(state, "guide", "kit", "pack", "debrief-notes")
    wrong = dict.fromkeys(fault for piece in pieces for fault in found(piece, state))
    assert not wrong, "\n".join(wrong)
    assert not any(re.search(r"\*\*|&lt;/?b", piece.layout.body) for piece in pieces)
