import re

from facilitator.printing.documents import debrief, debrief_story
from facilitator.printing.job import Job
from facilitator.printing.stamping import stamped
from facilitator.workshop.rehearsal import rehearse
from facilitator.workshop.session import Workshop


def stories(shop):
    pieces = debrief.build(Job(shop.state(), shop.folder)).pieces
    return [piece for piece in pieces if piece.layout.name == "debrief-story"]


def who_brought_what(piece):
    table = re.search("<table.*</table>", stamped(piece, str), re.DOTALL)[0]
    return re.sub(r"<[^>]*>|\s", "", table)


def test_a_great_halls_stories_share_layouts_and_still_say_who_brought_what(tmp_path, monkeypatch):
    (tmp_path / "plan.yaml").write_text("players: 96\n")
    rehearse(shop := Workshop(tmp_path / "plan.yaml"), 2)
    usual = stories(shop)
    monkeypatch.setattr(debrief_story, "MOST_LAID_OUT", 23)
    shared = stories(shop)
    assert len({piece.layout for piece in shared}) < len({piece.layout for piece in usual}) == 24
    assert list(map(who_brought_what, shared)) == list(map(who_brought_what, usual))
    assert "Newinround2:Player" in who_brought_what(shared[-1])
