"""What a document is made of, whether it becomes a PDF or HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Layout:
    """A filled-in template. It starts on a new page, and equal ones are laid out once."""

    name: str
    body: str
    language: str
    direction: str
    landscape: bool
    styles: tuple[str, ...]
    """Its stylesheets, beside the shared one."""
    most_pages: int | None = None
    """Where it runs over this many pages, its type is set smaller, and so is that of its like."""
    part_of: str | None = None
    """The class of an element around the body, which the parts of one document share."""
    hers: bool = False
    """Only the facilitator reads it, so large print, which is for players, does not limit its shrinking."""


@dataclass(frozen=True)
class Piece:
    """One copy of a layout, with the text for its stamps. A stamp without text stays blank."""

    layout: Layout
    stamps: Mapping[str, str] = field(default_factory=dict)
    bookmark: str = ""
    """An entry in the PDF's outline."""


@dataclass(frozen=True)
class Document:
    title: str
    """Goes into the file's metadata, which players may see."""
    pieces: Sequence[Piece] = ()
    parts: Mapping[str, Sequence[Piece]] = field(default_factory=dict)
    """Further files: `{"circuit-2": pieces}` in the pack is written as `pack-circuit-2.pdf`."""
    single_sided: bool = True
    """Asks the printer's dialog for one side only."""
    about: Mapping[str, str] = field(default_factory=dict)
    """What to tell the user about a part or a file, where the registry says too little."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Files that are no pages, by their path in the output folder, such as `rule-text/table-1.txt`."""
