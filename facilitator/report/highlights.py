"""The few things that stood out in a session, as sentences. Each says only what the record shows."""

from collections import Counter
from statistics import fmean

from facilitator.report.figures import Figures
from facilitator.report.trick_account import in_brief
from facilitator.wording.phrases import counted
from facilitator.wording.voice import ENGLISH_VOICE

FEWEST_TO_COMPARE = 5
"""With fewer scores on either side, a mean is one or two people's luck."""


def highlights(figures: Figures) -> list[str]:
    sentences = (
        _moving(figures),
        _mixing(figures),
        _outnumbered(figures),
        in_brief(figures.tricks, ENGLISH_VOICE) or _scores(figures),
        _disputes(figures),
    )
    return [sentence for sentence in sentences if sentence]


def _moving(figures: Figures) -> str:
    journeys = figures.journeys
    if not journeys.visitors:
        return ""
    visitors = len(journeys.visitors)
    if figures.maybe_more:
        share = f"At least {counted(visitors, 'player')}"
    elif visitors == figures.players:
        share = f"All {visitors:,} players"
    else:
        share = f"{'At least ' if figures.assumed else ''}{visitors:,} of the {figures.players:,} players"
    setup = figures.state.setup
    met = max(
        len({setup.table(stop.table).variant for stop in path if stop.table and stop.presence == "known"})
        for path in journeys.paths.values()
    )
    most = f" The most travelled sat at tables with {met} different sets of rules." if met > 2 else ""
    return f"{share} sat at a table other than the one where they had learned the game.{most}"


def _mixing(figures: Figures) -> str:
    most = max(map(len, figures.mixes.values()), default=0)
    if most < 3:
        return ""
    first = next(place for place, mix in figures.mixes.items() if len(mix) == most)
    return (
        f"As many as {most} different sets of rules met at one table, "
        f"first at table {first.table} in round {first.round}."
    )


def _outnumbered(figures: Figures) -> str:
    if not figures.outnumbered:
        return ""
    tables, first = {place.table for place in figures.outnumbered}, figures.outnumbered[0]
    if len(tables) == 1:
        return f"At table {first.table}, visitors outnumbered the hosts in round {first.round}."
    everywhere = len(tables) == len(figures.tables)
    where = "every table" if everywhere else f"{len(tables):,} of the {len(figures.tables):,} tables"
    return f"Visitors came to outnumber the hosts at {where}, first in round {first.round}."


def _scores(figures: Figures) -> str:
    hosts, visitors = figures.comparison.hosts, figures.comparison.visitors
    if min(len(hosts), len(visitors)) < FEWEST_TO_COMPARE:
        return ""
    unit = figures.state.setup.plan.edition.scoring
    return (
        f"Where they played together, hosts won {fmean(hosts):.1f} {unit} a round on average and visitors "
        f"{fmean(visitors):.1f} (from {len(hosts):,} and {len(visitors):,} scores)."
    )


def _disputes(figures: Figures) -> str:
    cases = figures.cases
    if not cases:
        return ""
    split = [case for case in cases if len(case.winners) > 1]
    recorded = f"{counted(len(cases), 'disputed trick was', 'disputed tricks were')} recorded"
    if not split:
        return f"{recorded}, though the rules that the players had learned agreed on the winner."
    which = "it" if len(cases) == 1 else "each" if len(split) == len(cases) else f"{len(split)} of them"
    outcomes: Counter[str] = Counter(case.prevailed for case in split)

    def times(count: int) -> str:
        return "" if len(split) == 1 else " each time" if count == len(split) else f" in {count}"

    won = [
        f"{whose} rules prevailed" + times(outcomes[key])
        for key, whose in (("table", "the table’s own"), ("visitors", "a visitor’s"))
        if key in outcomes
    ]
    ending = f" {', and '.join(won).capitalize()}." if won else ""
    return f"{recorded}, and {which} had more than one rightful winner.{ending}"
