"""The ready kits as they are printed."""

import re

import pypdfium2
import pytest

from scripts.site import kits

pytestmark = pytest.mark.sweep


def pages_of(pdf):
    """Without the tables' codes, which are drawn anew each time."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_bounded() for page in document]
    return [re.sub(r"\b\d{6}\b", "code", " ".join(text.split())) for text in texts]


@pytest.fixture(scope="module")
def files():
    return kits.ready_kits([kits.Kit("en"), kits.Kit("ar")])


def test_the_index_leads_to_each_kit_and_names_the_pages_of_a_smaller_session(files):
    index = files["index.html"].decode()
    assert re.findall(r'href="(kit-[^"]+)"', index) == ["kit-en.pdf", "kit-ar.pdf"] == [*files][:2]
    pages = pages_of(files["kit-en.pdf"])
    for size in kits.sizes()[:-1]:
        assert f">{size.pages}<" in index
        spans = [map(int, span.split("-")) for span in size.pages.split(", ")]
        tables, facilitators = (" ".join(pages[first - 1 : last]) for first, last in spans)
        assert tables.count("Who starts here") == tables.count("Who wins it?") == size.tables
        assert "STOP" in facilitators[:20]
        assert facilitators.endswith(pages[-1])


def test_the_sample_is_the_english_kit_of_today(files):
    is_current = pages_of(kits.SAMPLE.read_bytes()) == pages_of(files["kit-en.pdf"])
    assert is_current, "Run `python -m scripts.site sample`, and commit it."
