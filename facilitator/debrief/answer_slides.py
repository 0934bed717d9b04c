"""The room's own answers in the debrief: slides, and lines for the facilitator's notes, each by its slot."""

from collections.abc import Iterator

from facilitator.debrief.answer_charts import Chart, choice_bars, habit_bars
from facilitator.debrief.reveal import Slide
from facilitator.session.answers.items import COMMENT
from facilitator.session.answers.tallies import Tallies, Tally
from facilitator.session.planning.plan import Plan
from facilitator.wording.answers import (
    choice_label,
    felt_not_measured,
    first_thought,
    how_many,
    question,
    then_and_now,
)
from facilitator.wording.catalogue import ENGLISH, Translator

_SLOTS = {"explanation": "explanations", "feeling": "feelings", "noticed": "happened", "response": "happened"}
_BLAMING = (1, 2, 3)
_QUOTES_A_SLIDE = 3
_LETTERS_A_SLIDE = 330


def answer_slides(tallies: Tallies, plan: Plan, t: Translator = ENGLISH) -> dict[str, list[Slide]]:
    """Those that follow the explanations come before the reveal, and hold no secret."""
    slides: dict[str, list[Slide]] = {}
    for item, tally in _first_slip(tallies):
        title, lead, strong = question(item, t), how_many(tally.n, t), None
        if item == "explanation" and (strong := _commonest_blame(tally)):
            title, lead = first_thought(strong, (tally.counts or {})[strong], tally.n, t), title
        chart = Chart(item, (choice_bars(item, tally, t, strong),))
        slides.setdefault(_SLOTS[item], []).append(Slide("answers", title, lead, chart=chart))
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


def answer_notes(tallies: Tallies, plan: Plan) -> dict[str, list[str]]:
    notes: dict[str, list[str]] = {}
    for item, tally in _first_slip(tallies):
        counts = tally.counts or {}
        most = max(counts.values())
        commonest = " and ".join(f"“{choice_label(item, c)}”" for c, count in counts.items() if count == most)
        each = " each" if list(counts.values()).count(most) > 1 else ""
        line = f"“{question(item)}” Most often {commonest} ({most}{each} of {tally.n})."
        if item == "explanation" and (blame := _commonest_blame(tally)):
            line = (
                f"“{first_thought(blame, counts[blame], tally.n)}” Read this out, and reveal straight after."
            )
        notes.setdefault(_SLOTS[item], []).append(line)
    before, after = (word.lower() for word in then_and_now())
    changes = [
        f"“{question(habit, children=plan.audience == 'children')}” {then.mean:.1f} {before} and "
        f"{now.mean:.1f} {after} ({how_many(min(then.n, now.n))})."
        for habit, (then, now) in tallies.then_and_now.items()
    ]
    if changes:
        notes["next"] = [" ".join(["On a scale from 1 to 5:", *changes, felt_not_measured()])]
    return notes


def _first_slip(tallies: Tallies) -> Iterator[tuple[str, Tally]]:
    return ((item, tally) for item, tally in tallies.shown.items() if item in _SLOTS)


def _commonest_blame(tally: Tally) -> int | None:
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
