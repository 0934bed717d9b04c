"""The facilitator's timed notes for the debrief, in English, with the lines to read aloud translated.

The guide includes them as pages of their own:

    pieces = [*pieces, debrief_notes.piece(job), *more]

The `debrief` command writes them alone, with what the record holds.
"""

from collections.abc import Iterator

from facilitator.debrief.answer_slides import answer_notes
from facilitator.debrief.disagreements import recorded_splits
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.stories import stories
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.debrief import translated_copies
from facilitator.printing.documents.debrief_course import course
from facilitator.printing.job import Job
from facilitator.report.trick_account import how_it_changed, in_brief
from facilitator.session.answers.tallies import Tallies
from facilitator.session.history.state import State
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.phrases import listed, tables_named
from facilitator.wording.planning import language_name
from facilitator.wording.rulings import Words
from facilitator.wording.voice import ENGLISH_VOICE

_TITLE = "Leading the debrief"
_MOST_DISPUTES = 8


def piece(job: Job, *, alone: bool = False) -> Piece:
    """In the guide, times count from the start of the session; `alone`, from that of the debrief."""
    notes = course(job, job.t)
    talk = notes.english.talk
    layout = job.lay_out(
        "debrief-notes",
        ENGLISH,
        part_of=None if alone else "guide",
        styles=["course"],
        title=_TITLE,
        course=notes,
        zero=talk.phases[0].start if alone else 0,
        alone=alone,
        on_screens=job.plan.on_screens,
        translated=listed(language_name(t.code) for t in translated_copies(job)),
        audience=job.plan.audience,
        words=Words.of(job.plan),
        leads=[*_from_the_tricks(job.fact(TrickStory) or NO_TRICKS), *_leads(job.state, Words.of(job.plan))],
        notes=job.state.notes,
        remarks=answer_notes(job.fact(Tallies) or Tallies(), job.plan) if alone else {},
        # For users' copies of the template
        talk=talk,
        bank=notes.bank,
        spoken=notes.spoken,
        speaker=job.t,
        sends_home=False,
    )
    return Piece(layout, bookmark=_TITLE)


def build(job: Job) -> Document:
    return Document(_TITLE, [piece(job, alone=True)], single_sided=False)


def _from_the_tricks(story: TrickStory) -> Iterator[str]:
    if not story.seen:
        return
    yield in_brief(story, ENGLISH_VOICE)
    if changes := how_it_changed(story, ENGLISH_VOICE):
        yield " ".join(
            [*changes, "Fewer splits can mean that people learned, or that they gave up: ask which."]
        )
    if best := story.best:
        yield (
            f"The slides replay a trick of round {best.trick.round} at table {best.trick.table}. "
            "Ask that table how it felt, and never who gave way."
        )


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
