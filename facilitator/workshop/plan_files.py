"""Putting a plan, and the files that were uploaded for it, on the disk without harm to any other file."""

import errno
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from facilitator.effects import note_change
from facilitator.errors import OutputError
from facilitator.files.uploads import Upload
from facilitator.messages import plan_files as m
from facilitator.saving import move
from facilitator.session.names import tidy

_HARMLESS = re.compile(r"\.(?:[ct]sv|txt|xls[xm]?|ods|docx|html?|png|jpe?g|gif|webp)", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|(?:com|lpt)\d) *(?:\.|$)", re.IGNORECASE)
_LONGEST_STEM = 50


def name_to_keep(upload: Upload, plan: Path, others: Mapping[str, Upload]) -> str:
    """A name beside the plan that every system allows, and that no file with other content has."""
    name = tidy(re.sub(r'[<>:"|?*]', "-", re.split(r"[/\\]", upload.name)[-1]))
    stem, suffix = os.path.splitext(name)  # noqa: PTH122 - the name may be empty
    if not _HARMLESS.fullmatch(suffix):
        stem, suffix = name, ".txt"
    stem = stem[:_LONGEST_STEM].strip(" .~") or "upload"
    stem = f"upload {stem}" if _WINDOWS_DEVICE.match(stem) else stem
    # Windows and macOS take names that differ only in case for the same.
    taken = {plan.name.casefold(), *(name.casefold() for name in others if others[name] != upload)}
    names = (f"{stem}{suffix}" if number == 1 else f"{stem} ({number}){suffix}" for number in count(1))
    return next(
        name
        for name in names
        if name.casefold() not in taken
        and (not os.path.lexists(plan.parent / name) or _holds(plan.parent / name, upload.content))
    )


@contextmanager
def folder_for(plan: Path) -> Iterator[None]:
    """Make the plan's folder, through which its roster is found, and take it back if no plan comes of it."""
    missing = [folder for folder in plan.parents if not os.path.lexists(folder)]
    try:
        with _explained(plan):
            plan.parent.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        with suppress(OSError):  # A folder that holds the plan stays.
            for folder in missing:
                folder.rmdir()


@contextmanager
def keeping(uploads: Mapping[str, Upload], plan: Path) -> Iterator[None]:
    """Save the uploads beside the plan, and take them back unless the block saves the plan too."""
    kept = []
    try:
        with _explained(plan):
            for name, upload in uploads.items():
                if not _holds(plan.parent / name, upload.content):
                    create(plan.parent / name, upload.content)
                    kept.append(plan.parent / name)
            yield
    except BaseException:
        for path in kept:
            with suppress(OSError):
                path.unlink()
        raise
    note_change()


def create(path: Path, content: bytes) -> None:
    """Raises FileExistsError rather than write over a file."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink()
        raise


@contextmanager
def replacing(path: Path, content: bytes) -> Iterator[None]:
    """After the block, swap the content in with one rename: a reader finds the old plan or the new."""
    real = path.resolve()  # A link stays a link.
    if not os.access(real, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    staged = real.with_name(f".plan-{secrets.token_hex(4)}.new")
    create(staged, content)
    try:
        with suppress(OSError):  # A memory stick has no modes.
            shutil.copymode(real, staged)
        yield
        move(staged, real)
    finally:
        staged.unlink(missing_ok=True)


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


@contextmanager
def _explained(plan: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise OutputError(m.PlanLocked(), place=str(plan)) from error
    except OSError as error:
        raise OutputError(m.PlanNotSaved(error.strerror or str(error)), place=str(plan)) from error
