"""The plans in a folder."""

import os
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from facilitator.errors import InputError
from facilitator.files.editions import built_in_editions, load_edition
from facilitator.files.uploads import Upload
from facilitator.workshop.plan_edit import written_plan
from facilitator.workshop.plan_files import folder_for, keeping, name_to_keep

OPENED = "opened"
"""Begins the name of a folder for saved work whose files would have replaced others."""
_WHO = {"players", "roster", "tables"}
_BEGINS_A_PLAN = re.compile(rb"^\W{0,3}(players|roster|tables)\b", re.IGNORECASE | re.MULTILINE)


def plans_in(folder: Path) -> list[Path]:
    """By name. A plan that does not work is among them, so that it can be mended."""
    return [
        path
        for place in (folder, *sorted(folder.glob(f"{OPENED}-*/")))
        for path in _yaml(place)
        if _is_plan(path)
    ]


def editions_beside(plan: Path) -> list[str]:
    """The built-in ones, and the user's own."""
    own = []
    for path in _yaml(plan.parent):
        with suppress(InputError):
            load_edition(path.name, path.parent)
            own.append(path.name)
    return [*built_in_editions(), *own]


def path_for_new_plan(folder: Path, name: str = "") -> Path:
    """One that every system allows, and that no plan or record has."""
    words = re.sub(r"[/\\.]+", " ", name).strip() or "plan"
    stem = Path(name_to_keep(Upload(f"{words}.txt", b""), folder / OPENED / "plan", {})).stem
    paths = (folder / (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml") for number in count(1))
    endings = (".yaml", ".yml", ".session")
    return next(path for path in paths if not any(os.path.lexists(path.with_suffix(end)) for end in endings))


def keep_beside(plan: Path, upload: Upload) -> str:
    """Gives the name by which the plan can refer to it."""
    name = name_to_keep(upload, plan, {})
    with folder_for(plan), keeping({name: upload}, plan):
        return name


def wipe(folder: Path) -> None:
    """Only for a folder that holds nothing but the planner's own files."""
    for path in list(folder.glob("*")):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def _yaml(folder: Path) -> list[Path]:
    paths = (path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(filter(Path.is_file, paths), key=lambda path: path.stem.casefold())


def _is_plan(path: Path) -> bool:
    if path.stem == "plan" or path.with_suffix(".session").exists():
        return True
    try:
        return not _WHO.isdisjoint(written_plan(path).values)
    except InputError:
        with suppress(OSError), path.open("rb") as file:
            return bool(_BEGINS_A_PLAN.search(file.read(100_000)))
        return False
