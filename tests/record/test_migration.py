"""From format 1 to format 2."""

import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.record.log import SideTable
from facilitator.record.store import Record
from tests.support import needs

SAMPLE = Path(__file__).parent / "format-1"
_ON_DISK = ("pwrite64", "fsync", "fdatasync", "unlink", "unlinkat", "rename", "renameat", "mkdir", "mkdirat")


@pytest.fixture
def record(cli, monkeypatch):
    shutil.copytree(SAMPLE, cli.folder, dirs_exist_ok=True)
    monkeypatch.setenv("FACILITATOR_PLAN", "sample.yaml")
    return cli.folder / "sample.session"


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        return version, connection.execute("SELECT * FROM events").fetchall()


def backups(record):
    return sorted(record.with_suffix(".backups").glob("*.session"))


def test_reading_refusing_and_doing_nothing_change_no_byte(cli, record):
    for line in ("status", "log", "report --json", "export", "answers", "answers --erase", "answers --close"):
        cli.ok(line)
    cli.refused("leave 99")
    cli.refused("answers --open first")
    assert record.read_bytes() == (SAMPLE / record.name).read_bytes()
    assert not backups(record)


def test_the_first_write_migrates_after_a_backup_and_only_the_first(cli, record):
    _, events = before = contents(record)
    cli.ok("note one")
    cli.ok("note two")
    version, migrated = contents(record)
    assert (version, migrated[:-2]) == (2, events)
    assert [(path.name, contents(path)) for path in backups(record)] == [("0001-format-1.session", before)]


def test_without_a_backup_nothing_is_migrated(cli, record):
    record.with_suffix(".backups").write_text("in the way")
    assert "could not be saved" in cli.refused("note one")
    assert record.read_bytes() == (SAMPLE / record.name).read_bytes()


def test_again_leaves_the_next_group_none_of_the_last_ones_backups(cli, record):
    _, events = contents(record)
    cli.ok("again --name Monday")
    [kept] = cli.folder.glob("*-Monday.session")
    assert contents(kept)[1] == events and contents(record)[0] == 2
    assert not backups(record)


def test_the_backup_of_a_record_that_was_only_printed_is_not_taken_for_a_strangers(cli, record):
    with closing(sqlite3.connect(record)) as connection, connection:
        connection.execute("DELETE FROM events WHERE number > 1")
    assert "backup" not in cli.ok("start --as-printed")
    assert len(backups(record)) == 1


def test_a_new_table_needs_no_new_format(cli, record):
    table = SideTable("later", "value")
    with Record(record).writing() as log:
        assert log.select(table, "SELECT * FROM later") == []
        log.write(table, "INSERT INTO later VALUES (?)", [7])
    cli.ok("again")
    [kept] = cli.folder.glob("sample-*.session")
    for path, rows in ((kept, [(7,)]), (record, [])):
        with Record(path).reading() as log:
            assert log.select(table, "SELECT * FROM later") == rows


def _note_under(*options):
    line = ["strace", "-o", "trace", *options, sys.executable, "-B", "-m", "facilitator", "note", "hello"]
    return subprocess.run(line, capture_output=True, check=False).returncode


@pytest.mark.parametrize("every", [7, pytest.param(1, marks=pytest.mark.sweep)])
def test_a_kill_at_any_write_leaves_one_whole_format_or_the_other(cli, record, every):
    before = contents(record)
    if not shutil.which("strace") or _note_under("-e", f"trace=/^({'|'.join(_ON_DISK)})$"):
        needs("strace")
    lines = Path("trace").read_text().splitlines()
    calls, seen, formats = [line.partition("(")[0] for line in lines if "(" in line], Counter(), set()
    assert len(calls) > 20
    for at, call in enumerate(calls, 1):
        seen[call] += 1
        if (len(calls) - at) % every:
            continue
        shutil.rmtree(record.with_suffix(".backups"), ignore_errors=True)
        shutil.copy(SAMPLE / record.name, record)
        assert _note_under("-e", f"inject={call}:signal=KILL:when={seen[call]}") == -9
        cli.ok("status")
        version, events = contents(record)
        assert (version, events) == before or (version, events[:-1]) == (2, before[1])
        assert [contents(path) for path in backups(record)] in (
            [[before]] if version == 2 else [[], [before]]
        )
        cli.ok("note after")
        formats.add(version)
    assert formats == {1, 2}
