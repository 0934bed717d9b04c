"""The facilitator's timed notes for the debrief, in English, with the lines to read aloud translated.

The guide includes them as pages of their own:

    pieces = [*pieces, debrief_notes.piece(job), *more]

The `debrief` command writes them alone, with what the record holds.
"""

from collections.abc import Iterator
from typing import NamedTuple

from facilitator.debrief.disagreements import recorded_splits
from facilitator.debrief.discussion import discussion
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.stories import stories
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.debrief import translated_copies
from facilitator.printing.job import Job
from facilitator.session.history.state import State
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.phrases import listed, tables_named
from facilitator.wording.planning import language_name
from facilitator.wording.rulings import Words
from facilitator.wording.script import script, sends_home

_TITLE = "Leading the debrief"
_MOST_DISPUTES = 8


class Spoken(NamedTuple):
    text: str
    english: str


def piece(job: Job, *, alone: bool = False) -> Piece:
    """In the guide, times count from the start of the session; `alone`, from that of the debrief."""
    bank = bank_for(job.plan)
    talk = discussion(job.setup, bank)
    english, translated = (
        script(job.plan, t) | {str(step): t.gettext(advice.follow_up) for step, advice in bank.advice.items()}
        for t in (ENGLISH, job.t)
    )
    layout = job.lay_out(
        "debrief-notes",
        ENGLISH,
        part_of=None if alone else "guide",
        title=_TITLE,
        talk=talk,
        bank=bank,
        zero=talk.phases[0].start if alone else 0,
        spoken={key: Spoken(translated[key], line) for key, line in english.items()},
        speaker=job.t,
        sends_home=sends_home(job.plan),
        translated=listed(language_name(t.code) for t in translated_copies(job)),
        audience=job.plan.audience,
        leads=list(_leads(job.state, Words(job.shapes))),
        notes=job.state.notes,
    )
    return Piece(layout, bookmark=_TITLE)


def build(job: Job) -> Document:
    return Document(_TITLE, [piece(job, alone=True)], single_sided=False)


def _leads(state: State, words: Words) -> Iterator[str]:
    """Which tables to call on."""
    journeys = Journeys(state)
    first: dict[int, list[int]] = {}
    for story in stories(state, journeys).values():
        if story.outnumbered:
            first.setdefault(story.outnumbered, []).append(story.table)
    if first:
        places = (f"in round {number} at {tables_named(tables)}" for number, tables in sorted(first.items()))
        yield f"Visitors came to outnumber the hosts {'; '.join(places)}."
    splits = recorded_splits(state, journeys)
    for split in splits[:_MOST_DISPUTES]:
        assert split.dispute
        winners = dict.fromkeys(words.card(split.cards[reading.winner - 1]) for reading in split.readings)
        seen = "by the rules of those present, " + listed((f"the {card}" for card in winners), "or") + " won"
        taken = split.dispute.taken
        took = f" The {words.card(split.cards[taken - 1])} took it." if taken else ""
        yield f"Table {split.dispute.table} disputed a trick in round {split.dispute.round}: {seen}.{took}"
    if len(splits) > _MOST_DISPUTES:
        yield f"The report has all {len(splits)} disputed tricks."
