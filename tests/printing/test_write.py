import shutil
import subprocess
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from facilitator.errors import InputError
from facilitator.printing.pdf.loading import load_weasyprint
from facilitator.printing.pdf.renderer import Renderer
from tests.printing.paper import notes, pages, texts, write
from tests.support import needs, planned

# From a private area of Unicode, so that no font has it.
NO_GLYPH = "\U0010fffd"


def own(folder, name, text):
    path = folder / "mine" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return planned(6, templates="mine")


def test_each_distinct_page_is_laid_out_once(tmp_path, monkeypatch):
    laid, lay_out = [], Renderer.lay_out
    monkeypatch.setattr(Renderer, "lay_out", lambda *given: laid.append(given[1]) or lay_out(*given))
    written = write(tmp_path, planned(240), "pack", "rule-sheets", "score-cards", "table-signs")
    assert [file.pages for file in written.files] == [421, 240, 60, 60]
    # Six sheets, a sign, a score card and a page of four tickets.
    assert sum(html.count("<section") for html in laid) == 9
    assert (tmp_path / "rule-sheets.pdf").stat().st_size < 200_000
    assert "Table 60" in texts(tmp_path / "score-cards.pdf")[-1]


def test_the_same_plan_gives_the_same_file(tmp_path):
    first, second = (write(tmp_path / name, planned(6), "tickets").files[0].path for name in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_names_stay_text(tmp_path):
    names = ["<img src=logo.png>", "{{ 7 * 7 }}", "%(name)s", "O’Neil & <b>", r"\1 (x", "Griffin Duffle"]
    write(tmp_path, planned(names), "tickets", forms=("pdf", "html"))
    text = texts(tmp_path / "tickets.pdf")[0]
    assert [name for name in names if name not in text] == []
    html = (tmp_path / "tickets.html").read_text("utf-8")
    assert "<img" not in html
    assert "<bdi>&lt;img src=logo.png&gt;</bdi>" in html


def test_a_name_that_no_font_has_leaves_a_line_and_a_warning(tmp_path):
    state = planned([f"Zed {NO_GLYPH}", "Ελένη", "محمد", "שרה", "प्रिया", "Nguyễn"])
    [warning] = notes(write(tmp_path, state, "tickets"))
    assert f"Zed {NO_GLYPH} (1), so there is a line" in warning
    assert "Install a font" in warning
    text = texts(tmp_path / "tickets.pdf")[0]
    assert "Zed" not in text
    assert "Ελένη" in text


def test_other_text_that_no_font_has_is_no_box_either(tmp_path):
    [warning] = notes(write(tmp_path, planned(6, title=f"Fun {NO_GLYPH}"), "rule-sheets"))
    assert NO_GLYPH in warning
    assert "Fun _" in texts(tmp_path / "rule-sheets.pdf")[0]


def test_chinese_names_use_a_font_of_the_system(tmp_path):
    if load_weasyprint().unprintable("王"):
        needs("a font for Chinese")
    assert write(tmp_path, planned(["王小明", *"BCDEF"]), "tickets").warnings == ()
    assert "王小明" in texts(tmp_path / "tickets.pdf")[0]


def test_html_says_which_names_need_the_browsers_fonts(tmp_path):
    [warning] = notes(write(tmp_path, planned(["王小明", *"BCDEF"]), "tickets", forms=["html"]))
    assert "王小明 (1)" in warning
    assert "Noto Sans CJK" in warning


def test_a_user_can_override_a_template_and_add_styles(tmp_path):
    own(tmp_path, "print/table-sign.html", '<h1>Desk</h1>{{ stamp("number") }}')
    write(tmp_path, own(tmp_path, "styles/custom.css", "h1 { font-size: 50pt }"), "table-signs")
    first, second = pages(tmp_path / "table-signs.pdf")
    assert (first.text, second.text) == ("Desk 1", "Desk 2")
    assert first.letters[0][2] == pytest.approx(50, abs=0.1)


@pytest.mark.parametrize(
    "mistake",
    ["{% if %}", "{{ no_such_value }}", "{{ 1 / 0 }}", "{{ page.__class__.__mro__ }}", "{% include 'x' %}"],
)
def test_a_broken_template_gets_its_file_and_line(tmp_path, mistake):
    with pytest.raises(InputError, match=r"tickets\.html, line 2: This template does not work"):
        write(tmp_path, own(tmp_path, "print/tickets.html", f"Hello\n{mistake}"), "table-signs", "tickets")
    assert list(tmp_path.glob("*.pdf")) == []


def test_a_page_cannot_load_a_file(tmp_path):
    (tmp_path / "private.css").write_text("p::after { content: 'LEAK' }")
    link = f'<link rel="stylesheet" href="{(tmp_path / "private.css").as_uri()}"><p>Hello</p>'
    [warning] = notes(write(tmp_path, own(tmp_path, "print/tickets.html", link), "tickets"))
    assert "private.css" in warning or "may not load files" in warning
    assert texts(tmp_path / "tickets.pdf")[0] == "Hello"


def test_a_users_spoiler_and_a_misplaced_template_are_pointed_out(tmp_path):
    own(tmp_path, "rule_sheet.html", "Hello")
    state = own(tmp_path, "print/tickets.html", "Welcome to Barnga")
    misplaced, spoiler = notes(write(tmp_path, state, "tickets", forms=["html"]))
    assert "rule-sheet.html" in misplaced
    assert "barnga" in spoiler


def test_parts_of_an_earlier_run_do_not_linger(tmp_path):
    write(tmp_path, planned(24, circuits=3), "pack", forms=["html"])
    (tmp_path / "pack.pdf").write_text("old")
    [warning] = notes(write(tmp_path, planned(24, circuits=2), "pack", forms=["html"]))
    assert sorted(path.stem for path in tmp_path.glob("*.html")) == [
        "pack",
        "pack-circuit-1",
        "pack-circuit-2",
    ]
    assert "earlier run" in warning


def test_a_page_lists_only_the_fonts_that_it_uses(tmp_path):
    if load_weasyprint().unprintable("王"):
        needs("a font for Chinese")
    if not shutil.which("pdffonts"):
        needs("Poppler")
    write(tmp_path, planned(6, languages=("en", "zh"), sheets="per-table"), "rule-sheets")
    english, chinese = (
        subprocess.check_output(["pdffonts", "-f", page, "-l", page, tmp_path / "rule-sheets.pdf"], text=True)
        for page in "12"
    )
    assert {"FiraGO" in line for line in english.splitlines()[2:]} == {True}
    assert {"FiraGO" in line for line in chinese.splitlines()[2:]} == {True, False}


@pytest.mark.parametrize("tagged", [False, True])
def test_a_logo_as_a_data_address_is_printed(tmp_path, tagged):
    logo = BytesIO()
    Image.new("RGB", (1, 1)).save(logo, "PNG")
    source = f"data:image/png;base64,{b64encode(logo.getvalue()).decode()}"
    state = own(tmp_path, "print/tickets.html", f'<img alt="Logo" style="width: 100%" src="{source}">')
    assert write(tmp_path, state, "tickets", tagged=tagged).warnings == ()
    assert pages(tmp_path / "tickets.pdf")[0].ink > 0.4


def test_progress_only_goes_forward(tmp_path):
    shares = []
    write(tmp_path, planned(6), "tickets", "table-signs", progress=lambda name, share: shares.append(share))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
