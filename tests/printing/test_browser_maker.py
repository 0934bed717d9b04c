"""PDFs from a browser, where WeasyPrint cannot load."""

import os
import sys
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from pypdfium2 import PdfDocument

from facilitator.errors import InputError, OutputError
from facilitator.messages import pdf as m
from facilitator.messages.documents import PageRunsOver
from facilitator.printing.pdf import browser, devtools, loading
from facilitator.printing.pdf.browser_places import browsers
from facilitator.session.planning.languages import LANGUAGES
from tests.debrief.small_session import played
from tests.printing.paper import needs_a_browser, texts, write
from tests.support import planned

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="the stand-in for a browser is a shell script"
)


@pytest.fixture
def no_weasyprint(monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.delitem(sys.modules, "facilitator.printing.pdf.renderer", raising=False)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def install(script):
        program = tmp_path / "my browser"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("FACILITATOR_BROWSER", f'"{program}"')

    return install


def kinds(written):
    return [type(warning) for warning in written.warnings]


def sizes(written):
    """Of each page of each file, to the nearest two millimetres."""
    by_file = {}
    for file in written.files:
        with closing(PdfDocument(file.path)) as pdf:
            by_file[file.path.name] = [[round(side / 6) for side in page.get_size()] for page in pdf]
    return by_file


def own(folder, **templates):
    (folder / "mine/print").mkdir(parents=True)
    for name, text in templates.items():
        (folder / f"mine/print/{name}.html").write_text(text)
    return planned(6, templates="mine")


@posix_only
def test_without_weasyprint_one_start_of_a_browser_makes_every_file(tmp_path, no_weasyprint, stand_in):
    stand_in(f'echo "$@" >> "{tmp_path}/starts"; exec "{needs_a_browser()}" "$@"')
    written = write(tmp_path, planned(["Ελένη", "Zed \U0010fffd", *"ABCD"]), "tickets", "rule-sheets")
    assert kinds(written) == [m.NamesWithoutFont]
    assert [file.pages for file in written.files] == [len(texts(file.path)) for file in written.files]
    assert written.files[1].pages == 6
    assert "Ελένη" in texts(tmp_path / "tickets.pdf")[0]
    [start] = (tmp_path / "starts").read_text().splitlines()
    profile = start.partition("--user-data-dir=")[2].split()[0]
    assert profile and not os.path.lexists(profile)


def test_a_page_reaches_no_server_and_one_that_runs_over_is_pointed_out(tmp_path):
    needs_a_browser()
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        logo = f'<img src="http://127.0.0.1:{server.server_port}/logo.png"><p style="height: 400mm">Hello'
        state = own(tmp_path, **{"rule-sheet": logo})
        assert kinds(write(tmp_path, state, "rule-sheets", pdf_with="browser")) == [PageRunsOver]
        # Nor without the page's own policy, which a user's copy may lack.
        (tmp_path / "mine/print/browser.html").write_text("")
        write(tmp_path, state, "rule-sheets", pdf_with="browser")
        server.shutdown()
    assert asked == []


@posix_only
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo 'Locked by your school' >&2; exit 1", m.BrowserStopped),
        ("echo 'no protocol' | tr '\\n' '\\0' >&4; sleep 60", m.BrowserStopped),
        ("sleep 60", m.BrowserTooSlow),
    ],
)
def test_a_browser_that_fails_leaves_html_and_the_reasons(
    tmp_path, no_weasyprint, stand_in, monkeypatch, script, reason
):
    monkeypatch.setattr(devtools, "PATIENCE", 1)
    stand_in(f'echo $$ > "{tmp_path}/pid"; {script}')
    written = write(tmp_path, planned(6), "tickets")
    assert [file.path.name for file in written.files] == ["tickets.html"]
    assert kinds(written) == [m.HtmlInstead, m.WeasyPrintUnusable, reason]
    assert "Locked" not in script or written.warnings[-1].error == "Locked by your school"
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_a_browser_that_fails_half_way_leaves_no_mixed_set(tmp_path, no_weasyprint, monkeypatch):
    needs_a_browser()
    make = browser.BrowserMaker._make

    def then_close(maker, job, order):
        pdf = make(maker, job, order)
        maker._browser.hang_up()
        return pdf

    monkeypatch.setattr(browser.BrowserMaker, "_make", then_close)
    written = write(tmp_path, planned(6), "tickets", "table-signs")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["table-signs.html", "tickets.html"]
    assert kinds(written)[-1] is m.BrowserStopped


def test_a_maker_that_is_asked_for_is_not_replaced(tmp_path, no_weasyprint, monkeypatch):
    monkeypatch.setenv("FACILITATOR_BROWSER", str(tmp_path / "edge.exe"))
    for maker, words in (("browser", "edge.exe”, which is no program"), ("weasyprint", "does not load")):
        with pytest.raises(OutputError, match=words):
            write(tmp_path, planned(6), "tickets", pdf_with=maker)
    with pytest.raises(InputError, match="Choose weasyprint or browser"):
        write(tmp_path, planned(6), "tickets", pdf_with="edge")
    assert list(tmp_path.iterdir()) == []


def test_edge_is_found_where_windows_keeps_it(tmp_path, monkeypatch):
    programs = [
        tmp_path / "x86/Microsoft/Edge/Application/msedge.exe",
        tmp_path / "me/Google/Chrome/Application/chrome.exe",
    ]
    for program in programs:
        program.parent.mkdir(parents=True)
        program.touch()
    folders = {
        "PROGRAMFILES(X86)": tmp_path / "x86",
        "LOCALAPPDATA": tmp_path / "me",
        "PROGRAMFILES": tmp_path,
        "PATH": tmp_path,
    }
    monkeypatch.setattr(os, "environ", {name: str(folder) for name, folder in folders.items()})
    assert browsers("win32") == list(map(str, programs))


@posix_only
def test_on_macos_a_library_of_homebrews_is_found(tmp_path, monkeypatch):
    dyld = pytest.importorskip("ctypes.macholib.dyld")
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/libpango-1.0.dylib").touch()
    monkeypatch.setattr(os, "environ", {"HOMEBREW_PREFIX": str(tmp_path)})
    loading._search_homebrew()
    assert dyld.dyld_find("libpango-1.0.dylib") == str(tmp_path / "lib/libpango-1.0.dylib")


@pytest.mark.sweep
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_tables_pages_are_as_many_and_as_large_in_every_language(tmp_path, paper, large_print):
    needs_a_browser()
    state = planned(
        8, "five-tricks", languages=tuple(LANGUAGES), sheets="per-table", paper=paper, large_print=large_print
    )
    usual, other = (
        write(tmp_path / maker, state, "pack", pdf_with=maker) for maker in ("weasyprint", "browser")
    )
    assert sizes(other) == sizes(usual)
    assert other.warnings == usual.warnings


@pytest.mark.sweep
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_document_has_the_same_pages_from_a_browser(tmp_path, code):
    needs_a_browser()
    state, documents = planned(8, languages=(code,)), ["kit", "pack", "reflection", "debrief", "reveal"]
    if code == "en":
        state, documents = played(), [*documents, "guide", "deck", "observer", "debrief-notes", "report"]
    usual, other = (
        write(tmp_path / maker, state, *documents, pdf_with=maker) for maker in ("weasyprint", "browser")
    )
    assert sizes(other) == sizes(usual)
