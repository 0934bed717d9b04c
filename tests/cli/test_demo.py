from facilitator.printing.registry import KINDS
from tests.printing.paper import needs_pdfs, whole_text


@needs_pdfs
def test_the_demo_writes_every_document_and_gives_the_same_session_twice(cli):
    assert "simulated" in cli.ok("demo")
    out = cli.folder / "output" / "demo"
    documents = {path.stem.rstrip("-0123456789") for path in out.glob("*.pdf")}
    assert documents == {name for name, kind in KINDS.items() if kind.pages}
    assert (out / "rule-text" / "table-1.txt").is_file()
    report = whole_text(out / "report.pdf")
    assert "simulated" in report
    assert "Quick Tricks (simulated) · Barnga" in report, "a simulated session has no day of play"
    cli.ok("demo")
    assert whole_text(out / "report.pdf") == report
    assert [path.name for path in cli.folder.iterdir()] == ["output"]
