"""Where a plan's names and languages will make trouble in the room."""

from collections.abc import Collection, Iterator

from facilitator.messages import Message
from facilitator.messages.cautions import (
    ModelTranslated,
    NobodyReadsShared,
    NoLanguageListed,
    NoOneAlphabet,
    NoOtherTranslations,
    NoTranslation,
    SimplifiedInstead,
    TiesByNumber,
)
from facilitator.session.planning.languages import LANGUAGES, TRADITIONAL_CHINESE
from facilitator.session.planning.layout import needs_numbers_for_ties
from facilitator.session.planning.plan import Person, Plan

_LANGUAGES_NAMED = 10


def ties_lack_an_alphabet(plan: Plan) -> bool:
    """Whether signs that are already printed go by the alphabet, among names that have no one alphabet."""
    return plan.ties_by_name and plan.movement != "mix" and needs_numbers_for_ties(plan)


def tie_warnings(plan: Plan) -> list[Message]:
    """Players settle ties in silence, so the rule must be one that they can follow."""
    if plan.ties_by_number and plan.movement != "mix":
        return [TiesByNumber()]
    return [NoOneAlphabet()] if ties_lack_an_alphabet(plan) else []


def language_warnings(plan: Plan, own: Collection[str] = ()) -> Iterator[Message]:
    """Who gets no pages in their language, and how far to trust the rest. `own` are the user's catalogues."""
    shared = plan.languages[0]
    if TRADITIONAL_CHINESE in plan.languages and TRADITIONAL_CHINESE not in own:
        yield SimplifiedInstead()
    strangers: dict[str, list[Person]] = {}
    for person in plan.people:
        if person.language and person.language not in LANGUAGES and person.language not in own:
            strangers.setdefault(person.language, []).append(person)
    for language, people in list(strangers.items())[:_LANGUAGES_NAMED]:
        yield NoTranslation(language, tuple(people), shared)
    if rest := [person for people in list(strangers.values())[_LANGUAGES_NAMED:] for person in people]:
        yield NoOtherTranslations(tuple(rest))
    if 2 * sum(bool(person.language) for person in plan.people) > len(plan.people):
        if blank := tuple(person for person in plan.people if not person.language):
            yield NoLanguageListed(blank, shared)
        if all(person.language != shared for person in plan.people):
            yield NobodyReadsShared(shared)
    used = dict.fromkeys([*plan.languages, *(person.language for person in plan.people)])
    if translated := tuple(code for code in used if code and code in LANGUAGES and code != "en"):
        yield ModelTranslated(translated)
