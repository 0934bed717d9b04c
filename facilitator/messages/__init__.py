"""What the program has to tell a facilitator, as values: refusals, warnings and reasons.

A message holds facts and no words. The module of the same name in `wording/messages/` makes its sentences.
They are Structs because hundreds of dataclasses would take longer to define than a live command may run.
"""

from typing import Protocol

from msgspec import Struct


class Named(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def name(self) -> str | None: ...


People = tuple[Named, ...]


class Action(Struct, frozen=True):
    """Something to do next. The terminal shows it as a command, and a page as a button."""


class Message(Struct, frozen=True):
    @property
    def action(self) -> Action | None:
        """The way forward, where it is something that the program does."""
        return None
