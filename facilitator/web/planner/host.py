"""What the place where the planner runs can do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


@dataclass(frozen=True)
class Running:
    plan: Path
    links: Mapping[str, str]
    on_this_computer: Mapping[str, str]
    """The same on loopback, where a browser lets the projector keep the screen awake."""
    phones: bool
    others: tuple[str, ...]
    """The computer's further addresses."""


class LivePages(Protocol):
    """The console, the projector and the phones' pages, for one plan at a time."""

    running: Running | None

    def start(self, plan: Path, *, phones: bool, address: str = "") -> Running: ...
    def conceal(self) -> None: ...
    def stop(self) -> None: ...


@dataclass(frozen=True)
class Host:
    pdf: bool = True
    """Without it, documents are HTML, for the browser's print dialog."""
    live: LivePages | None = None
    portable: bool = False
    """The folder is the planner's alone and out of the user's reach, so it can be saved and wiped."""
    progress: Callable[[str, float, str], None] = lambda request_id, share, text: None
