"""The one way to write documents."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Literal

from facilitator.printing.document import Document, Piece
from facilitator.printing.html_form import as_html
from facilitator.printing.job import Job
from facilitator.printing.pango import find_renderer, pango_advice
from facilitator.saving import save_files
from facilitator.session.state import State

Form = Literal["pdf", "html"]
Progress = Callable[[str, float], None]
"""Is told a document's name, and the share of the whole run that is done."""


@dataclass(frozen=True)
class File:
    document: str
    path: Path
    pages: int | None
    """Unknown for HTML."""


@dataclass(frozen=True)
class Written:
    files: tuple[File, ...]
    warnings: tuple[str, ...]


def build(name: str, job: Job) -> Document:
    document: Document = import_module(f"facilitator.printing.documents.{name.replace('-', '_')}").build(job)
    return document


def write_documents(
    state: State,
    documents: Sequence[str],
    out: Path,
    *,
    folder: Path,
    forms: Sequence[Form] = ("pdf",),
    names: bool = False,
    progress: Progress = lambda name, share: None,
) -> Written:
    """Write all of these documents into `out`, or none. `folder` is the plan's.

    Where PDFs cannot be made, HTML is written instead, with a warning.
    """
    renderer = find_renderer() if "pdf" in forms else None
    job = Job(state, folder, names=names, unprintable=renderer.unprintable if renderer else lambda text: ())
    if "pdf" in forms and not renderer:
        job.warn(
            "This computer cannot make PDFs, so these are HTML files: open each in a browser and print it "
            f"from there, at 100% and without headers and footers. {pango_advice()}"
        )
    if renderer:
        from facilitator.printing.pdf_form import PdfForm

        pdf = PdfForm(job, renderer)

    def advance(at: int, share: float) -> None:
        progress(documents[at], (at + share) / len(documents))

    files: list[File] = []
    contents: dict[Path, bytes] = {}
    with _complaints_as_warnings(job) if renderer else nullcontext():
        for at, name in enumerate(documents):
            advance(at, 0)
            document = build(name, job)
            for stem, pieces in _files_of(name, document):
                if renderer:
                    path = out / f"{stem}.pdf"
                    tell = partial(advance, at) if stem == name else lambda share: None
                    contents[path], pages = pdf.write(document.title, pieces, document.single_sided, tell)
                    files.append(File(name, path, pages))
                if "html" in forms or not renderer:
                    path = out / f"{stem}.html"
                    contents[path] = as_html(job, document.title, pieces)
                    files.append(File(name, path, None))
    if renderer:
        pdf.missing.report()
    save_files(contents)
    return Written(tuple(files), tuple(job.warnings))


def _files_of(name: str, document: Document) -> Iterator[tuple[str, Sequence[Piece]]]:
    yield name, document.pieces
    for part, pieces in document.parts.items():
        yield f"{name}-{part}", pieces


@contextmanager
def _complaints_as_warnings(job: Job) -> Iterator[None]:
    from facilitator.printing.renderer import complaints

    with complaints() as heard:
        yield
    for complaint in list(dict.fromkeys(heard))[:5]:
        job.warn(
            f"Part of a template or stylesheet was left out, so look the pages over. ({complaint[:200]})"
        )
