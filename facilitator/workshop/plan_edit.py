"""Changing the keys of a plan that someone may also be editing by hand.

An edit keeps comments, order, other keys, line ends and the encoding. A plan in a code page becomes UTF-8
if a value needs it, and one that is written as a single `{…}` becomes a key on each line.
"""

import hashlib
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from facilitator.errors import InputError
from facilitator.files.keys import key_meant
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.files.plans import plan_content
from facilitator.files.yaml_edits import YamlFile
from facilitator.files.yaml_text import Data, data_of
from facilitator.messages import Message
from facilitator.messages import plan_files as m
from facilitator.messages.keys import NotKeys
from facilitator.session.planning.plan import Plan
from facilitator.workshop.plan_draft import Changes, Draft
from facilitator.workshop.plan_files import keeping, replacing
from facilitator.workshop.plan_text import EXAMPLES

# Two of a server's requests must not both find the file unchanged.
_SAVING = threading.Lock()


@dataclass(frozen=True)
class WrittenPlan:
    values: dict[str, Data]
    """Only the keys that the file has, with their values as text. They may not make a plan that works."""
    revision: str
    """Stands for the file's content. An edit that is given it is refused if the file has changed."""


@dataclass(frozen=True)
class EditedPlan:
    path: Path
    text: str
    plan: Plan
    changed: tuple[str, ...]
    """The keys whose values differ from those that the file had."""
    revision: str
    """That of the file as it now is on the disk, for the next edit."""
    uploads: tuple[Path, ...]
    account: tuple[Message, ...]
    """How the roster was read, where the edit changes it or its column of names."""


def written_plan(path: Path) -> WrittenPlan:
    """What a form starts from."""
    content = plan_content(path)
    return WrittenPlan(_by_name(_values(YamlFile(content, path, EXAMPLES))), _revision(content))


def roster_account(path: Path) -> tuple[Message, ...]:
    """How the plan's roster is read. Nothing, if it has none."""
    return Draft(path, written_plan(path).values, {}).account()


def preview_edit(path: Path, changes: Changes, revision: str | None = None) -> EditedPlan:
    """What `edit_plan` would give, or its refusal. Nothing is written."""
    return _edit(path, changes, revision)[0]


def edit_plan(path: Path, changes: Changes, revision: str | None = None) -> EditedPlan:
    """Set, change and remove keys. Every other line stays as it is, and so does every comment."""
    with _SAVING:
        edited, draft, content = _edit(path, changes, revision)
        with keeping(draft.uploads, path):
            if edited.changed:
                with replacing(path, content):
                    _require_unchanged(plan_content(path), edited.revision, path)
    return replace(edited, revision=_revision(content))


def _edit(path: Path, changes: Changes, revision: str | None) -> tuple[EditedPlan, Draft, bytes]:
    saved = plan_content(path)
    _require_unchanged(saved, revision, path)
    file = YamlFile(saved, path, EXAMPLES)
    values = _values(file)
    draft = Draft(path, values, changes)
    before, after = _by_name(values), _by_name(draft.data)
    changed = tuple(key for key in before | after if before.get(key) != after.get(key))
    content = file.holding(draft.data) if changed else saved
    text = _text_that_holds(draft, content)
    plan = draft.plan(content)
    uploads = tuple(path.parent / name for name in draft.uploads)
    account = draft.account() if {"roster", "name_column"}.intersection(changed) else ()
    return EditedPlan(path, text, plan, changed, _revision(saved), uploads, account), draft, content


def _values(file: YamlFile) -> dict[str, Data]:
    values = data_of(file.root)
    if not isinstance(values, dict):
        raise InputError(NotKeys(file.root.kind, file.root.text, tuple(PLAN_KEYS)), place=file.root.place)
    return values


def _by_name(values: dict[str, Data]) -> dict[str, Data]:
    """`Table size` as `table_size`. A second spelling of one key stays as it is, and so is not hidden."""
    named: dict[str, Data] = {}
    for key, value in values.items():
        name = key_meant(key, PLAN_KEYS) or key
        named[key if name in named or name in values else name] = value
    return named


def _text_that_holds(draft: Draft, content: bytes) -> str:
    """YAML has more forms than the lines were changed for, so read back that they say what they should."""
    with suppress(InputError):
        file = YamlFile(content, draft.path, {})
        if data_of(file.root) == draft.data:
            return file.text
    raise InputError(m.CannotEdit(), place=str(draft.path))


def _revision(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _require_unchanged(content: bytes, revision: str | None, path: Path) -> None:
    if revision is not None and revision != _revision(content):
        raise InputError(m.ChangedMeanwhile(), place=str(path))
