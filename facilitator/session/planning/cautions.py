"""Where a plan's names and languages will make trouble in the room."""

import unicodedata
from collections.abc import Collection, Iterator

from facilitator.messages import Message
from facilitator.messages.cautions import (
    ModelTranslated,
    NobodyReadsShared,
    NoLanguageListed,
    NoOneAlphabet,
    NoOtherTranslations,
    NoTranslation,
)
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.plan import Person, Plan

_LANGUAGES_NAMED = 10


def ties_lack_an_alphabet(plan: Plan) -> bool:
    """Whether ties go by the alphabet among names that have no one alphabet."""
    if plan.ties != "alphabetical" or plan.movement == "mix":
        return False
    initials = {person.name[0] for person in plan.people if person.name and person.name[0].isalpha()}
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in initials}
    return len(scripts) > 1 or "CJK" in scripts


def tie_warnings(plan: Plan) -> list[Message]:
    """Players settle ties in silence, so the rule must be one that they can follow."""
    return [NoOneAlphabet()] if ties_lack_an_alphabet(plan) else []


def language_warnings(plan: Plan, own: Collection[str] = ()) -> Iterator[Message]:
    """Who gets no pages in their language, and how far to trust the rest. `own` are the user's catalogues."""
    shared = plan.languages[0]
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
