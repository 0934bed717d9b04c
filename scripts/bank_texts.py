"""The question banks' texts for the catalogues, each with a note for translators."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import get_args

from facilitator.files.banks import load_bank
from facilitator.session.planning.plan import Audience, Theme
from facilitator.session.planning.questions import Bank


def bank_texts() -> list[tuple[str, str]]:
    """Those that players get."""
    return _noted(_for_players)


def advice_texts() -> list[tuple[str, str]]:
    """Those that only the facilitator reads."""
    return _noted(_for_the_facilitator)


def _noted(texts_of: Callable[[Bank], Iterator[tuple[str, str]]]) -> list[tuple[str, str]]:
    notes: dict[str, tuple[str, dict[str, None]]] = {}
    for audience, theme in product(get_args(Audience), get_args(Theme)):
        for kind, text in texts_of(load_bank(audience, theme)):
            notes.setdefault(text, (kind, {}))[1][audience] = None
    return [(text, f"{kind}. For: {', '.join(audiences)}.") for text, (kind, audiences) in notes.items()]


def _for_the_facilitator(bank: Bank) -> Iterator[tuple[str, str]]:
    for aim in bank.aims:
        yield "An aim of the session, in a list under “Players will be able to:”", aim
    yield "How the game bears on real life", bank.link
    yield "What to listen for before the reveal", bank.explanations
    yield "What lies under the case that is read aloud", bank.underneath
    for advice in bank.advice.values():
        yield "What to listen for in a step of the debrief", advice.listen_for
        if advice.activity:
            yield "An activity for a long step of the debrief", advice.activity


def _for_players(bank: Bank) -> Iterator[tuple[str, str]]:
    for prompt in bank.reflection:
        yield "Private reflection page, which must not hint that rules differ", prompt.text
    for question in bank.questions:
        if question.story:
            yield "A case to read aloud. Keep the names or use others that point to no nation", question.story
            yield f"Question on the case that begins “{question.story[:40]}…”", question.text
        else:
            yield "Question for a table to discuss", question.text
    for advice in bank.advice.values():
        yield "Question that the facilitator asks aloud", advice.follow_up
    for text in bank.commitment:
        yield "Opening words that a player completes on a card", text
    for concept in bank.concepts:
        yield "Title of a slide that teaches a concept", concept.title
        yield "Describes a picture for someone who cannot see it", concept.picture
        for point in concept.points:
            yield (
                f"One of three short points on the slide “{concept.title}”. Use no word for playing cards",
                point,
            )
        yield f"Said aloud to teach “{concept.title}”. Use no word for playing cards", concept.say
        yield f"A short exercise on “{concept.title}”", concept.exercise
        yield f"The source of the concept “{concept.title}”", concept.credit
