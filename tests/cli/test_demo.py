import pypdfium2

from facilitator.printing.registry import KINDS


def text_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(page.get_textpage().get_text_range() for page in pdf)


def test_the_demo_writes_every_document_and_gives_the_same_session_twice(cli):
    assert "simulated" in cli.ok("demo")
    out = cli.folder / "output" / "demo"
    assert {path.stem for path in out.glob("*.pdf")} == KINDS.keys()
    report = text_of(out / "report.pdf")
    assert "simulated" in report
    cli.ok("demo")
    assert text_of(out / "report.pdf") == report
    assert [path.name for path in cli.folder.iterdir()] == ["output"]
