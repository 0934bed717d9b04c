import errno
import os
from pathlib import Path

import pytest

from facilitator.errors import OutputError
from facilitator.saving import save_files


@pytest.fixture
def files(tmp_path):
    for name in "ac":
        (tmp_path / name).write_bytes(b"old")
    return {tmp_path / name: b"new" for name in "abc"}


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_all_files_are_replaced_and_nothing_else_is_left(tmp_path, files):
    save_files(files)
    assert held(tmp_path) == dict.fromkeys("abc", b"new")


@pytest.mark.parametrize("refused", ["c", ".c."], ids=["moving the old one aside", "placing the new one"])
def test_a_locked_file_changes_nothing(tmp_path, files, monkeypatch, refused):
    replace = Path.replace

    def locked(source, target):
        if source.name.startswith(refused) and source.suffix != ".old":
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(OutputError, match="c: This file is locked"):
        save_files(files)
    assert held(tmp_path) == dict.fromkeys("ac", b"old")


def test_a_full_disk_changes_nothing(tmp_path, files, monkeypatch):
    room = [True]

    def fill(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(OutputError, match="The disk is full"):
        save_files(files)
    assert held(tmp_path) == dict.fromkeys("ac", b"old")


def test_a_folder_is_never_replaced(tmp_path, files):
    (tmp_path / "b").mkdir()
    with pytest.raises(OutputError, match="A folder has the name"):
        save_files(files)
    assert (tmp_path / "a").read_bytes() == b"old"
