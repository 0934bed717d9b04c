"""The room's own answers in the debrief: slides, each by its slot."""

from collections.abc import Iterator

from facilitator.debrief.answer_charts import Chart, choice_bars, habit_bars
from facilitator.debrief.reveal import Slide
from facilitator.session.answers.items import COMMENT
from facilitator.session.answers.tallies import Tallies, Tally
from facilitator.session.planning.plan import Plan
from facilitator.wording.answers import (
    felt_not_measured,
    first_thought,
    how_many,
    question,
)
from facilitator.wording.catalogue import ENGLISH, Translator

SLOTS = {"explanation": "explanations", "feeling": "feelings", "noticed": "happened", "response": "happened"}
_BLAMING = (1, 2, 3)
_QUOTES_A_SLIDE = 3
_LETTERS_A_SLIDE = 330


def answer_slides(tallies: Tallies, plan: Plan, t: Translator = ENGLISH) -> dict[str, list[Slide]]:
    """Those that follow the explanations come before the reveal, and hold no secret."""
    slides: dict[str, list[Slide]] = {}
    for item, tally in first_slip(tallies):
        title, lead, strong = question(item, t), how_many(tally.n, t), None
        if item == "explanation" and (strong := commonest_blame(tally)):
            title, lead = first_thought(strong, (tally.counts or {})[strong], tally.n, t), title
        chart = Chart(item, (choice_bars(item, tally, t, strong),))
        slides.setdefault(SLOTS[item], []).append(Slide("answers", title, lead, chart=chart))
    if groups := habit_bars(tallies, t, children=plan.audience == "children"):
        # Translators: heads a chart of how players rate their habits before the workshop, and now.
        title = t.gettext("What has changed for you?")
        lead = t.gettext("The average, from 1 (never) to 5 (always)")
        slides["next"] = [
            Slide("answers", title, lead, chart=Chart("habits", groups, (), felt_not_measured(t)))
        ]
    for at, quotes in enumerate(_slidefuls(tallies.quotes)):
        chart = Chart(f"quotes {at}", quotes=tuple(quotes))
        slides.setdefault("next", []).append(Slide("answers", question(COMMENT, t), chart=chart))
    return slides


def first_slip(tallies: Tallies) -> Iterator[tuple[str, Tally]]:
    return ((item, tally) for item, tally in tallies.shown.items() if item in SLOTS)


def commonest_blame(tally: Tally) -> int | None:
    """None where it is one person's, whom a headline would single out."""
    counts = tally.counts or {}
    choice = max(_BLAMING, key=counts.__getitem__)
    return choice if counts[choice] > 1 else None


def _slidefuls(quotes: tuple[str, ...]) -> list[list[str]]:
    slidefuls: list[list[str]] = []
    for quote in quotes:
        last = slidefuls[-1] if slidefuls else []
        if last and len(last) < _QUOTES_A_SLIDE and len("".join([*last, quote])) <= _LETTERS_A_SLIDE:
            last.append(quote)
        else:
            slidefuls.append([quote])
    return slidefuls
