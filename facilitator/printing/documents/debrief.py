"""A packet for each table: a cover that is safe to show, the reveal, its story, questions and concepts.

Only a story from the record is laid out for one table. Other pages are shared, and stamped with the table.
Each further language gets a file with the questions, a card and the concepts, to be copied for each reader.
Packets are as planned whatever time is left, so those that are already printed stay right.
"""

from collections import Counter
from functools import cache
from math import ceil

from facilitator.debrief.discussion import as_planned, discussion
from facilitator.debrief.examples import room_examples
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.reveal import example_trick, opening_slide, rules_slide
from facilitator.debrief.stories import stories, tables_in_use
from facilitator.debrief.trick_captions import replay, trick_figures
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.documents.debrief_story import story_page
from facilitator.printing.drawing.concepts import concept_picture
from facilitator.printing.job import Job
from facilitator.session.limits import MAX_SEATS
from facilitator.session.planning.languages import english_name
from facilitator.session.planning.questions import Bank
from facilitator.wording.catalogue import Translator
from facilitator.wording.phrases import counted

_STYLES = ("comparison", "debrief")
_QUESTIONS_A_PAGE = 14
_QUESTIONS_BESIDE_A_CARD = 11


def build(job: Job) -> Document:
    t, state, bank = job.t, job.state, bank_for(job.plan)
    journeys = Journeys(state)
    tables, told = tables_in_use(state, journeys), stories(state, journeys)
    cards_a_page = MAX_SEATS // 2 if job.plan.large_print else MAX_SEATS
    cover = job.lay_out("debrief-cover", styles=_STYLES, most_pages=1, opening=opening_slide(t))
    questions = _questions(job, bank, t, with_card=False)
    prompts = [t.gettext(prompt) for prompt in bank.commitment]
    cards = job.lay_out("debrief-cards", styles=_STYLES, most_pages=1, prompts=prompts, count=cards_a_page)

    @cache
    def room(*, untold: bool) -> Layout:
        return job.lay_out(
            "debrief-room",
            styles=_STYLES,
            most_pages=None if job.plan.large_print else 1,
            reveal=rules_slide(state, tables, t),
            shown=example_trick(state, tables, t),
            untold=untold,
        )

    tricks = _tricks_page(job)
    ideas = _concepts(job, bank, t)
    circuits: dict[int, list[Piece]] = {}
    for table in tables:
        name = t.gettext("Table %(number)s", number=table)
        story = [story_page(job, told[table], len(told))] if table in told else []
        inside = [Piece(room(untold=not story)), *story, *map(Piece, (*tricks, questions, *ideas))]
        circuits.setdefault(job.setup.table(table).circuit, []).extend(
            [
                Piece(cover, {"table": name}, bookmark=name),
                *(Piece(piece.layout, {**piece.stamps, "table": name}) for piece in inside),
                *[Piece(cards)] * ceil(MAX_SEATS / cards_a_page),
            ]
        )
    copies = translated_copies(job)
    parts = {f"circuit-{circuit}": own for circuit, own in circuits.items() if len(job.setup.circuits) > 1}
    for other in copies:
        layouts = (_questions(job, bank, other, with_card=True), *_concepts(job, bank, other))
        parts[other.code] = [Piece(layout) for layout in layouts]
    return Document(
        job.title(),
        [piece for own in circuits.values() for piece in own],
        parts=parts,
        about={
            other.code: f"the questions, a card and the concepts in {english_name(other.code)}: "
            f"print {counted(count, 'copy', 'copies')}"
            for other, count in copies.items()
        },
    )


def translated_copies(job: Job) -> dict[Translator, int]:
    """For each language but the shared one, how many people need the questions in it; one at the least."""
    copies = Counter(t for table in job.setup.tables for t in job.translators_at(table))
    copies.update(map(job.translator_for, job.setup.observers))
    languages = dict.fromkeys([*map(job.translator, job.plan.languages), *copies])
    return {t: copies[t] or 1 for t in languages if t.code != job.t.code}


def _questions(job: Job, bank: Bank, t: Translator, *, with_card: bool) -> Layout:
    talk = discussion(as_planned(job.setup), bank, t)
    most = _QUESTIONS_BESIDE_A_CARD if with_card else _QUESTIONS_A_PAGE
    return job.lay_out(
        "debrief-questions",
        t,
        styles=_STYLES,
        most_pages=1 if len(talk.questions) <= most and not job.plan.large_print else None,
        parts=[part for part in talk.parts if part.questions],
        later=[part for part in talk.parts if part.later],
        prompts=[t.gettext(prompt) for prompt in bank.commitment if with_card],
    )


def _concepts(job: Job, bank: Bank, t: Translator) -> list[Layout]:
    """A page, unless the debrief is too short for any."""
    concepts = discussion(as_planned(job.setup), bank, t).concepts
    if not concepts:
        return []
    examples = room_examples(job.state, Journeys(job.state), t)
    taught = [(concept, concept_picture(concept), examples.get(concept.id)) for concept in concepts]
    most_pages = None if job.plan.large_print else 1
    return [job.lay_out("debrief-concepts", t, styles=_STYLES, most_pages=most_pages, taught=taught)]


def _tricks_page(job: Job) -> list[Layout]:
    """A page, where tricks that were played on screens split a table."""
    story = job.fact(TrickStory) or NO_TRICKS
    if not (figures := trick_figures(story, job.t)):
        return []
    shown, most_pages = story.best and replay(story.best, job.t), None if job.plan.large_print else 1
    return [
        job.lay_out("debrief-tricks", styles=_STYLES, most_pages=most_pages, figures=figures, shown=shown)
    ]
