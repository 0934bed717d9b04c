"""Gathering all of a file's problems, so that it can be mended in one go."""

from collections.abc import Iterator
from contextlib import contextmanager

from facilitator.errors import FacilitatorError, InputError, PlanError, Problems
from facilitator.messages import Message

# Past this many, the file is something else altogether, and reading on only costs time.
_ENOUGH = 500


class Findings:
    def __init__(self) -> None:
        self.problems: list[FacilitatorError] = []

    def add(self, message: Message, place: str, key: str = "") -> None:
        self.keep(InputError(message), place, key)

    def keep(self, error: FacilitatorError, place: str, key: str = "") -> None:
        """Note a refusal, at `place` unless it knows its own. `key` is the key whose value is refused."""
        for problem in each_problem(error):
            problem.place = problem.place or place
            self.problems.append(_under(key, problem) if key else problem)
        if len(self.problems) >= _ENOUGH:
            raise self.refusal()

    @contextmanager
    def at(self, place: str, key: str = "") -> Iterator[None]:
        """Note the block's refusal, if it has one, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.keep(error, place, key)

    def refusal(self) -> FacilitatorError:
        """All that was found, in the order of the lines."""
        problems = sorted(self.problems, key=_file_and_line)
        return problems[0] if len(problems) == 1 else Problems(problems)

    def refuse_if_any(self) -> None:
        if self.problems:
            raise self.refusal()


def each_problem(error: FacilitatorError) -> tuple[FacilitatorError, ...]:
    return error.problems if isinstance(error, Problems) else (error,)


def _under(key: str, problem: FacilitatorError) -> PlanError:
    """The same refusal with its key, which for a value within a value is `about.date` or `slides.2.title`."""
    keyed = PlanError(
        problem.messages[0], key=f"{key}.{problem.key}" if isinstance(problem, PlanError) else key
    )
    keyed.messages, keyed.place = problem.messages, problem.place
    return keyed


def _file_and_line(problem: FacilitatorError) -> tuple[str, int]:
    file = problem.place.rstrip("0123456789")
    return file, int(problem.place[len(file) :] or 0)
