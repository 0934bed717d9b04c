"""Messages as plain English text, with each action as a command on a line of its own."""

from collections.abc import Iterable
from typing import NamedTuple

from facilitator.errors import FacilitatorError, Problems
from facilitator.messages import Message
from facilitator.wording.commands import command_line
from facilitator.wording.messages import said

_PROBLEMS_SHOWN = 20


class Refusal(NamedTuple):
    cause: str
    remedy: str
    place: str

    def __str__(self) -> str:
        return _joined("\n", f"{self.place}: {self.cause}" if self.place else self.cause, self.remedy)


def refusal(error: FacilitatorError, plan: str | None = None) -> Refusal:
    """`plan` is the plan's path, where a command must name it."""
    causes = _joined("\n", *(said(message).text for message in error.messages))
    remedies = [_joined("\n", said(message).advice, _command(message, plan)) for message in error.messages]
    if isinstance(error, Problems):
        parts = [str(refusal(problem, plan)) for problem in error.problems[:_PROBLEMS_SHOWN]]
        if hidden := len(error.problems[_PROBLEMS_SHOWN:]):
            parts.append(f"…and {hidden} more.")
        causes = _joined("\n\n", *parts, causes)
    return Refusal(causes, _joined("\n", *dict.fromkeys(remedies)), error.place)


def as_text(message: Message, plan: str | None = None) -> str:
    """A warning or a note, with its way forward."""
    return _joined("\n", _joined(" ", *said(message)), _command(message, plan))


def as_notes(messages: Iterable[Message], plan: str | None = None) -> list[str]:
    """One text for each warning. A message that is only advice goes on from the one before it."""
    notes: list[str] = []
    for message in messages:
        if said(message).text or not notes:
            notes.append(as_text(message, plan))
        else:
            notes[-1] += ("\n" if "\n" in notes[-1] else " ") + as_text(message, plan)
    return notes


def _command(message: Message, plan: str | None) -> str:
    return f"  {command_line(message.action, plan)}" if message.action else ""


def _joined(between: str, *parts: str) -> str:
    return between.join(filter(None, parts))
