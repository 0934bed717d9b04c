"""The guide's pages for each language: the lines to say, and each sheet's text beside hers."""

from dataclasses import dataclass

from facilitator.engine.rules import Variant
from facilitator.printing.documents.debrief_course import script_of
from facilitator.printing.documents.rule_sheets import copies_at
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import Translator
from facilitator.wording.examples import examples
from facilitator.wording.sheet import sentences, why
from facilitator.wording.spacing import run_on


@dataclass(frozen=True)
class Sheet:
    mark: str
    tables: list[int]
    paragraphs: list[tuple[str, str]]
    """In her language, and in theirs."""


@dataclass(frozen=True)
class Comparison:
    name: str
    code: str
    direction: str
    built_in: bool
    lines: list[tuple[str, str, str]]
    """When it is said, in her language, and in theirs."""
    sheets: list[Sheet]


def comparisons(job: Job) -> list[Comparison]:
    """For the plan's languages, and any other in which someone gets a sheet, but not for her own."""
    used: dict[Translator, dict[Variant, list[int]]] = {job.translator(c): {} for c in job.plan.languages}
    for table in job.setup.tables:
        for t in dict.fromkeys(copies_at(job, table)):
            used.setdefault(t, {}).setdefault(table.variant, []).append(table.number)
    hers = script_of(job, job.voice)
    return [
        Comparison(
            name=job.voice.language(t.code),
            code=t.code,
            direction=t.direction,
            built_in=t.code in LANGUAGES,
            lines=[(when, hers[when], line) for when, line in script_of(job, t).items()],
            sheets=[
                Sheet(mark(v), tables, list(zip(_text(job, v, job.voice), _text(job, v, t), strict=True)))
                for v, tables in sheets.items()
            ],
        )
        for t, sheets in used.items()
        if t.code != job.voice.code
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
