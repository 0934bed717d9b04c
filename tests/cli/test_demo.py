import pytest

from facilitator.printing.registry import KINDS
from tests.printing.paper import needs_pdfs, whole_text


@needs_pdfs
def test_the_demo_writes_every_document(cli):
    assert "simulated" in cli.ok("demo")
    out = cli.folder / "output" / "demo"
    documents = {path.stem.rstrip("-0123456789") for path in out.glob("*.pdf")}
    assert documents == {name for name, kind in KINDS.items() if kind.pages}
    assert (out / "rule-text" / "table-1.txt").is_file()
    report = whole_text(out / "report.pdf")
    assert "simulated" in report
    assert "Quick Tricks (simulated) · Barnga" in report, "a simulated session has no day of play"
    assert [path.name for path in cli.folder.iterdir()] == ["output"]


@pytest.mark.sweep
@needs_pdfs
def test_the_demo_gives_the_same_session_twice(cli):
    report = cli.folder / "output" / "demo" / "report.pdf"
    cli.ok("demo")
    first = whole_text(report)
    cli.ok("demo")
    assert whole_text(report) == first
