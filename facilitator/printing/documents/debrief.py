"""A packet for each table: a cover that is safe before the reveal, the table's story, questions and cards.

Only a story from the record is laid out for one table. Other pages are shared, and stamped with the table.
"""

from dataclasses import dataclass
from functools import cache
from math import ceil

from facilitator.debrief.captions import RuleSet, rule_set, shown_trick
from facilitator.debrief.discussion import discussion
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.reveal import opening_slide, rules_slide, trick_slides
from facilitator.debrief.stories import Story, stories, tables_in_use
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.session.limits import MAX_SEATS

_STYLES = ("comparison", "debrief")
_MOST_ROUNDS = 8
_QUESTIONS_A_PAGE = 18


@dataclass(frozen=True)
class Learners:
    """Those at a table who had learned one set of rules."""

    rules: RuleSet
    hosts: list[int]
    arrivals: dict[int, list[int]]
    """By the round in which they first came."""


def build(job: Job) -> Document:
    t, state, bank = job.t, job.state, bank_for(job.plan)
    journeys = Journeys(state)
    tables, told = tables_in_use(state, journeys), stories(state, journeys)
    cards_a_page = MAX_SEATS // 2 if job.plan.large_print else MAX_SEATS
    cover = job.lay_out("debrief-cover", styles=_STYLES, most_pages=1, opening=opening_slide(t))
    talk = discussion(job.setup, bank, t)
    one_page = len(talk.questions) <= _QUESTIONS_A_PAGE and not job.plan.large_print
    questions = job.lay_out(
        "debrief-questions", styles=_STYLES, most_pages=1 if one_page else None, parts=talk.parts
    )
    prompts = [t.gettext(prompt) for prompt in bank.commitment]
    cards = job.lay_out("debrief-cards", styles=_STYLES, most_pages=1, prompts=prompts, count=cards_a_page)

    @cache
    def room() -> Layout:
        return job.lay_out(
            "debrief-room",
            styles=_STYLES,
            most_pages=None if job.plan.large_print else 1,
            reveal=rules_slide(state, tables, t),
            tricks=[slide.trick for slide in trick_slides(state, journeys, tables, t)[:1]],
        )

    pieces = []
    for table in tables:
        name = t.gettext("Table %(number)s", number=table)
        story = _story_page(job, told[table]) if table in told else room()
        pieces += [Piece(cover, {"table": name}, bookmark=name)]
        pieces += [Piece(layout, {"table": name}) for layout in (story, questions)]
        pieces += [Piece(cards)] * ceil(MAX_SEATS / cards_a_page)
    return Document(job.title(), pieces)


def _story_page(job: Job, story: Story) -> Layout:
    players = job.state.players
    split = story.split
    present = {player for company in story.rounds.values() for player in company.known}
    present.update(player for reading in (split.readings if split else ()) for player in reading.players)

    def name(player: int) -> str:
        return players[player].name or job.t.gettext("Player %(number)s", number=player)

    shown = sorted(story.rounds, key=lambda number: number != story.outnumbered)[:_MOST_ROUNDS]
    # A long story runs on to a second page: shrinking it would lay every table's out again.
    return job.lay_out(
        "debrief-story",
        styles=_STYLES,
        story=story,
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
        rows.append(Learners(rule_set(variant, sorted({one.home for one in theirs}), job.t), [], {}))
        for one in theirs:
            rows[-1].arrivals.setdefault(one.round, []).append(one.player)
    return rows
