"""A ready kit in each language, and their index.

A kit has nine tables of four. Players move on to the next table, so its first tables are a whole session
for a smaller group, once the last of them points to table 1.
"""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from markupsafe import Markup

from facilitator.messages.documents import LanguageReplaced
from facilitator.printing.html_form import font_faces
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.planner.keys import value_label
from facilitator.wording.voice import Voice, voice
from facilitator.workshop.session import Workshop
from facilitator.workshop.write import Output, print_documents
from scripts.site import ROOT, render

SAMPLE = ROOT / "docs" / "sample-kit.pdf"
FEWEST, MOST, SEATS, MINUTES = 6, 36, 4, 60
# Any table may be the last, so each must clash with table 1 as well as with the next. `order: contrast`
# looks only at the whole circle, and gives table 4 the rules of table 1.
_VARIANTS = (
    "high-spades, low-none, high-hearts, low-clubs, low-diamonds, high-hearts, low-clubs, high-hearts, "
    "low-diamonds"
)
_PAGES_OF_A_TABLE = 2
_PAGES_OF_THE_FACILITATOR = 4
_LAST_TABLES_PAGE = MOST // SEATS * _PAGES_OF_A_TABLE
PAGES = _LAST_TABLES_PAGE + _PAGES_OF_THE_FACILITATOR


class Kit(NamedTuple):
    language: str
    paper: str = "a4"

    @property
    def file(self) -> str:
        return f"kit-{self.language}.pdf" if self.paper == "a4" else f"kit-{self.language}-{self.paper}.pdf"

    @property
    def plan(self) -> str:
        return (
            f"players: {MOST}\ntable_size: {SEATS}\nminutes: {MINUTES}\nmovement: clockwise\n"
            f"variants: [{_VARIANTS}]\nlanguages: [{self.language}]\npaper: {self.paper}\n"
            f"facilitator_language: {self.language}\n"
        )


KITS = (Kit("en"), Kit("en", "letter"), *(Kit(code) for code in LANGUAGES if code != "en"))


class Size(NamedTuple):
    """How a group of `fewest` to `most` players uses a kit."""

    fewest: int
    most: int
    tables: int
    pages: str


def sizes() -> list[Size]:
    facilitators = f"{_LAST_TABLES_PAGE + 1}-{PAGES}"
    return [
        Size(
            max(FEWEST, (tables - 1) * SEATS + 1),
            tables * SEATS,
            tables,
            f"1-{tables * _PAGES_OF_A_TABLE}, {facilitators}",
        )
        for tables in range(2, MOST // SEATS + 1)
    ]


def ready_kits(kits: Sequence[Kit] = KITS) -> dict[str, bytes]:
    """By file name, with an index in each language."""
    with ProcessPoolExecutor() as processes:
        files = dict(zip((kit.file for kit in kits), processes.map(pdf_of, kits), strict=True))
    return files | {index_file(code): index(kits, voice(code)) for code in LANGUAGES}


def pdf_of(kit: Kit) -> bytes:
    with TemporaryDirectory() as folder:
        plan = Path(folder, "plan.yaml")
        plan.write_text(kit.plan, encoding="utf-8")
        written = print_documents(Workshop(plan), ["kit"], Output(terminal=False))
        [file] = written.files
        if not file.pages or any(isinstance(warning, LanguageReplaced) for warning in written.warnings):
            raise SystemExit(f"{kit.file} cannot be made here. `facilitator doctor` says what is missing.")
        if file.pages != PAGES:
            raise SystemExit(f"{kit.file} has {file.pages} pages, and the index counts on {PAGES}.")
        return file.path.read_bytes()


def index_file(code: str) -> str:
    return "index.html" if code == "en" else f"index-{code}.html"


def index(kits: Sequence[Kit], t: Voice) -> bytes:
    def about(kit: Kit) -> str:
        paper = value_label("paper", kit.paper, t)
        return paper if kit.language == t.code else t.series([t.language(kit.language), paper])

    hers_first = sorted(kits, key=lambda kit: kit.language != t.code)
    page = partial(
        render,
        "kits.html",
        t=t,
        _=t.gettext,
        ngettext=t.ngettext,
        indexes=[(code, language.native, index_file(code)) for code, language in LANGUAGES.items()],
        rows=[(kit, LANGUAGES[kit.language].native, about(kit)) for kit in hers_first],
        sizes=sizes(),
        fewest=FEWEST,
        most=MOST,
        minutes=MINUTES,
    )
    return page(fonts=Markup(font_faces(page(fonts="").decode())))
