"""The room's answers as bars and words, translated, for a slide on paper or on the projector."""

from dataclasses import dataclass

from facilitator.session.answers.tallies import Tallies, Tally, mean_of
from facilitator.wording.answers import choice_label, how_many, question, then_and_now
from facilitator.wording.catalogue import Translator
from facilitator.wording.conventions import conventions_of


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    percent: float
    """Of the room that there is for a bar."""
    strong: bool


@dataclass(frozen=True)
class Bars:
    bars: tuple[Bar, ...]
    title: str = ""
    count: str = ""


@dataclass(frozen=True)
class Chart:
    topic: str
    """The same in every language."""
    groups: tuple[Bars, ...] = ()
    quotes: tuple[str, ...] = ()
    footnote: str = ""


def choice_bars(item: str, tally: Tally, t: Translator, strong: int | None = None) -> Bars:
    """In the slip's order. `strong` is the choice to bring out; otherwise it is the most common."""
    counts = tally.counts or {}
    most = max(counts.values())
    return Bars(
        tuple(
            Bar(
                choice_label(item, choice, t),
                str(count),
                round(100 * count / most, 1),
                choice == strong if strong else count == most,
            )
            for choice, count in counts.items()
        )
    )


def habit_bars(tallies: Tallies, t: Translator, *, children: bool) -> tuple[Bars, ...]:
    """The mean of each rating, on the whole scale."""
    return tuple(
        Bars(
            tuple(
                Bar(
                    label,
                    conventions_of(t.code).number(mean_of(tally), 1),
                    round(20 * (tally.mean or 0), 1),
                    strong,
                )
                for label, tally, strong in zip(then_and_now(t), pair, (False, True), strict=True)
            ),
            question(habit, t, children=children),
            how_many(min(tally.n for tally in pair), t),
        )
        for habit, pair in tallies.then_and_now.items()
    )
