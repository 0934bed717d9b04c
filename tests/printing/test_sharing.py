"""Printing in two processes, and in volumes."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager
from threading import Event

import pypdfium2
import pytest

from facilitator.messages.documents import PageRunsOver
from facilitator.printing.pdf import makers, second_process, sharing, volumes, weasy
from facilitator.printing.pdf.loading import load_weasyprint
from facilitator.workshop import Workshop
from facilitator.workshop.rehearsal import rehearse
from tests.printing.paper import looks, metadata, write
from tests.support import planned


def bookmarks(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [(mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]


def assert_alike(written, usual):
    assert written.warnings == usual.warnings
    for one, other in zip(written.files, usual.files, strict=True):
        assert (one.path.name, one.pages) == (other.path.name, other.pages)
        for seen in (looks, metadata, bookmarks):
            assert seen(one.path) == seen(other.path), one.path.name


@contextmanager
def with_a_second_process(monkeypatch, *, dies=False):
    """This process waits until the second has claimed something. Yields the orders that were made here."""
    here, make, take, send = [], weasy.WeasyPrintMaker._make, sharing.Queue.take, second_process.Pipe.send

    def taking_later(queue):
        assert claimed.wait(120)
        return take(queue)

    def sending(pipe, value):
        is_work = isinstance(value, tuple)
        send(pipe, "nonsense" if is_work and dies else value)
        if is_work:
            claimed.set()

    claimed = Event()
    monkeypatch.setattr(second_process, "is_possible", lambda: True)
    monkeypatch.setattr(sharing.Queue, "take", taking_later)
    monkeypatch.setattr(second_process.Pipe, "send", sending)
    monkeypatch.setattr(weasy.WeasyPrintMaker, "_make", lambda *given: here.append(given[2]) or make(*given))
    with second_process.started() as pipe:
        monkeypatch.setattr(makers, "_load", lambda *_: load_weasyprint(pipe, halving=True))
        yield here


def test_the_kit_from_two_processes_is_the_kit_from_one(tmp_path, monkeypatch):
    state = planned(["Ada", "Bé", "Cy", "Di", "Ed", "Flo"])
    usual = write(tmp_path / "one", state, "kit")
    with with_a_second_process(monkeypatch) as here:
        assert_alike(write(tmp_path, state, "kit"), usual)
    assert all(piece.layout.name != "rule-sheet" for order in here for piece in order.pieces)
    assert len(bookmarks(tmp_path / "kit.pdf")) >= 2


@pytest.mark.parametrize("dies", [False, True])
def test_its_warnings_arrive_and_if_it_dies_the_work_is_done_here(tmp_path, monkeypatch, dies):
    (own := tmp_path / "own" / "print").mkdir(parents=True)
    (own / "reflection.html").write_text('<img src="gone.png"><p style="height: 2000px">A</p><p>B</p>')
    state = planned(6, templates=str(own.parent))
    usual = write(tmp_path / "one", state, "reflection")
    assert PageRunsOver("reflection") in usual.warnings
    assert len(usual.warnings) == 2
    with with_a_second_process(monkeypatch, dies=dies) as here:
        assert_alike(write(tmp_path, state, "reflection"), usual)
    assert len(here) == dies


@pytest.mark.parametrize(
    "change", [("platform", "emscripten"), ("executable", "Planner.exe"), ("executable", "")]
)
def test_there_is_none_where_python_cannot_be_started(monkeypatch, change):
    with monkeypatch.context() as patch:
        patch.setattr(sys, *change)
        with second_process.started() as pipe:
            assert pipe is None


def test_volumes_bind_into_the_same_files_and_circuits_reuse_them(tmp_path, monkeypatch):
    (tmp_path / "plan.yaml").write_text("players: 24\ncircuits: 2\ntitle: Odd (1 0 R) \\ title\n")
    rehearse(shop := Workshop(tmp_path / "plan.yaml"), 2)
    usual = write(tmp_path / "whole", shop.state(), "debrief")
    made, make = [], weasy.WeasyPrintMaker._make
    monkeypatch.setattr(weasy.WeasyPrintMaker, "_make", lambda *given: made.append(given[2]) or make(*given))
    monkeypatch.setattr(second_process, "is_possible", lambda: False)
    monkeypatch.setattr(volumes, "MOST_LAYOUTS", 2)
    assert_alike(write(tmp_path, shop.state(), "debrief"), usual)
    assert len(made) > len(usual.files) == 3
    assert sum(len(order.pieces) for order in made) <= usual.files[0].pages


def test_a_script_without_a_main_guard_runs_once_and_leaves_nothing_behind(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    (tmp_path / "plan.yaml").write_text("players: 6\n")
    (tmp_path / "script.py").write_text(
        "from facilitator import Session\nprint('ran')\nSession('plan.yaml').write('kit')\n"
    )
    how = {
        "cwd": tmp_path,
        "env": os.environ | {"TMPDIR": str(temporary)},
        "capture_output": True,
        "text": True,
    }
    ran = subprocess.run([sys.executable, "script.py"], check=True, **how)
    assert (ran.stdout, ran.stderr) == ("ran\n", "")
    assert looks(tmp_path / "output" / "plan" / "kit.pdf")
    subprocess.run([sys.executable, "-m", "facilitator", "print", "--only", "tickets"], check=True, **how)
    assert not list(temporary.iterdir())


@pytest.mark.parametrize(
    ("changes", "shared"),
    [({}, True), ({"players": [*"ABCDE", "さくら"]}, False), ({"facilitator_language": "zh"}, False)],
)
def test_large_fonts_are_loaded_by_one_process_only(tmp_path, monkeypatch, changes, shared):
    def stop(running, documents):
        raise LookupError(bool(documents))

    monkeypatch.setattr(makers, "_load", stop)
    with pytest.raises(LookupError, match=str(shared)):
        write(tmp_path, planned(**changes), "kit")
