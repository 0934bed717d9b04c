"""The one way to write documents."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from facilitator.messages import Message
from facilitator.messages.documents import SpoilerOnPage
from facilitator.messages.pdf import HtmlInstead
from facilitator.printing.document import Document, Piece
from facilitator.printing.fonts import is_east_asian
from facilitator.printing.html_form import as_html, warn_of_borrowed_fonts
from facilitator.printing.job import Job
from facilitator.printing.pdf.maker import Maker, MakerFailed, Order, untold
from facilitator.printing.pdf.makers import MakerName, first_that_works
from facilitator.printing.pdf.missing_glyphs import MissingGlyphs
from facilitator.printing.registry import KINDS
from facilitator.printing.stale import clear_away
from facilitator.saving import save_files
from facilitator.session.history.state import State
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.plan import Plan
from facilitator.wording.secret import spoiler

Form = Literal["pdf", "html"]
Progress = Callable[[str, float], None]
"""Is told a document's name, and the share of the whole run that is done."""
_FOR_PLAYERS_IN_ANY_DOCUMENT = ("rule-sheet", "kit-table")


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
    warnings: tuple[Message, ...]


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
    pdf_with: MakerName | None = None,
    tagged: bool = False,
    progress: Progress = lambda name, share: None,
) -> Written:
    """Write all of these documents into `out`, or none. `folder` is the plan's.

    `tagged` PDFs can be read aloud. Where none can be made, HTML is written instead, with a warning.
    """
    new_job = partial(Job, state, folder, names=names, day=day, facts=facts)
    run = partial(_Run, new_job, documents, out, progress)
    if "pdf" not in forms or not any(KINDS[name].pages for name in documents):
        return run().write(html=True)
    shared = () if _needs_large_fonts(state.setup.plan) else documents
    with first_that_works(pdf_with, shared) as (maker, reasons):
        if maker:
            try:
                return run(maker, tagged).write(html="html" in forms)
            except MakerFailed as failure:
                if pdf_with:
                    raise
                reasons += failure.messages
    written = run().write(html=True)
    return Written(written.files, (HtmlInstead(), *reasons, *written.warnings))


def _needs_large_fonts(plan: Plan) -> bool:
    """Each process would load them, and two would take twice the memory that we allow."""
    codes = {plan.facilitator_language, *plan.languages, *(person.language for person in plan.people)}
    words = [language.native for code, language in LANGUAGES.items() if code in codes]
    return is_east_asian("".join([*words, plan.title or "", *(person.name or "" for person in plan.people)]))


class _Run:
    """One try at making all the files. None is saved before all are made."""

    def __init__(
        self,
        new_job: Callable[..., Job],
        documents: Sequence[str],
        out: Path,
        progress: Progress,
        maker: Maker | None = None,
        tagged: bool = False,
    ) -> None:
        self._documents, self._out, self._progress = documents, out, progress
        self._maker, self._tagged = maker, tagged
        unprintable = maker.unprintable if maker else lambda text: ()
        self._job = new_job(unprintable=unprintable)
        # A plain file is read on another computer, so a font that this one lacks must not cost it a language.
        self._plain_job = new_job()
        self._missing = MissingGlyphs(self._job, unprintable)
        self._files: list[File] = []
        self._contents: dict[Path, bytes] = {}
        self._ordered: list[int] = []
        """Where in `_files` the PDFs are."""
        self._shares = dict.fromkeys(documents, 0.0)

    def write(self, *, html: bool) -> Written:
        job = self._job
        orders = (self._build(name, html) for name in self._documents)
        if self._maker:
            for pdf, at in zip(self._maker.make_all(job, orders), self._ordered, strict=True):
                self._files[at] = replace(self._files[at], pages=pdf.pages)
                self._contents[self._files[at].path] = pdf.content
        else:
            list(orders)
        self._missing.report()
        if not self._maker:
            pages = [content for path, content in self._contents.items() if path.suffix == ".html"]
            warn_of_borrowed_fonts(job, pages)
        save_files(self._contents)
        for name in self._documents:
            clear_away(job, name, self._out, {file.path for file in self._files if file.document == name})
        for warning in self._plain_job.warnings:
            job.warn(warning)
        return Written(tuple(self._files), tuple(job.warnings))

    def _advance(self, name: str, share: float) -> None:
        if share > self._shares[name] or not share:
            self._shares[name] = max(share, self._shares[name])
            self._progress(name, sum(self._shares.values()) / len(self._shares))

    def _build(self, name: str, html: bool) -> list[Order]:
        """Make a document's other files, and return the orders for its PDFs."""

        def add(relative: str, summary: str, content: bytes = b"") -> None:
            self._contents[self._out / relative] = content
            self._files.append(File(name, self._out / relative, None, summary))

        self._advance(name, 0)
        document = build(name, self._job if KINDS[name].pages else self._plain_job)
        _check_secret(self._job, name, document)
        orders = []
        for stem, pieces, summary in _files_of(name, document):
            if self._maker:
                mended = [self._missing.mended(piece) for piece in pieces]
                tell = partial(self._advance, name) if stem == name else untold
                orders.append(Order(document.title, mended, document.single_sided, self._tagged, tell))
                self._ordered.append(len(self._files))
                add(f"{stem}.pdf", summary)
            if html:
                add(f"{stem}.html", summary, as_html(self._job, document.title, pieces))
        for relative, content in document.files.items():
            add(relative, document.about.get(relative, KINDS[name].summary), content)
        if not orders:
            self._advance(name, 1)
        return orders


def _files_of(name: str, document: Document) -> Iterator[tuple[str, Sequence[Piece], str]]:
    if document.pieces:
        yield name, document.pieces, KINDS[name].summary
    for part, pieces in document.parts.items():
        yield f"{name}-{part}", pieces, document.about.get(part, f"the same, for {part} alone")


def _check_secret(job: Job, name: str, document: Document) -> None:
    """Our own words are tested for spoilers. A user's templates and translations are checked here."""
    if job.plan.templates or job.plan.translations:
        pieces = (piece for _, pieces, _ in _files_of(name, document) for piece in pieces)
        for layout in dict.fromkeys(piece.layout for piece in pieces):
            seen = KINDS[name].for_players or layout.name in _FOR_PLAYERS_IN_ANY_DOCUMENT
            if seen and (words := spoiler(Markup(layout.body).striptags())):
                job.warn(SpoilerOnPage(words, layout.name))
