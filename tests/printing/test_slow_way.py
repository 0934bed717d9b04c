"""Printing where WeasyPrint's internals are not as we know them."""

import ast
import subprocess
import sys
from collections import Counter

import pytest

from facilitator.messages.pdf import NamesWithoutFont, SlowerWay
from tests.printing.paper import metadata, pages, texts, write
from tests.support import ROOT, planned

PUBLIC = {
    "weasyprint": {"CSS", "HTML"},
    "weasyprint.text.fonts": {"FontConfiguration"},
    "weasyprint.urls": {"URLFetcher", "URLFetcherResponse"},
}
NAMES = ["Maximiliane Hohenzollern-Sigmaringen von und zu Liechtenstein", "W" * 60, "Zed \U0010fffd", *"ABC"]


def letters(path):
    """By page, in no order: stamps are drawn after the rest in one way, and in their place in the other."""
    return [Counter(text.replace(" ", "").replace("_", "")) for text in texts(path)]


def test_only_three_modules_use_the_internals():
    users = set()
    for path in (ROOT / "facilitator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.ImportFrom(module=str(module), names=names) if module.startswith("weasyprint"):
                    inner = not {alias.name for alias in names} <= PUBLIC.get(module, set())
                case ast.Import(names=names):
                    inner = any(alias.name.startswith("weasyprint") for alias in names)
                case _:
                    inner = isinstance(node, ast.Attribute) and node.attr == "_page_box"
            if inner:
                users.add(path.relative_to(ROOT / "facilitator/printing").as_posix())
    assert users == {"pdf/stamps.py", "pdf/shared_pages.py", "pdf/shortcuts.py"}


def without_a_function(monkeypatch):
    monkeypatch.delattr("weasyprint.draw.text.draw_text")
    for module in ("stamps", "shared_pages"):
        monkeypatch.delitem(sys.modules, f"facilitator.printing.pdf.{module}")


def with_a_changed_method(monkeypatch):
    """As if it had gained an argument that WeasyPrint's own calls pass."""
    from weasyprint.pdf.stream import Stream

    clone = Stream.clone
    monkeypatch.setattr(
        Stream, "clone", lambda self, *, resources, **more: clone(self, resources=resources, **more)
    )


def with_a_renamed_attribute(monkeypatch):
    from weasyprint import Page

    def page_box(page):
        if not sys._getframe(1).f_globals["__name__"].startswith("weasyprint"):
            raise AttributeError("_page_box")
        return page.renamed

    monkeypatch.setattr(
        Page, "_page_box", property(page_box, lambda page, box: setattr(page, "renamed", box)), raising=False
    )


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("usual")
    write(folder, planned(NAMES), "tickets", "table-signs")
    return folder


@pytest.mark.parametrize("change", [without_a_function, with_a_changed_method, with_a_renamed_attribute])
def test_without_an_internal_the_text_is_the_same_and_stays_on_its_page(tmp_path, usual, monkeypatch, change):
    change(monkeypatch)
    written = write(tmp_path, planned(NAMES), "tickets", "table-signs")
    assert [type(warning) for warning in written.warnings] == [SlowerWay, NamesWithoutFont]
    for file in written.files:
        assert letters(file.path) == letters(usual / file.path.name)
        assert metadata(file.path) == metadata(usual / file.path.name)
        assert min(min(page.inked) for page in pages(file.path)) > 14


@pytest.mark.sweep
def test_every_document_has_the_same_text_by_the_slow_way(tmp_path, monkeypatch):
    documents = ("kit", "pack", "guide", "reflection", "debrief", "reveal")
    fast = write(tmp_path / "fast", planned(8), *documents)
    without_a_function(monkeypatch)
    for usual, slow in zip(fast.files, write(tmp_path, planned(8), *documents).files, strict=True):
        assert letters(slow.path) == letters(usual.path), slow.path.name
        assert metadata(slow.path) == metadata(usual.path)


def test_the_systems_harfbuzz_subset_is_not_needed():
    script = """
import cffi
dlopen = cffi.FFI.dlopen
cffi.FFI.dlopen = lambda ffi, name, *flags: dlopen(ffi, name.replace("subset", "absent"), *flags)
import facilitator.printing.pdf.renderer, weasyprint.text.ffi
assert weasyprint.text.ffi.harfbuzz_subset is None
"""
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True)
