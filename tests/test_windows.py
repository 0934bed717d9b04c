"""What Windows does differently. The program runs as a user starts it, in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from threading import Timer
from urllib.parse import urlsplit

import pytest

from facilitator.errors import OutputError
from facilitator.saving import discard, save_files, together
from facilitator.wording.commands import quoted
from facilitator.workshop import Workshop
from tests.web.live import ask

only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' locks or its shell")
PROGRAM = shutil.which("facilitator", path=sysconfig.get_path("scripts"))


def run(*words, **options):
    done = subprocess.run([PROGRAM, *words], capture_output=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def playing(cli):
    cli.plan("players: [Łucja, Олена, 凛, Zoë, Ada, Bo]")
    cli.ok("start")
    return cli


def test_a_note_is_kept_as_it_was_typed(playing):
    (playing.folder / "a").touch()
    words = ["?", "*", "$$", "100%%", "%PATH%", "$PATH", "~", "[a]", "Олена"]
    run("note", *words)
    assert Workshop(playing.folder / "plan.yaml").state().notes[0].text == " ".join(words)


@only_on_windows
def test_a_home_folder_and_a_star_still_name_files(cli):
    (cli.folder / "Class [2]").mkdir()
    (cli.folder / "Class [2]" / "names.txt").write_text("Ada\nBo\n")
    assert "Ada" in run("roster", r"~\Class [2]\*.txt", env=os.environ | {"USERPROFILE": str(cli.folder)})


@only_on_windows
def test_advice_can_be_pasted_into_the_command_prompt(playing):
    plan = playing.folder / "Année 7 (B) & co" / "Zoë's plan.yaml"
    plan.parent.mkdir()
    for name in ("plan.yaml", "plan.session"):
        shutil.copy(name, plan.with_suffix(Path(name).suffix))
    words = [PROGRAM, "score", "1", "Łucja=3", "2=?", "3=1", "-p", str(plan)]
    subprocess.run(" ".join(map(quoted, words)), shell=True, check=True, capture_output=True)
    assert Workshop(plan).state().sitting(1).scores == {1: 3, 2: None, 3: 1}


def test_redirected_names_are_utf_8(playing):
    said = run("status")
    assert all(name in said for name in ("Łucja", "Олена", "凛", "Zoë"))


@only_on_windows
def test_a_file_that_a_viewer_has_open_is_named_and_nothing_changes(tmp_path):
    save_files({tmp_path / name: b"old" for name in "abc"})
    with (tmp_path / "c").open("rb"), pytest.raises(OutputError, match="c: This file is locked"), together():
        discard(tmp_path / "a")
        save_files({tmp_path / "b": b"new", tmp_path / "d" / "e": b"new"})
        save_files({tmp_path / "c": b"new"})
    assert held(tmp_path) == dict.fromkeys("abc", b"old")


@only_on_windows
def test_a_file_that_is_open_for_a_moment_is_waited_for(tmp_path):
    save_files({tmp_path / "a": b"old"})
    Timer(0.2, (tmp_path / "a").open("rb").close).start()
    save_files({tmp_path / "a": b"new"})
    assert held(tmp_path) == {"a": b"new"}


@only_on_windows
def test_erasing_answers_names_an_export_that_is_open(playing):
    Path("slips.csv").write_text("useful\n" + "4\n" * 6)
    for line in ("answers --from slips.csv", "export"):
        playing.ok(line)
    with Path("output/plan/answers.csv").open("rb"):
        assert "answers.csv could not be removed" in playing.ok("answers --erase")


def test_replacing_a_read_only_file_leaves_nothing_behind(tmp_path):
    save_files({tmp_path / "a": b"old"})
    (tmp_path / "a").chmod(0o444)
    save_files({tmp_path / "a": b"new"})
    assert held(tmp_path) == {"a": b"new"}


def test_a_file_in_the_way_of_a_folder_is_called_that(tmp_path):
    (tmp_path / "out").touch()
    with pytest.raises(OutputError) as refusal:
        save_files({tmp_path / "out" / "deep" / "a": b""})
    assert type(refusal.value.messages[0]).__name__ == "FileInTheWay"


def test_the_next_group_can_start_while_the_pages_are_served(cli):
    cli.plan("players: 8\nanswers: true")
    cli.ok("start")
    with subprocess.Popen(
        [sys.executable, "-m", "facilitator", "serve", "--port", "0", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            console = urlsplit(json.loads(server.stdout.readline())["console"])
            assert ask(console.port, "GET", console.path)[0] == 200
            cli.ok("again")
            assert ask(console.port, "POST", console.path + "start", "absent=3")[0] == 200
        finally:
            server.kill()
    assert cli.json("status")["players"][2]["table"] is None


_CTRL_C_ON_REQUEST = """
import signal, sys, threading
from facilitator.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
press = lambda: (sys.stdin.buffer.raw.read(1), signal.raise_signal(signal.SIGINT))
threading.Thread(target=press, daemon=True).start()
main()
"""


@pytest.mark.parametrize(("command", "link"), [("serve", "console"), ("open --no-browser", "planner")])
def test_a_server_answers_and_then_stops_by_ctrl_c(playing, command, link):
    line = [sys.executable, "-c", _CTRL_C_ON_REQUEST, *command.split(), "--port", "0", "--json"]
    with subprocess.Popen(line, **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)) as server:
        try:
            address = urlsplit(json.loads(server.stdout.readline())[link])
            assert ask(address.port, "GET", address.path)[0] == 200
            _, told = server.communicate(b"x", timeout=60)
        finally:
            server.kill()
    assert (server.returncode, b"Traceback" in told) == (0, False)
