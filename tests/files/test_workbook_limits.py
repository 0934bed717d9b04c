from zipfile import ZipFile

import pytest

from facilitator.errors import InputError
from facilitator.files.rosters import read_roster
from facilitator.files.text import MB
from tests.files.workbooks import ods_cell, ods_row, raw_ods, raw_xlsx, xlsx

SHARED_TEXT = '<row><c t="s"><v>0</v></c></row>'


def document(path):
    with ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")


def cut_short(path):
    path.write_bytes(xlsx(path, People=[["Ada"]]).read_bytes()[:900])


@pytest.mark.parametrize(
    ("write", "said"),
    [
        (lambda path: raw_xlsx(path, " " * 51 * MB), "50 MB"),
        (lambda path: raw_xlsx(path, '<row><c><v>1</v></c><c r="ZZ9000"><v>1</v></c></row>'), "row 9,000"),
        (lambda path: raw_xlsx(path, f'<row r="9000">{"<c/>" * 700}<c><v>1</v></c></row>'), "column 701"),
        (lambda path: raw_xlsx(path, SHARED_TEXT * 50, f"<sst><si><t>{'a' * MB}</t></si></sst>"), "far more"),
        (lambda path: raw_xlsx(path, SHARED_TEXT, '<sst uniqueCount="99999999999"/>'), "far more"),
        (lambda path: raw_ods(path, ods_row(ods_cell("a", 2000), 2000)), "row 2,000"),
        (lambda path: raw_ods(path, ods_row(ods_cell('<text:s text:c="30000000"/>'))), "far more"),
        (document, "no .xlsx or .ods"),
        (cut_short, "damaged"),
    ],
)
def test_refused_before_it_is_opened(tmp_path, write, said):
    write(tmp_path / "book")
    with pytest.raises(InputError, match=said) as refusal:
        read_roster(tmp_path / "book")
    assert refusal.value.place == str(tmp_path / "book")


def test_formatting_far_out_is_no_content(tmp_path):
    rows = (
        '<row><c t="inlineStr"><is><t>Ada</t></is></c></row><row r="1048576"><c r="XFD1048576" s="1"/></row>'
    )
    assert read_roster(raw_xlsx(tmp_path / "book", rows))[0].name == "Ada"
