"""Writing files so that each appears whole, and a set of them together, or not at all."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from itertools import count, takewhile
from pathlib import Path

from facilitator.effects import note_change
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

_serials = count()
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5) if sys.platform == "win32" else ()


def move(source: Path, target: Path) -> None:
    """Windows refuses while either is open, if only for a moment in a virus scanner or a page of ours."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


class _Batch:
    """What has been done to the disk so far, and can still be taken back."""

    def __init__(self) -> None:
        self.taking_back: list[Callable[[], object]] = []
        self.old_files: list[Path] = []

    def make_folder(self, folder: Path) -> None:
        missing = list(takewhile(lambda path: not path.exists(), (folder, *folder.parents)))
        self.taking_back += [path.rmdir for path in reversed(missing)]
        folder.mkdir(parents=True, exist_ok=True)

    def set_aside(self, path: Path) -> None:
        old = _beside(path, "old")
        self.taking_back.append(partial(move, old, path))
        self.old_files.append(old)
        with suppress(FileNotFoundError):
            move(path, old)


_batch: ContextVar[_Batch | None] = ContextVar("batch", default=None)


@contextmanager
def together() -> Iterator[_Batch]:
    """If the block fails, every file that was saved or discarded in it is as it was before."""
    if outer := _batch.get():
        yield outer
        return
    batch = _Batch()
    token = _batch.set(batch)
    try:
        yield batch
    except BaseException:
        for step in reversed(batch.taking_back):
            with suppress(OSError):
                step()
        raise
    finally:
        _batch.reset(token)
    if batch.old_files:
        note_change()
    for old in batch.old_files:
        with suppress(OSError):
            if sys.platform == "win32" and not old.is_symlink():
                old.chmod(stat.S_IWRITE)  # Windows moves a read-only file, but will not remove it.
            old.unlink()


def save_files(files: Mapping[Path, bytes]) -> None:
    """Write all of these files, making their folders. On a refusal, the old ones are all as they were."""
    staged = {path: _beside(path, "new") for path in files}
    with together() as batch:
        for path, new in staged.items():
            with _explained(path, FolderClosed()):
                if path.is_dir():
                    raise IsADirectoryError
                batch.make_folder(path.parent)
                batch.taking_back.append(new.unlink)
                _write_through(new, files[path])
        # The old files step aside first, since that is the step that a viewer's lock refuses.
        for path in files:
            with _explained(path, FileLocked()):
                batch.set_aside(path)
        for path, new in staged.items():
            with _explained(path, FileLocked()):
                batch.taking_back.append(path.unlink)
                move(new, path)


def discard(path: Path) -> None:
    """Remove a file if that can be done."""
    with together() as batch, suppress(OSError):
        if not path.is_dir():
            batch.set_aside(path)


def _beside(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}-{next(_serials)}.{role}")


def _write_through(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _explained(path: Path, forbidden: Message) -> Iterator[None]:
    """`forbidden` is what it means at this step if the system denies it."""
    try:
        yield
    except OSError as error:
        raise OutputError(_fault(error, forbidden), place=str(path)) from error


def _fault(error: OSError, forbidden: Message) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return NoSpace()
    if isinstance(error, IsADirectoryError):
        return FolderInTheWay()
    if isinstance(error, FileExistsError | NotADirectoryError):
        return FileInTheWay()
    if isinstance(error, PermissionError) or error.errno in (errno.EROFS, errno.EBUSY):
        return forbidden
    return NotWritten(error.strerror or str(error))
