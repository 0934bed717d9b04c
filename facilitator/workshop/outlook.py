"""What a plan would come to, and what its documents would look like. Nothing here is saved or recorded."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from facilitator.printing.document import Layout
from facilitator.printing.documents import kit
from facilitator.printing.job import Job
from facilitator.session.history.state import State
from facilitator.session.planning.plan import Plan
from facilitator.session.planning.setup import Setup
from facilitator.workshop.check import Checked, check_plan
from facilitator.workshop.session import Workshop


@dataclass(frozen=True)
class Outlook:
    checked: Checked
    pages: int
    """Of the kit. In large print, a page may run on to a second."""


class _WithPlan(Workshop):
    """The real record, beside a plan that is not saved."""

    def __init__(self, path: Path, plan: Plan) -> None:
        super().__init__(path)
        self._plan = plan

    def plan(self) -> Plan:
        return self._plan


class _Counting(Job):
    """Each piece of the kit is one page, so they can be counted without filling in a template."""

    def lay_out(self, template: str, t: Any = None, /, **_: Any) -> Layout:
        return Layout(template, "", "", "", False, ())


def outlook_of(path: Path, plan: Plan) -> Outlook:
    checked = check_plan(_WithPlan(path, plan))
    return Outlook(checked, kit_pages(checked.setup, path.parent))


def kit_pages(setup: Setup, folder: Path) -> int:
    return len(kit.build(_Counting(State.planned(setup), folder)).pieces)


class Glancing(Workshop):
    """Writes documents as a Workshop does, and leaves the record as it is: to look is not to print."""

    @contextmanager
    def printing(self, *_: Any, **__: Any) -> Iterator[State]:
        yield State.planned(self.outline().setup)

    def update_setting(self, key: str, update: Any) -> str:
        return str(update(self.setting(key)))
