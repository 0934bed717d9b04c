import re
from html import unescape

from PIL import Image

from facilitator.workshop.write import Output, print_documents, write_debrief

OWN = """players: 8
theme: care
slides:
  - {title: Our <b>ward</b>, lines: [100% ours, Second line], picture: ward.png}
"""


def pages(session):
    """Every slide of the projector."""
    session.act("reveal")
    shown = []
    for at in range(int(re.search(r"/ (\d+)</p>", session.get("/projector"))[1])):
        session.post("/slides/turn", {"slide": at})
        shown.append(session.get("/projector"))
    return shown


def numbered(html, badge):
    """The questions on some pages, by number. A concept's numbered points are no questions."""
    asked = re.findall(rf'(?s)class="{badge}">(\d+)</\w+>(.*?)</p>', html)
    texts = (
        (int(number), " ".join(unescape(re.sub(r"<[^>]*>", " ", text)).split())) for number, text in asked
    )
    return {number: text[-25:] for number, text in texts if text.endswith("?")}


def test_concepts_cases_and_own_pictures_are_shown_only_once_the_reveal_is_confirmed(live, tmp_path):
    Image.new("RGB", (4, 3)).save(tmp_path / "ward.png")
    session = live(OWN).start()
    assert session.client.get("/slides/pictures/0").status_code == 404
    assert not re.search(r"(?i)ward\b|\bcare\b|culture", session.text("/projector"))
    shown = "".join(pages(session))
    assert 'style="' not in shown
    assert all(words in shown for words in ("Describe, interpret, evaluate", "Eight relatives", "100% ours"))
    assert "Our &lt;b&gt;ward&lt;/b&gt;" in shown
    [address] = re.findall(r'<img src="([^"]*)"', shown)
    picture = session.client.get(address)
    assert (picture.mimetype, picture.data) == ("image/png", (tmp_path / "ward.png").read_bytes())
    assert session.client.get("/slides/pictures/1").status_code == 404
    (tmp_path / "ward.png").unlink()
    assert session.client.get(address).status_code == 404


def test_guide_packets_notes_slides_and_projector_agree_also_with_less_time(live, tmp_path):
    session, output = live("players: 8\nminutes: 90"), Output(tmp_path, html=True)

    def on_paper(name, badge):
        return numbered((tmp_path / f"{name}.html").read_text("utf-8"), badge)

    print_documents(session.workshop, ["guide", "reveal"], output)
    session.start()
    guide = on_paper("guide", "at")
    assert list(guide) == list(range(1, 9))
    assert numbered("".join(pages(session)), "number") == on_paper("reveal", "badge") == guide

    write_debrief(session.workshop, output, 15)
    notes = on_paper("debrief-notes", "at")
    assert notes == {1: guide[1], 4: guide[4]}
    assert numbered("".join(pages(session)), "number") == on_paper("reveal", "badge") == notes
    assert "15 min</b> for it all, ask only questions 1 and 4" in (tmp_path / "guide.html").read_text("utf-8")
    assert on_paper("debrief", "badge").items() >= notes.items()

    print_documents(session.workshop, ["reveal"], output)
    assert numbered("".join(pages(session)), "number") == guide
