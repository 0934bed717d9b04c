"""The facilitator's timed notes for the debrief, with the lines to read aloud in the players' language too.

The guide includes them as pages of their own:

    pieces = [*pieces, debrief_notes.piece(job), *more]

The `debrief` command writes them alone, with what the record holds.
"""

from collections.abc import Iterator

from facilitator.debrief.answer_notes import answer_notes
from facilitator.debrief.disagreements import recorded_splits
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.stories import stories
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents import her_pages
from facilitator.printing.documents.debrief import translated_copies
from facilitator.printing.documents.debrief_course import course
from facilitator.printing.job import Job
from facilitator.report.trick_account import how_it_changed, in_brief
from facilitator.session.answers.tallies import Tallies
from facilitator.session.history.state import State
from facilitator.wording.catalogue import N_
from facilitator.wording.rulings import Words
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

_TITLE = N_("Leading the debrief")
_MOST_DISPUTES = 8


def piece(job: Job, *, alone: bool = False) -> Piece:
    """In the guide, times count from the start of the session; `alone`, from that of the debrief."""
    t, notes = job.voice, course(job, job.t)
    talk = notes.hers.talk
    layout = her_pages.lay_out(
        job,
        "debrief-notes",
        part_of=None if alone else "guide",
        styles=["course"],
        title=t.gettext(_TITLE),
        course=notes,
        zero=talk.phases[0].start if alone else 0,
        alone=alone,
        on_screens=job.plan.on_screens,
        translated=t.listed(t.language(other.code) for other in translated_copies(job)),
        audience=job.plan.audience,
        leads=[
            *_from_the_tricks(job.fact(TrickStory) or NO_TRICKS, t),
            *_leads(job.state, Words.of(job.plan, t), t),
        ],
        notes=job.state.notes,
        remarks=answer_notes(job.fact(Tallies) or Tallies(), job.plan, t, job.t) if alone else {},
        # For users' copies of the template
        talk=talk,
        bank=notes.bank,
        spoken=notes.spoken,
        speaker=job.t,
        sends_home=False,
    )
    return Piece(layout, bookmark=t.gettext(_TITLE))


def build(job: Job) -> Document:
    return Document(job.voice.gettext(_TITLE), [piece(job, alone=True)], single_sided=False)


def _from_the_tricks(story: TrickStory, t: Voice) -> Iterator[str]:
    if not story.seen:
        return
    yield in_brief(story, t)
    if changes := how_it_changed(story, t):
        ask = t.gettext("Fewer splits can mean that people learned, or that they gave up: ask which.")
        yield run_on([*changes, ask])
    if best := story.best:
        yield t.gettext(
            "The slides replay a trick of round %(round)s at table %(table)s. "
            "Ask that table how it felt, and never who gave way.",
            round=best.trick.round,
            table=best.trick.table,
        )


def _leads(state: State, words: Words, t: Voice) -> Iterator[str]:
    """Which tables to call on."""
    journeys = Journeys(state)
    first: dict[int, list[int]] = {}
    for story in stories(state, journeys).values():
        if story.outnumbered:
            first.setdefault(story.outnumbered, []).append(story.table)
    for number, tables in sorted(first.items()):
        yield t.ngettext(
            "Visitors came to outnumber the hosts in round %(round)s at table %(tables)s.",
            "Visitors came to outnumber the hosts in round %(round)s at tables %(tables)s.",
            len(tables),
            round=number,
            tables=t.numbers(tables),
        )
    splits = recorded_splits(state, journeys)
    for split in splits[:_MOST_DISPUTES]:
        assert split.dispute
        winners = dict.fromkeys(words.card(split.cards[reading.winner - 1]) for reading in split.readings)
        disputed = t.gettext(
            # Translators: the winners are names such as "7 of hearts or ace of spades".
            "Table %(table)s disputed a trick in round %(round)s. By the rules of those present, "
            "the winner was: %(winners)s.",
            table=split.dispute.table,
            round=split.dispute.round,
            winners=t.either(winners),
        )
        taken = split.dispute.taken
        # Translators: the name, such as "7 of hearts", is not inflected, and "it" is the trick.
        took = t.gettext("The %(card)s took it.", card=words.card(split.cards[taken - 1])) if taken else ""
        yield run_on([disputed, took])
    if len(splits) > _MOST_DISPUTES:
        yield t.ngettext(
            "The report has %(num)s disputed trick.",
            "The report has all %(num)s disputed tricks.",
            len(splits),
        )
