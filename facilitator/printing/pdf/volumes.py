"""A document with hundreds of different pages is made in volumes, which are then bound into its files.

So only one volume's layouts are in memory, two processes can share a file, and a page that is in two files is
made once. Binding reads only what pydyf writes: a general library would take seconds longer for a hall.
"""

import re
import zlib
from collections.abc import Hashable, Iterator, Sequence
from io import BytesIO
from itertools import pairwise

import pydyf

from facilitator.printing.document import Layout, Piece
from facilitator.printing.pdf.maker import Order, Pdf

MOST_LAYOUTS = 44
"""In a volume. More would take more memory, and fewer would draw the shared pages more often."""
_SPANS_PAGES = re.compile(r"""data-stamp="page"|href=["']?#""")
_STREAM = re.compile(rb"(\d+) 0 obj\n(<<.*?>>)\nstream\n", re.DOTALL)
_STRING_OR_REFERENCE = re.compile(rb"\((?:\\.|[^\\)])*\)|(?<![^ \[])(\d+) 0 R", re.DOTALL)
_PAGE_TREE, _CATALOGUE, _OUTLINE = 1, 2, 3


def in_volumes(files: Sequence[Order]) -> list[list[Sequence[Piece]]] | None:
    """Each of a document's files as volumes, or None where it is left whole.

    Only layouts that flow are counted: those that shrink to fit must do so together.
    """
    layouts = {piece.layout for file in files for piece in file.pieces}
    if sum(not layout.most_pages for layout in layouts) <= MOST_LAYOUTS or not _can_be_cut(files):
        return None
    starts = {identity(file.pieces[0]) for file in files if file.pieces[0].bookmark}
    return [list(_cut(file.pieces, starts)) for file in files]


def in_halves(files: Sequence[Order]) -> list[list[Sequence[Piece]]] | None:
    """A lone file as two volumes with no template in common, cut at the first place where that can be."""
    if len(files) != 1 or not _can_be_cut(files):
        return None
    pieces, end = files[0].pieces, 0
    last = {piece.layout.name: at for at, piece in enumerate(pieces)}
    for at, piece in enumerate(pieces):
        if at > max(end, 1):
            return [[pieces[:at], pieces[at:]]]
        end = max(end, last[piece.layout.name])
    return None


def _can_be_cut(files: Sequence[Order]) -> bool:
    """Tags, page numbers and links need the whole file."""
    bodies = {piece.layout.body for file in files for piece in file.pieces}
    return not files[0].tagged and not any(map(_SPANS_PAGES.search, bodies))


def identity(piece: Piece) -> Hashable:
    return piece.layout, tuple(piece.stamps.items()), piece.bookmark


def _cut(pieces: Sequence[Piece], starts: set[Hashable]) -> Iterator[Sequence[Piece]]:
    """Also where another file starts, so that the two have the same volumes from there on."""
    volume: list[Piece] = []
    layouts: set[Layout] = set()
    for piece in pieces:
        if volume and (len(layouts | {piece.layout}) > MOST_LAYOUTS or identity(piece) in starts):
            yield volume
            volume, layouts = [], set()
        volume.append(piece)
        layouts.add(piece.layout)
    yield volume


class _Object(pydyf.Object):  # type: ignore[misc]
    def __init__(self, head: bytes = b"null", stream: bytes = b"") -> None:
        super().__init__()
        self.head, self.stream = head, stream

    @property
    def data(self) -> bytes:
        return self.head + self.stream

    @property
    def compressible(self) -> bool:
        return not self.stream

    def add(self, key: bytes, other: "_Object") -> None:
        self.head = b"%s/%s %s>>" % (self.head[:-2], key, other.reference)


def bound(volumes: Sequence[Pdf]) -> Pdf:
    """The first volume gives the file its title, its language and its wishes for the printer."""
    if len(volumes) == 1:
        return volumes[0]
    pdf, outline = pydyf.PDF(), pydyf.Dictionary()
    pdf.add_object(outline)
    bookmarks = [ends for volume in volumes if (ends := _add(pdf, volume.content))]
    for (_, last), (first, _) in pairwise(bookmarks):
        last.add(b"Next", first)
        first.add(b"Prev", last)
    if bookmarks:
        outline.update(First=bookmarks[0][0].reference, Last=bookmarks[-1][1].reference)
    pdf.write(content := BytesIO(), compress=True)
    return Pdf(content.getvalue(), pdf.pages["Count"])


def _add(pdf: pydyf.PDF, content: bytes) -> tuple[_Object, _Object] | None:
    """Give a volume's objects new numbers in the file. Returns its first and last bookmarks."""
    objects, trailer = _read(content)
    is_first, tree, catalogue = not pdf.pages["Count"], objects.pop(_PAGE_TREE), objects.pop(_CATALOGUE)
    numbers = {_PAGE_TREE: _PAGE_TREE}
    ends = None
    if b"/Outlines " in catalogue.head:
        numbers[at := _number(b"Outlines", catalogue.head)] = _OUTLINE
        outline = objects.pop(at).head
        ends = objects[_number(b"First", outline)], objects[_number(b"Last", outline)]
        pdf.objects[_OUTLINE]["Count"] = pdf.objects[_OUTLINE].get("Count", 0) + _number(b"Count", outline)
    info = objects.pop(_number(b"Info", trailer))
    for number, item in objects.items():
        pdf.add_object(item)
        numbers[number] = item.number
    for item in (*objects.values(), catalogue):
        item.head = _STRING_OR_REFERENCE.sub(
            lambda found: b"%d 0 R" % numbers[int(found[1])] if found[1] else found[0], item.head
        )
    for page in re.findall(rb"(\d+) 0 R", tree.head):
        pdf.pages["Kids"] += [numbers[int(page)], 0, "R"]
        pdf.pages["Count"] += 1
    if is_first:
        catalogue.number = _CATALOGUE
        pdf.objects[_CATALOGUE] = pdf.catalog = catalogue
        pdf.info = info
    if ends and b"/Outlines " not in pdf.catalog.head:
        pdf.catalog.add(b"Outlines", pdf.objects[_OUTLINE])
    return ends


def _read(content: bytes) -> tuple[dict[int, _Object], bytes]:
    """The objects by number, and the trailer. The last two streams are the other objects and the index."""
    streams, at = [], 0
    while found := _STREAM.search(content, at):
        at = found.end() + _number(b"Length", found[2])
        streams.append((int(found[1]), found[2], content[found.end() : at]))
    *own, (_, _, packed), (_, trailer, _) = streams
    objects = {number: _Object(head, b"\nstream\n%s\nendstream" % data) for number, head, data in own}
    index, _, rest = zlib.decompress(packed).partition(b"\n")
    figures = list(map(int, index.split()))
    for number, (start, end) in zip(figures[::2], pairwise([*figures[1::2], len(rest)]), strict=True):
        objects[number] = _Object(rest[start:end].rstrip())
    return objects, trailer


def _number(key: bytes, dictionary: bytes) -> int:
    return int(re.findall(rb"/%s (\d+)" % key, dictionary)[0])
