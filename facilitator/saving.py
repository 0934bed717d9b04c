"""Writing files so that each appears whole, and a set of them together, or not at all."""

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from facilitator.errors import OutputError
from facilitator.messages import Message
from facilitator.messages.saving import (
    FileInTheWay,
    FileLocked,
    FolderClosed,
    FolderInTheWay,
    NoSpace,
    NotWritten,
)


def save_files(files: Mapping[Path, bytes]) -> None:
    """Write all of these files, making their folders. On a refusal, the old ones are all as they were."""
    try:
        for path, content in files.items():
            with _explained(path):
                _stage(path, content)
        _put_in_place(list(files))
    finally:
        for path in files:
            with suppress(OSError):
                _beside(path, "new").unlink()


def _beside(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{role}")


def _stage(path: Path, content: bytes) -> None:
    if path.is_dir():
        raise IsADirectoryError
    path.parent.mkdir(parents=True, exist_ok=True)
    with _beside(path, "new").open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _put_in_place(paths: list[Path]) -> None:
    """The old files step aside first, since that is the step that a viewer's lock refuses."""
    aside: list[Path] = []
    placed: list[Path] = []
    try:
        for path in filter(Path.exists, paths):
            with _explained(path):
                path.replace(_beside(path, "old"))
            aside.append(path)
        for path in paths:
            with _explained(path):
                _beside(path, "new").replace(path)
            placed.append(path)
    except BaseException:
        for path in placed:
            with suppress(OSError):
                path.unlink()
        for path in aside:
            with suppress(OSError):
                _beside(path, "old").replace(path)
        raise
    for path in aside:
        with suppress(OSError):
            _beside(path, "old").unlink()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(_fault(error, path), place=str(path)) from error


def _fault(error: OSError, path: Path) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return NoSpace()
    if isinstance(error, IsADirectoryError):
        return FolderInTheWay()
    if isinstance(error, FileExistsError | NotADirectoryError):
        return FileInTheWay()
    if isinstance(error, PermissionError) or error.errno in (errno.EROFS, errno.EBUSY):
        # If the new file could be written beside it, it is the old file that is held, not the folder.
        staged = os.path.exists(_beside(path, "new"))  # noqa: PTH110 - Path.exists raises in a closed folder
        return FileLocked() if staged else FolderClosed()
    return NotWritten(error.strerror or str(error))
