"""Every refusal that a user can cause. Anything else that is raised is a bug."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from facilitator.messages import Message
from facilitator.messages.general import Verbatim

if TYPE_CHECKING:
    from facilitator.wording.terminal import Refusal


class FacilitatorError(Exception):
    """A refusal: one message or several and, where known, the place. `str` gives it as a terminal shows it.

    A face may give a cause and a remedy in its own words instead.
    """

    def __init__(
        self, cause: Message | str, remedy: Message | str = "", *more: Message, place: str = ""
    ) -> None:
        super().__init__(cause)
        given = (cause, remedy, *more)
        self.messages = tuple(message for message in given if isinstance(message, Message))
        if isinstance(cause, str):
            self.messages = (Verbatim(cause, remedy if isinstance(remedy, str) else ""), *self.messages)
        self.place = place

    @property
    def cause(self) -> str:
        return self._worded().cause

    @property
    def remedy(self) -> str:
        return self._worded().remedy

    def __str__(self) -> str:
        return str(self._worded())

    def __reduce__(self) -> tuple[Any, ...]:
        """For another process, whatever a subclass's constructor takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)

    def _worded(self) -> "Refusal":
        # The one import that points up the layers: programs rely on `str(error)` being sentences.
        from facilitator.wording.terminal import refusal

        return refusal(self)


class InputError(FacilitatorError):
    """Something typed or read from a file makes no sense."""


class PlanError(InputError):
    """A plan's values do not fit together. `key` is the plan key to change."""

    def __init__(self, cause: Message | str, remedy: str = "", *, key: str) -> None:
        super().__init__(cause, remedy)
        self.key = key


class Problems(InputError):
    """Several refusals at once, so that a file can be mended in one go. `closing` holds for them all."""

    def __init__(self, problems: Sequence[FacilitatorError], *closing: Message) -> None:
        super().__init__(problems[0].messages[0])
        self.problems = tuple(problems)
        self.messages = closing


class SessionError(FacilitatorError):
    """The request is well formed, but does not fit the session as it stands."""


class RecordError(FacilitatorError):
    """The session record cannot be read or written."""


class OutputError(FacilitatorError):
    """A document or an export cannot be made or saved."""


def each_refusal(error: FacilitatorError) -> Iterator[FacilitatorError]:
    """The problems within it, if it has any, and then itself."""
    for problem in error.problems if isinstance(error, Problems) else ():
        yield from each_refusal(problem)
    yield error
