"""Every refusal that a user can cause. Anything else that is raised is a bug."""

from collections.abc import Sequence


class FacilitatorError(Exception):
    """A refusal, with its cause and, where known, its place and its remedy."""

    def __init__(self, cause: str, remedy: str = "", *, place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy
        self.place = place

    def __str__(self) -> str:
        text = f"{self.place}: {self.cause}" if self.place else self.cause
        return f"{text}\n{self.remedy}" if self.remedy else text


class InputError(FacilitatorError):
    """Something typed or read from a file makes no sense."""


class PlanError(InputError):
    """A plan's values do not fit together. `key` is the plan key to change."""

    def __init__(self, cause: str, remedy: str, *, key: str) -> None:
        super().__init__(cause, remedy)
        self.key = key


class Problems(InputError):
    """Several refusals at once, so that a file can be mended in one go."""

    SHOWN = 20

    def __init__(self, problems: Sequence[FacilitatorError]) -> None:
        self.problems = tuple(problems)
        parts = [str(problem) for problem in problems[: self.SHOWN]]
        if len(problems) > self.SHOWN:
            parts.append(f"…and {len(problems) - self.SHOWN} more.")
        super().__init__("\n\n".join(parts))


class SessionError(FacilitatorError):
    """The request is well formed, but does not fit the session as it stands."""


class RecordError(FacilitatorError):
    """The session record cannot be read or written."""


class OutputError(FacilitatorError):
    """A document or an export cannot be made or saved."""
