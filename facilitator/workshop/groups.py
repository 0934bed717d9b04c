"""One plan, run with one group after another. Each has a record and a folder of documents of its own.

The next group writes to the plan's own folder again. Copies of the last group's documents stay there until
it does, for scripts that look for them, except of the summary, answers.csv, and slides and notes that may
show the last group's answers. Documents that were written with `--out` stay where they are.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from facilitator.errors import FacilitatorError, OutputError
from facilitator.messages import Message
from facilitator.messages.answers import DocumentsNotKept, SlidesPutAway
from facilitator.saving import save_files
from facilitator.session.names import clean_name
from facilitator.workshop.session import Workshop

_COPIED = re.compile(
    r"(report|reveal|debrief(-[\w-]+)?)\.(pdf|html)|(scores|moves|disputes)\.csv|session\.json"
)
"""Scripts may look for these in the plan's folder after `again`, so they also stay there."""
_MOVED = re.compile(r"summary\.(pdf|html|docx)|(answers|tricks)\.csv")
_SHOWING_ANSWERS = re.compile(r"(reveal|debrief-notes)\.(pdf|html)")
"""Where a group has answered, these must not be left for the next one to be shown."""
_LABEL_LETTERS = 30


@dataclass(frozen=True)
class PutAway:
    record: Path
    name: str
    documents: Path | None
    """Their folder, if the group had any."""
    warnings: tuple[Message, ...] = ()


def put_away(shop: Workshop, name: str = "") -> PutAway:
    name = clean_name(name) or name_of(shop)
    label = "-".join(re.findall(r"[^\W_]+", name))[:_LABEL_LETTERS].strip("-")
    number = 1 + max((_number(group) for group in put_away_groups(shop)), default=0)
    present, earlier = _documents(shop.output), json.loads(shop.setting("earlier-documents") or "{}")
    own = [file for file, stamp in present.items() if earlier.get(file) != stamp]
    slides = list(filter(_SHOWING_ANSWERS.fullmatch, own)) if shop.box().slips else []
    kept = shop.again(
        label, kept={"name": name, "group": str(number)}, fresh={"earlier-documents": json.dumps(present)}
    )
    folder = Workshop(kept).output
    try:
        save_files({folder / file: (shop.output / file).read_bytes() for file in own})
        for file in (*filter(_MOVED.fullmatch, own), *slides):
            (shop.output / file).unlink()
    except (OSError, OutputError):
        return PutAway(kept, name, None, (DocumentsNotKept(str(shop.output)),))
    return PutAway(kept, name, folder if own else None, (SlidesPutAway(),) if slides else ())


def _documents(folder: Path) -> dict[str, int]:
    """Those that are about one group, each with the moment when it was written."""
    with suppress(OSError):
        return {
            path.name: path.stat().st_mtime_ns
            for path in sorted(folder.iterdir())
            if path.is_file() and (_COPIED.fullmatch(path.name) or _MOVED.fullmatch(path.name))
        }
    return {}


def groups_of(shop: Workshop) -> list[Workshop]:
    """Oldest first, and with the present one if it has play or answers."""
    return [*put_away_groups(shop), *([shop] if shop.has_group() else [])]


def put_away_groups(shop: Workshop) -> list[Workshop]:
    """Oldest first."""
    named = re.compile(
        rf"{re.escape(shop.record.path.stem)}-(\d{{4}}-\d\d-\d\d)(?:-(\d{{1,4}})|-.+)?\.session"
    )
    groups = {
        Workshop(path): parts
        for path in shop.folder.glob("*.session")
        # One with a plan beside it, and no number from us, is another plan with a date in its name.
        if (parts := named.fullmatch(path.name))
        and (not path.with_suffix(".yaml").exists() or _number(Workshop(path)))
    }
    return sorted(groups, key=lambda group: (groups[group][1], _number(group), int(groups[group][2] or 0)))


def name_of(shop: Workshop) -> str:
    return shop.setting("name") or ""


def name_group(shop: Workshop, name: str) -> None:
    """The last of several groups is never put away, and needs a name in the comparison too."""
    if shop.has_group() and (name := clean_name(name)) != name_of(shop):
        shop.update_setting("name", lambda _: name)


def _number(group: Workshop) -> int:
    """Its place among the plan's groups, or 0 where the record does not say or cannot be read."""
    with suppress(FacilitatorError):
        return int(group.setting("group") or 0)
    return 0
