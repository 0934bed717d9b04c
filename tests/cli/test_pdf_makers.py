import os
import subprocess
import sys
from contextlib import closing

import pypdfium2

from tests.printing.paper import metadata, needs_a_browser

WITHOUT_PANGO = """
import cffi
def refuse(*arguments): raise OSError("cannot load library 'pango': error 0x7e")
cffi.FFI.dlopen = refuse
from facilitator.cli import main
main()
"""


def without_pango(line, browser):
    environment = {**os.environ, "FACILITATOR_BROWSER": browser, "PYTHONUTF8": "1"}
    how = {"stderr": subprocess.STDOUT, "encoding": "utf-8", "env": environment}
    return subprocess.check_output([sys.executable, "-c", WITHOUT_PANGO, *line.split()], **how)


def test_with_neither_maker_there_is_html_and_the_loaders_own_error(cli):
    cli.plan("players: 6")
    for line in ("print --only pack", "doctor"):
        said = without_pango(line, "no-such-browser")
        assert "cannot make PDFs" in said
        assert "error 0x7e" in said
        assert "install the Pango library" in said
        assert "“no-such-browser”" in said
        assert "courtbouillon" not in said
    assert [path.name for path in (cli.folder / "output/plan").iterdir()] == ["pack.html"]


def test_doctor_names_the_browser_that_will_be_used(cli):
    said = without_pango("doctor", needs_a_browser())
    assert "can make PDFs, in the font that comes with the program" in said
    assert f"made with {needs_a_browser()}" in said
    assert "error 0x7e" in said


def test_the_options_reach_the_files(cli, pdf_maker):
    needs_a_browser()
    cli.plan("players: 6")
    assert "send each file to its own table" in cli.ok("print --only table-sheet --tagged")
    cli.ok("report --pdf-with browser --tagged")
    usual = "WeasyPrint" if pdf_maker == "WeasyPrint" else "Skia"
    for name, maker in (("table-sheet-2.pdf", usual), ("report.pdf", "Skia")):
        path = cli.folder / "output/plan" / name
        assert maker in " ".join(metadata(path))
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            assert pdf.is_tagged()
    for wrong in ("print --pdf-with word", "print --html --pdf-with browser"):
        assert cli.run(wrong).exit_code == 2


def test_debrief_takes_the_maker_that_it_is_given(cli, monkeypatch):
    monkeypatch.setenv("FACILITATOR_BROWSER", "no-such-browser")
    cli.plan("players: 6")
    assert "no-such-browser" in cli.refused("debrief --pdf-with browser")
