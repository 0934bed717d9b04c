"""A folder of plans and records as one file, to keep or to take to another computer.

Where opening one would replace a file, all of it goes into a new folder, such as `opened-1`.
"""

import os
import re
import zlib
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from facilitator.errors import InputError
from facilitator.files.uploads import Upload
from facilitator.messages import Message
from facilitator.messages import planner as m
from facilitator.saving import save_files
from facilitator.workshop.folder import OPENED, plans_in

MOST_MEGABYTES = 100
_OURS = re.compile(
    r"""(?:(?![. ]|(?:con|prn|aux|nul|com\d|lpt\d)\ *[./])[^/\\<>:"|?*\0-\x1f]{1,150}(?:/|(?=\.\w+$))){1,5}
    \.(?:ya?ml|session|[ct]sv|txt|xls[xm]?|ods|docx|html?|css|svg|po|png|jpe?g|gif|webp)""",
    re.IGNORECASE | re.VERBOSE,
)
"""A path that stays inside the folder on every system, to a kind of file that a plan can use."""


@dataclass(frozen=True)
class Opened:
    plans: tuple[Path, ...]
    warnings: tuple[Message, ...]


def bundled(folder: Path) -> bytes:
    """A zip file, without the documents, which can be made again."""
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder)
            if path.is_file() and "output" not in name.parts[:-1] and _OURS.fullmatch(name.as_posix()):
                archive.write(path, name.as_posix())
    return content.getvalue()


def open_bundle(folder: Path, upload: Upload) -> Opened:
    """No file is replaced: where one would be, they all go into a folder of their own."""
    files, left_out = _unpacked(upload)
    places = {name.rpartition("/")[0] for name in files if name.lower().endswith((".yaml", ".yml"))}
    if not places:
        raise InputError(m.NotSavedWork(), place=upload.name)
    # Work that was opened there before, or a folder that was zipped whole, keeps its files together.
    homes = sorted(place for place in places if not place or re.fullmatch(rf"{OPENED}-\d+", place))
    plans: list[Path] = []
    for home in reversed(homes or [min(places, key=len)]):
        prefix = f"{home}/" if home else ""
        own = {name.removeprefix(prefix): files.pop(name) for name in list(files) if name.startswith(prefix)}
        target = _room_for(own, folder)
        save_files({target / name: content for name, content in own.items() if not (target / name).exists()})
        plans += [plan for plan in plans_in(folder) if plan.parent == target and plan.name in own]
    left_out += files
    return Opened(tuple(plans), (m.FilesLeftOut(tuple(left_out)),) if left_out else ())


def _unpacked(upload: Upload) -> tuple[dict[str, bytes], list[str]]:
    try:
        with ZipFile(BytesIO(upload.content)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if sum(member.file_size for member in members) > MOST_MEGABYTES * 2**20:
                raise InputError(m.SavedWorkTooLarge(MOST_MEGABYTES), place=upload.name)
            names = [member.filename for member in members]
            files = {name: archive.read(name) for name in names if _OURS.fullmatch(name)}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(m.NotSavedWork(), place=upload.name) from error
    return files, [name for name in names if name not in files]


def _room_for(files: dict[str, bytes], folder: Path) -> Path:
    def fits(place: Path) -> bool:
        there = [name for name in files if os.path.lexists(place / name)]
        return all((place / name).is_file() and (place / name).read_bytes() == files[name] for name in there)

    return next(filter(fits, (folder / f"{OPENED}-{n}" if n else folder for n in count())))
