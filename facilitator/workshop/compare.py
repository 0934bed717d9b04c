"""Several groups' records, side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial
from math import inf
from pathlib import Path

from facilitator.errors import InputError, SessionError
from facilitator.messages import Message
from facilitator.messages import summary as m
from facilitator.printing.documents.compare import Compared
from facilitator.printing.write import Written
from facilitator.report.group import Group, group_of
from facilitator.report.summary import day_of_play
from facilitator.session.history.events import Imported, Started
from facilitator.wording.messages.summary import group_name
from facilitator.wording.voice import ENGLISH_VOICE, Voice
from facilitator.workshop.answers import cautions, tallies
from facilitator.workshop.groups import groups_of, name_of, put_away_groups
from facilitator.workshop.screens.story import story_of
from facilitator.workshop.session import Workshop
from facilitator.workshop.write import Output, for_readers, noting, write_pages


@dataclass(frozen=True)
class GroupsRead:
    groups_in: Callable[[Voice], tuple[Group, ...]]
    """Oldest first, each under a name of its own, and without players' names."""
    warnings: tuple[Message, ...]
    folders: tuple[Path, ...]
    """Those of the groups' plans."""

    def as_json(self) -> dict[str, object]:
        return {"sessions": [group.as_json() for group in self.groups_in(ENGLISH_VOICE)]}


def read_groups(shop: Workshop, records: Sequence[Path] = (), *, dated: bool = True) -> GroupsRead:
    """These records, or else all of this plan's. None is changed."""
    own = [group.record.path.resolve() for group in (*put_away_groups(shop), shop)]
    shops = _in_order(list(map(_opened, records)), own) if records else groups_of(shop)
    if not shops:
        shop.state()  # A plan that is not there is the better thing to say.
        raise SessionError(m.NothingToCompare())
    makers = [
        partial(
            group_of,
            for_readers(source.presented()),
            tallies(source),
            day=day_of_play(source.entries()) if dated else None,
            tricks=story_of(source),
        )
        for source in shops
    ]

    @cache
    def groups_in(t: Voice) -> tuple[Group, ...]:
        names = _distinct([group_name(_label(source, own), t) for source in shops])
        return tuple(make(t, name=name) for make, name in zip(makers, names, strict=True))

    groups = groups_in(ENGLISH_VOICE)
    warnings: list[Message] = [m.OnlyOneGroup()] if len(groups) == 1 else []
    warnings += [
        m.AboutGroup(_label(source, own), caution)
        for source, group in zip(shops, groups, strict=True)
        for caution in cautions(group.tallies, group.figures.state)
    ]
    warnings += [warning for source in shops for warning in source.plan_warnings]
    if hidden := tuple(dict.fromkeys(word for group in groups for word in group.hidden)):
        warnings.append(m.NamesTakenOut(hidden))
    return GroupsRead(groups_in, tuple(dict.fromkeys(warnings)), tuple(source.folder for source in shops))


def write_comparison(shop: Workshop, read: GroupsRead, output: Output) -> Written:
    """As pages and as one long CSV file.

    The pages are in the first group's facilitator language, and follow the latest's paper and templates.
    """
    groups = read.groups_in(ENGLISH_VOICE)
    first, state = groups[0].plan, groups[-1].figures.state
    plan = replace(
        state.setup.plan,
        facilitator_language=first.facilitator_language,
        translations=_if_there(read.folders[0], first.translations),
        templates=_if_there(read.folders[-1], state.setup.plan.templates),
    )
    state = replace(state, setup=replace(state.setup, plan=plan))
    written = write_pages(shop, state, ["compare"], output, facts=[Compared(read.groups_in)])
    return noting(written, read.warnings)


def _if_there(folder: Path, name: str | None) -> str | None:
    """A record that a colleague sent comes without the folders that its plan names."""
    return str((folder / name).resolve()) if name and (folder / name).is_dir() else None


def _opened(path: Path) -> Workshop:
    """A plan stands for its present record."""
    if path.is_dir() or path.suffix not in (".session", ".yaml", ".yml"):
        raise InputError(m.NotARecord(), place=str(path))
    shop = Workshop(path)
    if not path.exists():
        raise InputError(m.NoSuchRecord(), place=str(path))
    if not shop.has_group():
        raise InputError(m.NoGroupInRecord(), place=str(path))
    return shop


def _in_order(shops: Sequence[Workshop], own: Sequence[Path]) -> list[Workshop]:
    by_path = {shop.record.path.resolve(): shop for shop in shops}
    if by_path.keys() <= set(own):
        return [by_path[path] for path in own if path in by_path]
    return sorted(by_path.values(), key=lambda shop: (_begun(shop), float(shop.setting("group") or inf)))


def _begun(shop: Workshop) -> int:
    """Answers have no time, so a record with nothing else goes by its file's."""
    times = (entry.time for entry in shop.entries() if isinstance(entry.event, Started | Imported))
    time = next(times, None)
    return int(datetime.fromisoformat(time).timestamp() if time else shop.record.path.stat().st_mtime)


def _label(shop: Workshop, own: Sequence[Path]) -> str | int:
    """Its name, or else its number among the plan's groups."""
    path = shop.record.path.resolve()
    return name_of(shop) or (own.index(path) + 1 if path in own else path.stem)


def _distinct(names: Sequence[str]) -> list[str]:
    """Two Mondays must not become one in a spreadsheet."""
    distinct: list[str] = []
    uses = Counter(names)
    for name in names:
        numbered = (f"{name} ({number})" for number in range(1, 2 * len(names) + 1))
        free = (candidate for candidate in numbered if candidate not in uses and candidate not in distinct)
        distinct.append(name if uses[name] == 1 else next(free))
    return distinct
