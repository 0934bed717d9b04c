"""A plan on its way to the disk: a program's or a form's values, checked as the file would be."""

import datetime
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from facilitator.errors import InputError, PlanError
from facilitator.files.findings import each_problem
from facilitator.files.keys import key_meant
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.files.plans import read_plan
from facilitator.files.text import beside, decode
from facilitator.files.uploads import Upload
from facilitator.files.values import squeezed
from facilitator.files.yaml_nodes import MAX_BYTES
from facilitator.files.yaml_text import Data
from facilitator.messages import Message
from facilitator.messages import plan_files as m
from facilitator.messages.places import InFile, parts_of
from facilitator.session.planning.plan import Plan
from facilitator.workshop.plan_files import name_to_keep

Value = str | float | datetime.date | Path | Upload | Sequence["Value"] | Mapping[str, "Value"] | None
"""Text is written as it stands. A Path is a file as seen from here, and an Upload is kept beside the plan."""
Changes = Mapping[str, Value]
"""By key. `about.date` and `slides.2.title` are parts of a value. None or an empty value removes a key."""


class Draft:
    def __init__(self, path: Path, data: dict[str, Data], changes: Changes) -> None:
        self.path = path
        self.uploads: dict[str, Upload] = {}
        """By the names that the plan gives them."""
        self.data = data
        for key, value in changes.items():
            first, *rest = key.split(".")
            name = key_meant(first, PLAN_KEYS) or first
            changed = _with(self.data, [name, *rest], self._data(value), key)
            self.data = changed if isinstance(changed, dict) else {}
        self._new_list = _list_of(self.data) != _list_of(data)

    def plan(self, content: bytes) -> Plan:
        """What these bytes would be read as. With no file to point into, a refusal's place is its key."""
        if len(content) > MAX_BYTES:
            raise InputError(m.PlanTooLarge(MAX_BYTES))
        try:
            return read_plan(
                decode(content, self.path).text, self.path, self.uploads, new_list=self._new_list
            )
        except InputError as error:
            for problem in each_problem(error):
                if isinstance(at := parts_of(problem.place), InFile) and at.file == str(self.path):
                    problem.place = problem.key if isinstance(problem, PlanError) else ""
            raise

    def account(self) -> tuple[Message, ...]:
        """How the roster was read, if there is one."""
        roster, column = _list_of(self.data)
        if not roster or not isinstance(roster, str):
            return ()
        from facilitator.files.rosters import examine_roster

        source = self.uploads.get(roster) or beside(self.path.parent, roster)
        chosen = column if column and isinstance(column, str) else None
        return examine_roster(source, chosen, stored=not self._new_list).account

    def _data(self, value: Value) -> Data:
        match value:
            case None:
                return ""
            case bool():
                return "yes" if value else "no"
            case str() | int() | float() | datetime.date():
                return str(value).strip()
            case Path():
                return _from_plan(value, self.path)
            case Upload():
                name = name_to_keep(value, self.path, self.uploads)
                self.uploads[name] = value
                return name
            case Mapping():
                return {str(key): data for key, part in value.items() if (data := self._data(part))}
            case Sequence():
                return [data for part in value if (data := self._data(part))]
        raise TypeError(f"A plan cannot hold a {type(value).__name__}.")


def _list_of(data: dict[str, Data]) -> tuple[Data | None, Data | None]:
    """The roster, and its column of names."""
    return data.get(_spelling(data, "roster")), data.get(_spelling(data, "name_column"))


def _from_plan(file: Path, plan: Path) -> str:
    """The path as the plan must give it, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(file.resolve(), plan.parent.resolve())).as_posix()
    except ValueError:  # On Windows, they are on different drives.
        return file.resolve().as_posix()


def _spelling(data: dict[str, Data], name: str) -> str:
    """The key as the file has it, such as `Table size`."""
    return next((key for key in data if key == name or (squeezed(key) and key_meant(key, [name]))), name)


def _with(old: Data, steps: list[str], new: Data, key: str) -> Data:
    """`old` with `new` at the end of the steps. What is left empty goes."""
    if not steps:
        return new
    step, *rest = steps
    if isinstance(old, str):
        # Text such as “en, de” may stand for a list, and setting one part would lose the others.
        if old not in ("", "~", "null"):
            raise PlanError(m.NoSuchPart(key), key=key)
        old = {}
    if step.isdecimal() and len(step) < 10:
        items = old if isinstance(old, list) else [old] if old else []
        at = int(step) - 1
        if not 0 <= at <= len(items):
            raise PlanError(m.NoSuchPart(key), key=key)
        item = _with(items[at] if at < len(items) else "", rest, new, key)
        return [*items[:at], *([item] if item else []), *items[at + 1 :]]
    if isinstance(old, list):
        raise PlanError(m.NoSuchPart(key), key=key)
    step = _spelling(old, step)
    part = _with(old.get(step, ""), rest, new, key)
    return old | {step: part} if part else {name: value for name, value in old.items() if name != step}
