import sys
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from facilitator.printing import write as writing
from facilitator.printing.document import Document
from facilitator.printing.documents import table_signs
from facilitator.printing.registry import KINDS, Kind
from tests.printing.paper import needs_pdfs, write
from tests.support import planned


@pytest.fixture
def register(monkeypatch):
    def add(build, **kind):
        monkeypatch.setitem(KINDS, "memo", Kind("a memo", **kind))
        monkeypatch.setitem(sys.modules, "facilitator.printing.documents.memo", SimpleNamespace(build=build))

    return add


def for_each_table(job):
    return Document("", files={f"memo/table-{table.number}.txt": b"\xff" for table in job.setup.tables})


def test_plain_files_need_no_pdf_maker(tmp_path, register, monkeypatch):
    register(for_each_table, pages=False)
    monkeypatch.setattr(writing, "first_that_works", pytest.fail)
    written = write(tmp_path, planned(8), "memo")
    assert [file.path.read_bytes() for file in written.files] == [b"\xff", b"\xff"]
    assert written.warnings == ()


def test_plain_files_of_an_earlier_run_go_and_a_users_own_stay(tmp_path, register):
    register(for_each_table, pages=False, parts=("memo/table-{number}.txt",))
    write(tmp_path, planned(12), "memo")
    (tmp_path / "memo/table-3 copy.txt").touch()
    write(tmp_path, planned(8), "memo")
    left = sorted(path.stem for path in (tmp_path / "memo").iterdir())
    assert left == ["table-1", "table-2", "table-3 copy"]


@needs_pdfs
def test_a_document_can_have_pages_and_files_and_be_given_facts(tmp_path, register):
    @dataclass
    class Greeting:
        text: bytes

    def build(job):
        assert job.fact(int) is None
        files = {"memo.docx": job.fact(Greeting).text}
        return Document("", table_signs.build(job).pieces, files=files, about={"memo.docx": "to edit"})

    register(build)
    pdf, docx = write(tmp_path, planned(8), "memo", facts=["other", Greeting(b"Hello")]).files
    assert (pdf.path.name, pdf.pages, pdf.summary) == ("memo.pdf", 2, "a memo")
    assert (docx.path.read_bytes(), docx.summary) == (b"Hello", "to edit")
