"""Writing a new plan, from a headcount or a class list and any other keys."""

import os
from dataclasses import dataclass
from pathlib import Path

from facilitator.errors import InputError
from facilitator.messages import Message
from facilitator.messages import plan_files as m
from facilitator.session.planning.plan import Plan
from facilitator.workshop.plan_draft import Changes, Draft
from facilitator.workshop.plan_files import create, folder_for, keeping
from facilitator.workshop.plan_text import plan_text


@dataclass(frozen=True)
class NewPlan:
    path: Path
    text: str
    plan: Plan
    uploads: tuple[Path, ...]
    """Where the uploaded files are kept."""
    account: tuple[Message, ...]
    """How the roster was read: how many people, from which column, and what was passed over."""


def write_new_plan(path: Path, choices: Changes) -> NewPlan:
    """Nothing is written unless the plan works, and never over another file."""
    _require_unused(path)
    with folder_for(path):
        draft = Draft(path, {}, choices)
        new = _checked(draft)
        with keeping(draft.uploads, path):
            create(path, new.text.replace("\n", os.linesep).encode())
    return new


def preview_new_plan(path: Path, choices: Changes) -> NewPlan:
    """What `write_new_plan` would give, or its refusal."""
    _require_unused(path)
    with folder_for(path):
        return _checked(Draft(path, {}, choices))


def _checked(draft: Draft) -> NewPlan:
    text = plan_text(draft.data)
    plan = draft.plan(text.encode())
    uploads = tuple(draft.path.parent / name for name in draft.uploads)
    return NewPlan(draft.path, text, plan, uploads, draft.account())


def _require_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(m.NameTaken(str(path), is_plan=path.suffix.lower() in (".yaml", ".yml")))
    if path.suffix.lower() == ".session":
        raise InputError(m.NameOfARecord())
