"""A title or a name of 80 letters with no space in it stays on its page, and is all there."""

import pytest

from tests.printing.paper import MM, pages, write
from tests.support import needs, with_people

TITLE, NAME = "Ж" * 80, "Щ" * 80
SWEEP = pytest.mark.sweep


@pytest.mark.parametrize(
    ("document", "options"),
    [
        ("kit", {}),
        ("pack", {}),
        ("observer", {}),
        *(
            pytest.param(name, {}, marks=SWEEP)
            for name in ("guide", "debrief", "reveal", "report", "reflection")
        ),
        *(
            pytest.param(name, options, marks=SWEEP)
            for name in ("kit", "pack", "observer", "debrief")
            for options in ({"large_print": True}, {"languages": ("ar",), "paper": "letter"})
        ),
    ],
)
def test_an_unbroken_title_and_name_stay_inside_the_margins(tmp_path, document, options):
    state = with_people({1: {"name": NAME}}, list("ABCDEF"), title=TITLE, sheets="per-table", **options)
    written = write(tmp_path, state, document, names=True)
    assert written.warnings == ()
    seen = 0
    for number, page in enumerate(pages(written.files[0].path), 1):
        for letter in "ЖЩ":
            boxes = [box for printed, box, _ in page.letters if printed == letter]
            seen += len(boxes)
            assert len(boxes) % 80 == 0, number
            assert all(left > 14 * MM and right < page.size[0] - 14 * MM for left, _, right, _ in boxes), (
                number
            )
    assert seen or document in ("reveal", "reflection")


def test_no_line_breaks_after_its_first_word_before_a_bold_one(pdf_maker):
    if "weasyprint" not in pdf_maker.lower():
        needs("Pango")
    from facilitator.printing.pdf.renderer import renderer

    text = "Les règles se heurtent et <b>ne tranchez</b> jamais"
    html = "".join(f'<p style="width: {width}px; margin: 0">{text}</p>' for width in range(170, 190))
    [page] = renderer().lay_out_plain(html).pages
    lines = [getattr(box, "text", "").strip() for box in page._page_box.descendants()]
    assert sum(line.startswith("Les règles se heurtent") for line in lines) == 20
