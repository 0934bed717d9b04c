"""Gathering all of a file's problems, so that it can be mended in one go."""

from collections.abc import Iterator
from contextlib import contextmanager

from facilitator.errors import FacilitatorError, InputError, Problems

# Past this many, the file is something else altogether, and reading on only costs time.
_ENOUGH = 500


class Findings:
    def __init__(self) -> None:
        self.problems: list[FacilitatorError] = []

    def add(self, cause: str, remedy: str, place: str) -> None:
        self.keep(InputError(cause, remedy), place)

    def keep(self, error: FacilitatorError, place: str) -> None:
        """Note a refusal, at `place` unless it knows its own."""
        for problem in error.problems if isinstance(error, Problems) else (error,):
            problem.place = problem.place or place
            self.problems.append(problem)
        if len(self.problems) >= _ENOUGH:
            raise self.refusal()

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note the block's refusal, if it has one, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.keep(error, place)

    def refusal(self) -> FacilitatorError:
        """All that was found, in the order of the lines."""
        problems = sorted(self.problems, key=_file_and_line)
        return problems[0] if len(problems) == 1 else Problems(problems)

    def refuse_if_any(self) -> None:
        if self.problems:
            raise self.refusal()


def _file_and_line(problem: FacilitatorError) -> tuple[str, int]:
    file = problem.place.rstrip("0123456789")
    return file, int(problem.place[len(file) :] or 0)
