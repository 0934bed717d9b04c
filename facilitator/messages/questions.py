"""A plan's wishes for the debrief's questions."""

from facilitator.messages import Action, Message
from facilitator.messages.actions import ListQuestions


class NoSuchQuestion(Message, frozen=True):
    written: str
    audience: str
    theme: str
    nearest: str | None

    @property
    def action(self) -> Action:
        return ListQuestions()


class DroppedAndPinned(Message, frozen=True):
    id: str


class StepWithoutQuestion(Message, frozen=True):
    step: str
    ids: tuple[str, ...]


class NoTimeToAsk(Message, frozen=True):
    """Own or pinned questions that are in the packets, but for which the debrief is too short."""

    numbers: tuple[int, ...]
    minutes: int
