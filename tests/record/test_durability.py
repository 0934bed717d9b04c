import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.crash import kill_writers
from facilitator import FacilitatorError
from facilitator.session.actions.disputes import note
from facilitator.workshop import Workshop
from tests.support import needs


def test_twelve_scores_at_once_all_land(cli):
    cli.plan("players: 48")
    cli.ok("start")
    lines = [[str(table), *(f"{4 * table - at}={table}" for at in range(4))] for table in range(1, 13)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    running = [
        subprocess.Popen([sys.executable, "-m", "facilitator", "score", *line], **quiet) for line in lines
    ]
    assert [process.wait() for process in running] == [0] * 12
    assert [set(table["scores"].values()) for table in cli.json("status")["tables"]] == [
        {n} for n in range(1, 13)
    ]
    assert len(cli.json("log")["events"]) == 13


def test_a_killed_writer_loses_nothing_that_it_acknowledged(tmp_path):
    tally = kill_writers(tmp_path, 6)
    assert tally.acknowledged
    assert tally.lost == 0


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


DAMAGE = {
    "overwritten": lambda path: path.write_bytes(b"not a record " * 500),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "a changed digit": lambda path: path.write_bytes(path.read_bytes().replace(b'"1":9', b'"1":8')),
    "a lost row": lambda path: sql(path, "DELETE FROM events WHERE number = 2"),
    "another program's": lambda path: sql(path, "PRAGMA application_id = 7"),
    "newer": lambda path: sql(path, "PRAGMA user_version = 3"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_record_that_cannot_be_read_points_to_the_backup_and_is_never_overwritten(cli, kind):
    cli.plan("players: 8")
    cli.ok("start")
    cli.score_round()
    cli.ok("rotate")
    before = cli.json("status")
    record, backup = cli.folder / "plan.session", cli.folder / "plan.backups" / "0001-round-2.session"
    DAMAGE[kind](record)
    damaged = record.read_bytes()
    for line in ("status", "start", "note hello", "undo", "again", "print --only tickets"):
        message = cli.refused(line)
        assert ("newer version" if kind == "newer" else "damaged") in message
        assert backup.name in message
    assert record.read_bytes() == damaged
    shutil.copy(backup, record)
    assert cli.json("status") == before


def test_a_backup_that_cannot_be_made_does_not_stop_the_rotation(cli):
    cli.plan("players: 8\nmovement: mix")
    (cli.folder / "plan.backups").write_text("in the way")
    cli.ok("start")
    assert "has no backup" in cli.ok("rotate")
    assert cli.json("status")["round"] == 2


def test_the_last_groups_backups_are_not_offered_for_the_next_groups_record(cli):
    cli.plan("players: 8\nmovement: mix")
    for line in ("start", "rotate", "again", "start"):
        cli.ok(line)
    (cli.folder / "plan.session").write_bytes(b"junk" * 500)
    assert "no backup yet" in cli.refused("status")
    assert len(list(cli.folder.glob("plan-*.backups/*.session"))) == 1


def test_threads_that_share_a_commit_each_get_their_own_answer(cli):
    cli.plan("players: 8")
    cli.ok("start")
    shop = Workshop(cli.folder / "plan.yaml")

    def write(number):
        def decide(state):
            if number % 7 == 0:
                raise ZeroDivisionError
            return note(state, f"Note {number}", table=9 if number % 5 == 0 else 1)

        try:
            return shop.change(decide).event.text
        except (FacilitatorError, ZeroDivisionError) as error:
            return type(error).__name__

    with ThreadPoolExecutor(16) as threads:
        answers = list(threads.map(write, range(1, 101)))
    expected = [f"Note {n}" if n % 5 else "InputError" for n in range(1, 101)]
    expected[6::7] = ["ZeroDivisionError"] * 14
    assert answers == expected
    kept = [noted.text for noted in Workshop(shop.plan_path).state().notes]
    assert sorted(kept) == sorted(answer for answer in answers if answer.startswith("Note"))


@pytest.mark.parametrize("first", ["check", "print --only tickets --html"])
def test_a_start_after_the_record_was_deleted_is_fresh_and_keeps_the_old_backups(cli, first):
    cli.plan("players: 8")
    for line in ("start", "rotate --force"):
        cli.ok(line)
    (cli.folder / "plan.session").unlink()
    cli.ok(first)
    said = cli.ok("start")
    (old,) = cli.folder.glob("plan*.backups/*.session")
    assert old.parent.name != "plan.backups"
    assert str(old.relative_to(cli.folder)) in said
    assert cli.json("status")["round"] == 1
    cli.ok("rotate --force")
    for line in ("undo", "undo"):
        cli.ok(line)
    assert "earlier session" not in cli.ok("start")
    shutil.copy(old, cli.folder / "plan.session")
    assert cli.json("status")["round"] == 2


def traced(line, *options):
    """The exit code of a command, and its calls that remove, rename or sync."""
    if (
        not shutil.which("strace")
        or subprocess.run(["strace", "-o", "trace", "true"], check=False).returncode
    ):
        needs("strace")
    strace = ["strace", "-yo", "trace", "-e", "trace=/^(f.*sync|unlink|rename)", *options]
    done = subprocess.run([*strace, sys.executable, "-m", "facilitator", *line.split()], check=False)
    return done.returncode, Path("trace").read_text()


def test_a_commit_and_its_backup_are_synced_with_their_folders(cli):
    cli.plan("players: 8\nmovement: mix")
    cli.ok("start")
    _, calls = traced("rotate")
    folder = re.escape(str(cli.folder.resolve()))
    assert re.search(rf"unlink.*plan.session-journal.*\n.*sync\(\d+<{folder}>", calls)
    assert re.search(rf"rename.*0001-round-2.*\n(unlink.*\n)?.*sync\(\d+<{folder}/plan.backups>", calls)


def test_a_drive_that_cannot_sync_a_folder_does_not_disown_a_change(cli):
    cli.plan("players: 8")
    cli.ok("start")
    code, calls = traced("note hello", "-P", str(cli.folder.resolve()), "-e", "inject=/f.*sync:error=EINVAL")
    assert "INJECTED" in calls
    assert (code, len(cli.json("log")["events"])) == (0, 2)


def test_again_that_cannot_empty_the_record_leaves_no_copy(cli):
    cli.plan("players: 8\nmovement: mix")
    for line in ("start", "rotate"):
        cli.ok(line)
    sql(
        cli.folder / "plan.session",
        "CREATE TRIGGER no BEFORE DELETE ON events BEGIN SELECT RAISE(FAIL, 'no'); END",
    )
    before = sorted(cli.folder.rglob("*"))
    cli.refused("again")
    assert sorted(cli.folder.rglob("*")) == before
