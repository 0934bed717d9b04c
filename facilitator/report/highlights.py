"""The few things that stood out in a session, as sentences. Each says only what the record shows."""

from collections import Counter
from statistics import fmean

from facilitator.report.figures import Figures, Prevailed
from facilitator.report.plain_account import who_moved
from facilitator.report.trick_account import in_brief
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

FEWEST_TO_COMPARE = 5
"""With fewer scores on either side, a mean is one or two people's luck."""


def highlights(figures: Figures, t: Voice) -> list[str]:
    sentences = (
        _moving(figures, t),
        _mixing(figures, t),
        _outnumbered(figures, t),
        in_brief(figures.tricks, t) or _scores(figures, t),
        _disputes(figures, t),
    )
    return [sentence for sentence in sentences if sentence]


def _moving(figures: Figures, t: Voice) -> str:
    if not figures.journeys.visitors:
        return ""
    setup = figures.state.setup
    met = max(
        len({setup.table(stop.table).variant for stop in path if stop.table and stop.presence == "known"})
        for path in figures.journeys.paths.values()
    )
    most = t.ngettext(
        "The most travelled sat at tables with %(num)s set of rules.",
        "The most travelled sat at tables with %(num)s different sets of rules.",
        met,
    )
    return run_on([who_moved(figures, t), most if met > 2 else ""])


def _mixing(figures: Figures, t: Voice) -> str:
    most = max(map(len, figures.mixes.values()), default=0)
    if most < 3:
        return ""
    first = next(place for place, mix in figures.mixes.items() if len(mix) == most)
    return t.ngettext(
        "As many as %(num)s set of rules met at one table, first at table %(table)s in round %(round)s.",
        "As many as %(num)s different sets of rules met at one table, "
        "first at table %(table)s in round %(round)s.",
        most,
        table=first.table,
        round=first.round,
    )


def _outnumbered(figures: Figures, t: Voice) -> str:
    if not figures.outnumbered:
        return ""
    tables, first = {place.table for place in figures.outnumbered}, figures.outnumbered[0]
    if len(tables) == 1:
        return t.gettext(
            "At table %(table)s, visitors outnumbered the hosts in round %(round)s.",
            table=first.table,
            round=first.round,
        )
    if len(tables) == len(figures.tables):
        return t.gettext(
            "Visitors came to outnumber the hosts at every table, first in round %(round)s.",
            round=first.round,
        )
    return t.ngettext(
        "Visitors came to outnumber the hosts at %(some)s of %(num)s table, first in round %(round)s.",
        "Visitors came to outnumber the hosts at %(some)s of the %(num)s tables, first in round %(round)s.",
        len(figures.tables),
        some=len(tables),
        round=first.round,
    )


def _scores(figures: Figures, t: Voice) -> str:
    hosts, visitors = figures.comparison.hosts, figures.comparison.visitors
    if min(len(hosts), len(visitors)) < FEWEST_TO_COMPARE:
        return ""
    means = {"hosts": t.number(fmean(hosts), 1), "visitors": t.number(fmean(visitors), 1)}
    if figures.state.setup.plan.edition.scoring == "hands":
        won = t.gettext(
            # Translators: both figures have one decimal, such as 3.9.
            "Where they played together, hosts won %(hosts)s hands a round on average "
            "and visitors %(visitors)s.",
            **means,
        )
    else:
        won = t.gettext(
            # Translators: both figures have one decimal, such as 3.9.
            "Where they played together, hosts won %(hosts)s tricks a round on average "
            "and visitors %(visitors)s.",
            **means,
        )
    basis = t.ngettext(
        # Translators: follows two averages. The first count is the hosts', and the second the visitors'.
        "That is from %(hosts)s and %(num)s score.",
        "That is from %(hosts)s and %(num)s scores.",
        len(visitors),
        hosts=t.number(len(hosts)),
        num=t.number(len(visitors)),
    )
    return run_on([won, basis])


def _disputes(figures: Figures, t: Voice) -> str:
    cases = figures.cases
    if not cases:
        return ""
    split = [case for case in cases if len(case.winners) > 1]
    recorded = t.ngettext(
        "%(num)s disputed trick was recorded.", "%(num)s disputed tricks were recorded.", len(cases)
    )
    if not split:
        return run_on([recorded, whose_rules("agreed", t)])
    # Translators: "it" is a disputed trick. Each winner was right by the rules that they had learned.
    how_many = t.gettext("It had more than one rightful winner.")
    if len(cases) > 1:
        how_many = t.ngettext(
            # Translators: "them" are the disputed tricks.
            "%(num)s of them had more than one rightful winner.",
            "%(num)s of them had more than one rightful winner.",
            len(split),
        )
    outcomes = Counter(case.prevailed for case in split)
    won: dict[Prevailed, str] = {
        "table": t.ngettext(
            "The table’s own rules prevailed %(num)s time.",
            "The table’s own rules prevailed %(num)s times.",
            outcomes["table"],
        ),
        "visitors": t.ngettext(
            "A visitor’s rules prevailed %(num)s time.",
            "A visitor’s rules prevailed %(num)s times.",
            outcomes["visitors"],
        ),
    }
    endings = [won[side] if len(split) > 1 else whose_rules(side, t) for side in won if outcomes[side]]
    return run_on([recorded, how_many, *endings])


def whose_rules(prevailed: Prevailed, t: Voice) -> str:
    """How one disputed trick ended."""
    return {
        "unknown": t.gettext("Who took the trick was not recorded."),
        "agreed": t.gettext("The rules that the players had learned agreed on the winner."),
        "table": t.gettext("The table’s own rules prevailed."),
        "visitors": t.gettext("A visitor’s rules prevailed."),
        # Translators: follows a sentence that says who took a trick.
        "nobody": t.gettext("None of the rules there allow that."),
    }[prevailed]
