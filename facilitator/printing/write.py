"""The one way to write documents."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from facilitator.printing.document import Document, Piece
from facilitator.printing.html_form import as_html, warn_of_borrowed_fonts
from facilitator.printing.job import Job
from facilitator.printing.pdf.pango import find_renderer, pango_advice
from facilitator.printing.registry import KINDS
from facilitator.printing.stale import clear_away
from facilitator.saving import save_files
from facilitator.session.history.state import State
from facilitator.wording.secret import spoiler

Form = Literal["pdf", "html"]
Progress = Callable[[str, float], None]
"""Is told a document's name, and the share of the whole run that is done."""


@dataclass(frozen=True)
class File:
    document: str
    path: Path
    pages: int | None
    """Known for a PDF alone."""
    summary: str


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
    day: date | None = None,
    facts: Sequence[object] = (),
    progress: Progress = lambda name, share: None,
) -> Written:
    """Write all of these documents into `out`, or none. `folder` is the plan's.

    Where PDFs cannot be made, HTML is written instead, with a warning.
    """
    wants_pdf = "pdf" in forms and any(KINDS[name].pages for name in documents)
    renderer = find_renderer() if wants_pdf else None
    new_job = partial(Job, state, folder, names=names, day=day, facts=facts)
    job = new_job(unprintable=renderer.unprintable) if renderer else new_job()
    # A plain file is read on another computer, so a font that this one lacks must not cost it a language.
    plain_job = new_job()
    if wants_pdf and not renderer:
        job.warn(
            "This computer cannot make PDFs, so these are HTML files: open each in a browser and print it "
            f"from there, at 100% and without headers and footers. {pango_advice()}"
        )
    if renderer:
        from facilitator.printing.pdf.pdf_form import PdfForm

        pdf = PdfForm(job, renderer)

    def advance(at: int, share: float) -> None:
        progress(documents[at], (at + share) / len(documents))

    files: list[File] = []
    contents: dict[Path, bytes] = {}
    with _rendering(job) if renderer else nullcontext():
        for at, name in enumerate(documents):
            advance(at, 0)
            document = build(name, job if KINDS[name].pages else plain_job)
            _check_secret(job, name, document)
            for stem, pieces, summary in _files_of(name, document):
                if renderer:
                    path = out / f"{stem}.pdf"
                    tell = partial(advance, at) if stem == name else lambda share: None
                    contents[path], pages = pdf.write(document.title, pieces, document.single_sided, tell)
                    files.append(File(name, path, pages, summary))
                if "html" in forms or not renderer:
                    path = out / f"{stem}.html"
                    contents[path] = as_html(job, document.title, pieces)
                    files.append(File(name, path, None, summary))
            for relative, content in document.files.items():
                contents[out / relative] = content
                files.append(
                    File(name, out / relative, None, document.about.get(relative, KINDS[name].summary))
                )
    if renderer:
        pdf.missing.report()
    else:
        warn_of_borrowed_fonts(job, [contents[path] for path in contents if path.suffix == ".html"])
    save_files(contents)
    for name in documents:
        clear_away(job, name, out, {file.path for file in files if file.document == name})
    return Written(tuple(files), tuple(dict.fromkeys(job.warnings + plain_job.warnings)))


def _files_of(name: str, document: Document) -> Iterator[tuple[str, Sequence[Piece], str]]:
    if document.pieces:
        yield name, document.pieces, KINDS[name].summary
    for part, pieces in document.parts.items():
        yield f"{name}-{part}", pieces, document.about.get(part, f"the same, for {part} alone")


def _check_secret(job: Job, name: str, document: Document) -> None:
    """Our own words are tested for spoilers. A user's templates and translations are checked here."""
    if (job.plan.templates or job.plan.translations) and KINDS[name].for_players:
        for layout in dict.fromkeys(piece.layout for piece in document.pieces):
            if words := spoiler(Markup(layout.body).striptags()):
                job.warn(
                    f"Players will see “{words}” on the {layout.name.replace('-', ' ')}, which could give "
                    "the secret away. Look at your own templates and translations."
                )


@contextmanager
def _rendering(job: Job) -> Iterator[None]:
    from facilitator.printing.pdf.renderer import complaints

    # Layout makes a great many objects and keeps them, so that looking for garbage mostly wastes time.
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000, 20, 100)
    try:
        with complaints() as heard:
            yield
    finally:
        gc.set_threshold(*thresholds)
    for complaint in list(dict.fromkeys(heard))[:5]:
        job.warn(f"Something could not be drawn as written, so look the pages over. ({complaint[:200]})")
