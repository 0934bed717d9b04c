import re

import pytest

from facilitator.printing.registry import KINDS
from facilitator.wording.secret import spoiler
from tests.printing.paper import metadata, texts, write
from tests.support import planned

FOR_PLAYERS = [name for name, kind in KINDS.items() if kind.for_players and kind.pages]
# A second opinion, so that a gap in the program's own list of words does not hide a leak.
SPOILERS = re.compile(
    r"(?i)barnga|five.tricks|four.groups|play.by.the.rules|cultur|variant|version|differ|secret|reveal|debrief"
    r"|thiag|visitor|\b(high|low)-(none|clubs|diamonds|hearts|spades)"
)


def test_these_are_what_players_see():
    assert set(FOR_PLAYERS) == {
        "rule-sheets",
        "score-cards",
        "table-signs",
        "tickets",
        "pack",
        "reflection",
        "deck",
        "observer",
        "answer-slips",
        "table-sheet",
    }


@pytest.mark.parametrize(
    ("edition", "options"),
    [
        ("play-by-the-rules", {"audience": "children", "partners": True}),
        ("four-groups", {"audience": "youth", "movement": "mix", "circuits": 2}),
        ("five-tricks", {"audience": "workplace"}),
    ],
)
def test_nothing_that_players_see_gives_the_secret_away(tmp_path, edition, options):
    written = write(tmp_path, planned(16, edition, **options), *FOR_PLAYERS, forms=("pdf", "html"))
    assert written.warnings == ()
    for file in written.files:
        if file.path.suffix == ".pdf":
            assert all(texts(file.path))
            seen = " ".join([*texts(file.path), *metadata(file.path)])
        else:
            seen = re.sub(r"base64,[^)]*", "", file.path.read_text("utf-8"))
            assert "http" not in seen.replace("http-equiv", "")
            assert "/*" not in seen
            assert "<!--" not in seen
        assert "Quick Tricks" in seen
        assert not SPOILERS.search(f"{file.path.name} {seen}")
        assert not spoiler(seen)
