"""Exit 1 means that nothing changed, whatever becomes of the output or the folder."""

import os
import shlex
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from facilitator.cli.endings import with_exit_codes
from facilitator.errors import InputError
from facilitator.messages.record import PlanIgnored
from facilitator.record import store
from facilitator.saving import save_files
from facilitator.workshop import Workshop, write

needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


def run(line, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-m", "facilitator", *shlex.split(line)], check=False, **streams)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def playing(cli):
    cli.plan("players: 8")
    cli.ok("start")
    return cli


def test_a_rotation_into_a_closed_pipe_is_done(playing):
    reader, writer = os.pipe()
    os.close(reader)
    assert run("rotate --force", stdout=writer, stderr=writer).returncode == 0
    os.close(writer)
    assert playing.json("status")["round"] == 2


@needs_full_device
@pytest.mark.parametrize(
    ("line", "code"),
    [("status", 1), ("--help", 1), ("note hello", 0), ("export", 0), ("new other.yaml --players 8", 0)],
)
def test_output_onto_a_full_disk_is_said_and_exit_1_changes_nothing(playing, line, code):
    before = contents(playing.folder)
    with Path("/dev/full").open("wb") as full:
        done = run(line, stdout=full)
    assert (done.returncode, contents(playing.folder) == before) == (code, code == 1)
    assert b"could not be written" in done.stderr and b"Traceback" not in done.stderr


def test_redirected_output_is_utf_8_whatever_the_system_speaks(playing):
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    assert "→" in run("rotate --force", env=os.environ | legacy).stdout.decode()


@pytest.mark.parametrize("line", ["print --only tickets --html", "debrief --minutes 20 --html"])
def test_no_file_is_left_when_the_record_cannot_be_written(playing, monkeypatch, line):
    (playing.folder / "out").mkdir()
    (playing.folder / "out" / "tickets.html").write_text("old")
    before = contents(playing.folder)
    # Permissions do not hold for root, as which CI may run.
    monkeypatch.setattr(
        store, "connect", lambda path: sqlite3.connect(f"file:{path}?mode=ro", uri=True, isolation_level=None)
    )
    for out in ("out", "new/deep"):
        assert "cannot be written" in playing.refused(f"{line} --out {out}")
    assert contents(playing.folder) == before


@pytest.mark.parametrize("fault", [InputError("No."), PermissionError(13, "Denied"), ZeroDivisionError()])
def test_a_command_that_fails_after_a_change_does_not_exit_1(tmp_path, fault):
    def command():
        save_files({tmp_path / "made": b""})
        raise fault

    with pytest.raises(typer.Exit) as ending:
        with_exit_codes(command, stops_by_ctrl_c=False)()
    assert ending.value.exit_code == 3


SWALLOWERS = {
    "a finaliser": "type('Doomed', (), {'__del__': lambda self: press()})()",
    "a bare except": "with contextlib.suppress(BaseException): press()",
}


@pytest.mark.parametrize("swallower", SWALLOWERS)
def test_ctrl_c_gets_out_of(cli, swallower):
    cli.plan("players: 8")
    script = f"""
import contextlib, signal, sys, time
from facilitator.cli import main
from facilitator.printing import write
signal.signal(signal.SIGINT, signal.default_int_handler)
press, build = lambda: signal.raise_signal(signal.SIGINT), write.build
def slow_build(*arguments):
    {SWALLOWERS[swallower]}
    for _ in range(500): time.sleep(0.01)
    return build(*arguments)
write.build, sys.argv[1:] = slow_build, ["print", "--only", "tickets", "--html"]
main()"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip()[-8:]) == (130, "Stopped.")
    assert [path.name for path in cli.folder.iterdir()] == ["plan.yaml"]


@pytest.mark.parametrize("rival", ["print --only table-signs --html", "start"])
def test_a_first_print_that_is_overtaken_takes_the_others_codes(cli, rival):
    cli.plan("players: 8")
    waiting = [rival]

    def meanwhile(name, share):
        while waiting:
            assert run(waiting.pop()).returncode == 0

    shop = Workshop(cli.folder / "plan.yaml")
    write.print_documents(shop, ["pack"], write.Output(html=True, progress=meanwhile))
    for page in shop.output.glob("*.html"):
        text = page.read_text(encoding="utf-8").replace(" ", "")
        assert all(table.code in text for table in shop.state().setup.tables), page


def test_a_report_says_that_it_did_without_a_broken_plan(playing):
    playing.plan("players: 8\ntitle: New\nminuts: 60")
    assert "such as a new title" in playing.ok("debrief --html")
    warnings = write.write_report(Workshop(playing.folder / "plan.yaml"), write.Output(html=True)).warnings
    assert [warning.place for warning in warnings if isinstance(warning, PlanIgnored)] == [
        f"{playing.folder / 'plan.yaml'}, line 3"
    ]


@pytest.mark.parametrize("line", ["--help", "score --help"])
def test_help_shows_no_python_types(cli, line):
    assert "<" not in cli.ok(line)
