"""The guide's pages for each language: the lines to say, and each sheet's text beside the English."""

from dataclasses import dataclass

from facilitator.engine.rules import Variant
from facilitator.printing.documents.debrief_course import script_of
from facilitator.printing.documents.rule_sheets import copies_at
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import ENGLISH, Translator
from facilitator.wording.examples import examples
from facilitator.wording.planning import language_name
from facilitator.wording.sheet import sentences, why
from facilitator.wording.spacing import run_on
from facilitator.wording.tiles import in_terms_of


@dataclass(frozen=True)
class Sheet:
    mark: str
    tables: list[int]
    paragraphs: list[tuple[str, str]]
    """English, and its translation."""


@dataclass(frozen=True)
class Comparison:
    name: str
    code: str
    direction: str
    built_in: bool
    lines: list[tuple[str, str, str]]
    """When it is said, the English, and its translation."""
    sheets: list[Sheet]


def comparisons(job: Job) -> list[Comparison]:
    """For the plan's languages, and any other in which someone gets a sheet."""
    used: dict[Translator, dict[Variant, list[int]]] = {job.translator(c): {} for c in job.plan.languages}
    for table in job.setup.tables:
        for t in dict.fromkeys(copies_at(job, table)):
            used.setdefault(t, {}).setdefault(table.variant, []).append(table.number)
    plain = in_terms_of(job.plan, ENGLISH)
    english = script_of(job, plain)
    return [
        Comparison(
            name=language_name(t.code),
            code=t.code,
            direction=t.direction,
            built_in=t.code in LANGUAGES,
            lines=[(when, english[when], line) for when, line in script_of(job, t).items()],
            sheets=[
                Sheet(mark(v), tables, list(zip(_text(job, v, plain), _text(job, v, t), strict=True)))
                for v, tables in sheets.items()
            ],
        )
        for t, sheets in used.items()
        if t.code != "en"
    ]


def _text(job: Job, variant: Variant, t: Translator) -> list[str]:
    """A sheet's rules, paragraph by paragraph."""
    say = sentences(job.plan, variant, t, job.setup.links)
    shown = examples(job.plan.edition.rules(variant))
    paragraphs = (
        (say.goal, *say.deal),
        (say.ace, *say.trick, say.follow),
        (say.winning, say.trump, say.trump_effect),
        (why(shown.ace, t, job.plan.tiles), why(shown.trump, t, job.plan.tiles)),
        (*say.hand, *say.round),
    )
    return [run_on(paragraph) for paragraph in paragraphs]
