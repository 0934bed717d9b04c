"""What the methods of `Session` give back. Each `warnings` holds the notes that the command would print."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from facilitator.library.rulings import Ruling
from facilitator.session.answers.tallies import Tallies


@dataclass(frozen=True)
class Change:
    number: int | None
    """Its number in the log, for `undo`. None where nothing needed to change."""
    text: str
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Joined(Change):
    player: int
    table: int | None
    """None for an observer."""


@dataclass(frozen=True)
class Edit:
    changed: tuple[str, ...]
    """The keys that have another value than before."""
    text: str
    """The whole plan, with the changes."""
    revision: str
    """Stands for the file as it now is. An edit that is given it is refused if the file has changed."""


@dataclass(frozen=True)
class Move:
    player: int
    source: int
    target: int
    reason: str
    assumed: bool


@dataclass(frozen=True)
class Rotation:
    round: int
    """The one that opens."""
    circuits: tuple[int, ...]
    moves: tuple[Move, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class View(Ruling):
    """A trick as the players who learned one set of rules see it."""

    players: tuple[int, ...]
    causes: tuple[str, ...]


@dataclass(frozen=True)
class TableRuling(Ruling):
    views: tuple[View, ...]
    recorded: bool
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    number: int
    circuit: int
    rules: str
    players: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    phase: str
    round: int | None
    start: int
    minutes: int


@dataclass(frozen=True)
class Check:
    players: int
    minutes: int
    rounds: int
    tables: tuple[Table, ...]
    agenda: tuple[Step, ...]
    clashes: Mapping[tuple[int, int], float]
    """The forecast, by the tables from and to which players move."""
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Answers(Tallies):
    sentences: tuple[str, ...]
    """The comments that quotes can be picked from. They are for the facilitator alone."""
    text: str
    """What was read or erased."""
    warnings: tuple[str, ...]


class Files(tuple[Path, ...]):
    """The paths that were written."""

    _warnings: tuple[str, ...] = ()

    @classmethod
    def of(cls, paths: list[Path], warnings: tuple[str, ...]) -> "Files":
        files = cls(paths)
        files._warnings = warnings
        return files

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._warnings


@dataclass(frozen=True)
class Links:
    console: str
    projector: str
    tables: str
    join: str | None = None
    """Where players go."""
