"""From WeasyPrint's pages to a finished file, for both of its ways."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import pydyf

from facilitator.printing.document import Piece
from facilitator.printing.pdf.maker import Order, Pdf

# A font that is set, or a group of shapes that is drawn.
_USED = re.compile(rb"/(\S+) (?:\S+ Tf|Do)\b")


def bookmark(page: Any, piece: Piece) -> None:
    """`page` is a copy of the piece's first."""
    if piece.bookmark:
        page.bookmarks = [(1, piece.bookmark, (0, 0), "closed"), *page.bookmarks]


def finish(first: Any, pages: Sequence[Any], order: Order, amend: Callable[[Any], None]) -> Pdf:
    """`first` is the document of the first piece, and `amend` is given the pydyf file before it is saved."""

    def last_touches(_: object, pdf: Any) -> None:
        amend(pdf)
        _list_fonts_where_used(pdf)
        preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        preferences.update(
            {"PrintScaling": "/None"}, **({"Duplex": "/Simplex"} if order.single_sided else {})
        )

    document = first.copy(list(pages))
    document.metadata.title, document.metadata.lang = order.title, order.pieces[0].layout.language
    return Pdf(document.write_pdf(finisher=last_touches, pdf_tags=order.tagged), len(pages))


def referred(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def pages_of(pdf: Any) -> Iterator[Any]:
    return (referred(pdf, reference) for reference in pdf.page_references)


def _list_fonts_where_used(pdf: Any) -> None:
    """WeasyPrint lists every font on every page, and a viewer or printer may load them all for each."""
    names: dict[int, frozenset[str]] = {}
    narrowed: dict[tuple[bytes, frozenset[str]], bytes] = {}

    def names_in(stream: Any) -> frozenset[str]:
        if id(stream) not in names:
            text = b"\n".join(
                part if isinstance(part, bytes) else str(part).encode() for part in stream.stream
            )
            names[id(stream)] = frozenset(name.decode() for name in _USED.findall(text))
        return names[id(stream)]

    def narrow(owner: Any, streams: Iterable[Any]) -> None:
        used = frozenset().union(*map(names_in, streams))
        key = owner["Resources"], used
        if key not in narrowed:
            resources = pydyf.Dictionary(referred(pdf, owner["Resources"]))
            for kind, listed in (
                ("Font", referred(pdf, resources["Font"])),
                ("XObject", resources["XObject"]),
            ):
                resources[kind] = pydyf.Dictionary(
                    {name: listed[name] for name in sorted(used) if name in listed}
                )
            pdf.add_object(resources)
            narrowed[key] = resources.reference
        owner["Resources"] = narrowed[key]

    for group in list(pdf.objects):
        if isinstance(group, pydyf.Stream) and "Resources" in group.extra:
            narrow(group.extra, [group])
    for page in list(pages_of(pdf)):
        contents = page["Contents"] if isinstance(page["Contents"], list) else [page["Contents"]]
        narrow(page, (referred(pdf, reference) for reference in contents))
