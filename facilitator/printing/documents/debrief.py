"""A packet for each table: a cover that is safe to show, the reveal, its story, questions and concepts.

Only a story from the record is laid out for one table. Other pages are shared, and stamped with the table.
Each further language gets a file with the questions, a card and the concepts, to be copied for each reader.
Packets are as planned whatever time is left, so those that are already printed stay right.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import ceil

from facilitator.debrief.captions import RuleSet, rule_set, shown_trick
from facilitator.debrief.discussion import as_planned, discussion
from facilitator.debrief.examples import room_examples
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.reveal import example_trick, opening_slide, rules_slide
from facilitator.debrief.stories import Story, stories, tables_in_use
from facilitator.debrief.trick_captions import replay, trick_figures
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.drawing.concepts import concept_picture
from facilitator.printing.job import Job
from facilitator.session.limits import MAX_SEATS
from facilitator.session.planning.languages import english_name
from facilitator.session.planning.questions import Bank
from facilitator.wording.catalogue import Translator
from facilitator.wording.phrases import counted

_STYLES = ("comparison", "debrief")
_MOST_ROUNDS = 8
_QUESTIONS_A_PAGE = 14
_QUESTIONS_BESIDE_A_CARD = 11


@dataclass(frozen=True)
class Learners:
    """Those at a table who had learned one set of rules."""

    rules: RuleSet | None
    """None for latecomers who had learned none."""
    hosts: list[int]
    arrivals: dict[int, list[int]]
    """By the round in which they first came."""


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
        story = [_story_page(job, told[table])] if table in told else []
        inside = (room(untold=not story), *story, *tricks, questions, *ideas)
        circuits.setdefault(job.setup.table(table).circuit, []).extend(
            [
                Piece(cover, {"table": name}, bookmark=name),
                *(Piece(layout, {"table": name}) for layout in inside),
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


def _story_page(job: Job, story: Story) -> Layout:
    players = job.state.players
    split = story.split
    present = {player for company in story.rounds.values() for player in company.known}
    present.update(player for reading in (split.readings if split else ()) for player in reading.players)

    def name(player: int) -> str:
        return players[player].name or job.t.gettext("Player %(number)s", number=player)

    last = max(story.rounds)
    shown = sorted(story.rounds, key=lambda number: number != last)[:_MOST_ROUNDS]
    # A long story runs on to a second page: shrinking it would lay every table's out again.
    return job.lay_out(
        "debrief-story",
        styles=_STYLES,
        story=story,
        last=last,
        rounds={number: story.rounds[number] for number in sorted(shown)},
        homes={player: players[player].home for player in present},
        names={player: name(player) for player in present},
        learners=_learners(job, story),
        shown=split and shown_trick(split, split.readings, job.t),
    )


def _learners(job: Job, story: Story) -> list[Learners]:
    """The table's own rules first, and then the others in the order in which they came."""
    hosts = sorted({player for company in story.rounds.values() for player in company.hosts})
    rows = [Learners(rule_set(story.variant, [story.table], job.t), hosts, {})]
    for variant in dict.fromkeys(arrival.variant for arrival in story.arrivals):
        theirs = [arrival for arrival in story.arrivals if arrival.variant == variant]
        rows.append(Learners(rule_set(variant, sorted({arrival.home for arrival in theirs}), job.t), [], {}))
        for arrival in theirs:
            rows[-1].arrivals.setdefault(arrival.round, []).append(arrival.player)
    if story.latecomers:
        rows.append(Learners(None, [], {}))
        for player, number in story.latecomers.items():
            rows[-1].arrivals.setdefault(number, []).append(player)
    return rows
