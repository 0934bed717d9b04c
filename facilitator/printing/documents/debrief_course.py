"""The course of the debrief as its facilitator needs it, for the notes and for the kit."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from facilitator.debrief.discussion import Discussion, discussion
from facilitator.debrief.examples import room_examples
from facilitator.debrief.journeys import Journeys
from facilitator.files.questions import bank_for
from facilitator.printing.drawing.concepts import concept_picture
from facilitator.printing.job import Job
from facilitator.session.planning.pacing import Slot, slot_of
from facilitator.session.planning.plan import OwnSlide
from facilitator.session.planning.questions import Bank, ConceptId
from facilitator.wording.catalogue import Translator
from facilitator.wording.kit import for_the_kit
from facilitator.wording.script import script, without_handouts

_SHORTER = (10, 15, 20, 30)


class Spoken(NamedTuple):
    text: str
    english: str
    """In her language. Users' templates read it by this name."""


@dataclass(frozen=True)
class Aloud:
    """All that is read aloud, in one language."""

    talk: Discussion
    lines: dict[str, str]
    """The script, and each step's follow-up question."""
    examples: dict[ConceptId, str]
    prompts: list[str]
    commitment: list[str]


@dataclass(frozen=True)
class Course:
    bank: Bank
    """With its advice in her language."""
    hers: Aloud
    theirs: Aloud
    speaker: Translator
    drawings: list[Markup]
    slides: dict[Slot, list[OwnSlide]]
    slips: bool
    shorter: list[Discussion]
    """What is left of it with less time."""

    @property
    def spoken(self) -> dict[str, Spoken]:
        return {key: Spoken(self.theirs.lines[key], line) for key, line in self.hers.lines.items()}


def script_of(job: Job, t: Translator) -> dict[str, str]:
    """The lines for this room and this much time."""
    brief = not discussion(job.setup, bank_for(job.plan)).hears_explanations
    return script(job.plan, t, job.setup.links, brief=brief)


def her_bank(job: Job) -> Bank:
    """The session's bank, with what only she reads in her language."""
    bank, translated = bank_for(job.plan), job.voice.catalogue.gettext
    return replace(
        bank,
        aims=tuple(map(translated, bank.aims)),
        link=translated(bank.link),
        explanations=translated(bank.explanations),
        underneath=translated(bank.underneath),
        advice={
            step: replace(
                advice,
                listen_for=translated(advice.listen_for),
                activity=advice.activity and translated(advice.activity),
            )
            for step, advice in bank.advice.items()
        },
    )


def course(job: Job, speaker: Translator, *, handouts: bool = True) -> Course:
    bank, journeys = bank_for(job.plan), Journeys(job.state)

    def aloud(t: Translator) -> Aloud:
        talk = discussion(job.setup, bank, t)
        return Aloud(
            talk=talk,
            lines=script_of(job, t) | _follow_ups(bank, talk, t) | ({} if handouts else without_handouts(t)),
            examples=room_examples(job.state, journeys, t),
            prompts=[t.catalogue.gettext(prompt.text) for prompt in bank.reflection],
            commitment=[t.gettext(prompt) for prompt in bank.commitment],
        )

    hers = aloud(job.voice if handouts else for_the_kit(job.voice))
    slides: dict[Slot, list[OwnSlide]] = {}
    for slide in job.plan.slides:
        slides.setdefault(slot_of(slide.after), []).append(slide)
    drawings = [concept_picture(concept) for concept in hers.talk.concepts]
    shorter = _shorter(job, bank, hers.talk)
    return Course(her_bank(job), hers, aloud(speaker), speaker, drawings, slides, job.plan.answers, shorter)


def _follow_ups(bank: Bank, talk: Discussion, t: Translator) -> dict[str, str]:
    texts = {str(step): advice.follow_up for step, advice in bank.advice.items()}
    # After nothing but the case, the players' own lives are still to be asked about.
    if all(question.lines[0].story for part in talk.parts if part.step == "life" for question in part.spoken):
        others = (
            question.text for question in bank.questions if question.step == "life" and not question.story
        )
        texts["life"] = next(others, texts["life"])
    return {step: t.catalogue.gettext(text) for step, text in texts.items()}


def _shorter(job: Job, bank: Bank, talk: Discussion) -> list[Discussion]:
    """For each way of cutting it, the least of the round times that has room for it."""
    cuts = {(len(talk.spoken), len(talk.concepts)): talk}
    for left in (left for left in _SHORTER if left < talk.minutes):
        less = discussion(replace(job.setup, debrief_minutes=left), bank)
        cuts.setdefault((len(less.spoken), len(less.concepts)), less)
    return [less for less in cuts.values() if less is not talk]
