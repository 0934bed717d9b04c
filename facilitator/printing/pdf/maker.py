"""What the rest of the program may ask of a maker of PDFs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from facilitator.errors import OutputError
from facilitator.printing import fonts
from facilitator.printing.document import Piece
from facilitator.printing.job import Job


class MakerFailed(OutputError):
    """This maker cannot do the work here, though another may."""


@dataclass(frozen=True)
class Order:
    """One file to make. `advance` is told which share of the work is done."""

    title: str
    pieces: Sequence[Piece]
    single_sided: bool
    tagged: bool
    advance: Callable[[float], None]


def untold(share: float) -> None:
    """The `advance` of an order whose progress nobody follows."""


class Pdf(NamedTuple):
    content: bytes
    pages: int


class Maker(ABC):
    """Serves one run."""

    name: str

    def __init__(self) -> None:
        self._drawable: dict[str, bool] = {}

    def unprintable(self, text: str) -> list[str]:
        """The characters that would come out as boxes."""
        foreign = fonts.beyond_our_font(text)
        if new := sorted(foreign - self._drawable.keys()):
            lacking = self.lacking(new)
            self._drawable.update({character: character not in lacking for character in new})
        return sorted(character for character in foreign if not self._drawable[character])

    @abstractmethod
    def lacking(self, characters: Sequence[str]) -> set[str]:
        """Those that no font on this computer has."""

    @abstractmethod
    def make_all(self, job: Job, documents: Iterable[Sequence[Order]]) -> list[Pdf]:
        """Each document's files, in order. A document is built when it is taken from `documents`."""

    @abstractmethod
    def uses_our_font(self) -> bool:
        """Write a page, and see which font it came out in."""
