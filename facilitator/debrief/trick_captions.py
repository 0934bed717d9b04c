"""The story of the tricks as players see it, on a slide or in a packet. Nothing here holds a player."""

from dataclasses import replace
from typing import NamedTuple

from facilitator.debrief.answer_charts import Bar, Bars, Chart
from facilitator.debrief.captions import ShownTrick, played_at, shown_trick, took_it
from facilitator.debrief.trick_story import Contest, SeenTrick, TrickStory, as_split
from facilitator.wording.catalogue import Translator
from facilitator.wording.conventions import conventions_of

_MOST_ROUNDS = 6


class Figure(NamedTuple):
    title: str
    lead: str
    chart: Chart


def replay(seen: SeenTrick, t: Translator) -> ShownTrick:
    """Only the first pointing is told: the last would show who gave way."""
    trick, split = seen.trick, as_split(seen)
    counts = (seen.pointed[position] for position in range(1, len(trick.cards) + 1))
    return replace(
        shown_trick(split, split.readings, t),
        source=played_at(trick.table, trick.round, t),
        taken=took_it(trick.taken, t),
        pointed=tuple(
            # Translators: stands under the card that they took for the winner.
            t.ngettext("%(num)s player pointed here", "%(num)s players pointed here", count) if count else ""
            for count in counts
        ),
    )


def trick_figures(story: TrickStory, t: Translator) -> list[Figure]:
    if not story.total.splits:
        return []
    return [_how_often(story, t), *filter(None, [_who_prevailed(story, t)])]


def _how_often(story: TrickStory, t: Translator) -> Figure:
    rounds = list(story.rounds.items())
    if len(rounds) > _MOST_ROUNDS:
        rounds = [rounds[at * (len(rounds) - 1) // (_MOST_ROUNDS - 1)] for at in range(_MOST_ROUNDS)]
    most = max(count.share for _, count in rounds)
    bars = tuple(
        Bar(
            t.gettext("Round %(number)s", number=number),
            conventions_of(t.code).percent(count.share),
            round(100 * count.share / (most or 1), 1),
            count.share == most,
        )
        for number, count in rounds
    )
    lead = t.ngettext(
        "Across all tables, people pointed at different winners in %(num)s trick out of %(all)s.",
        "Across all tables, people pointed at different winners in %(num)s tricks out of %(all)s.",
        story.total.splits,
        all=story.total.tricks,
    )
    # Translators: said to the whole room. It heads a chart with a bar for each round.
    return Figure(t.gettext("How often did you disagree?"), lead, Chart("splits", (Bars(bars),)))


def _who_prevailed(story: TrickStory, t: Translator) -> Figure | None:
    groups = (
        # Translators: hosts are at the table where they learned the game; visitors have come from another.
        _contest(story.total.hosts, t.gettext("Hosts"), t.gettext("Visitors")),
        _contest(story.total.majority, t.gettext("Majority"), t.gettext("Minority")),
    )
    if not any(groups):
        return None
    return Figure(
        t.gettext("When you disagreed, who got their way?"),
        # Translators: explains a chart whose bars are hosts against visitors, and majority against minority.
        t.gettext("The number of tricks that went as each side had pointed"),
        Chart("prevailed", tuple(filter(None, groups))),
    )


def _contest(contest: Contest, side: str, others: str) -> Bars | None:
    if not (decided := contest.side + contest.others):
        return None
    return Bars(
        tuple(
            Bar(label, str(count), round(100 * count / decided, 1), 2 * count >= decided)
            for label, count in ((side, contest.side), (others, contest.others))
        )
    )
