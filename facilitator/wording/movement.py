"""Who moves, and how a tie is settled, as players read it."""

from collections.abc import Sequence

from facilitator.session.planning.plan import Plan
from facilitator.session.planning.setup import Link
from facilitator.wording.catalogue import Translator


def who_moves(plan: Plan, t: Translator, links: Sequence[Link] = ()) -> str:
    """For the rule sheet and for the whole room, so it gives a number only where every sign has that one."""
    if plan.movement == "mix":
        # Translators: a ticket is a player's paper badge.
        return t.gettext("Then go to the table that your ticket shows for the next round.")
    if plan.partners:
        return t.gettext("Then the pair with the higher score moves to the next table, as your sign shows.")
    counts = {link.count for link in links}
    if plan.movement == "clockwise" and len(counts) == 1:
        if (count := counts.pop()) == 1:
            return t.gettext("Then the highest scorer moves to the next table, as your sign shows.")
        return t.gettext(
            # Translators: %(count)s is 2, 3, 4 or 5.
            "Then the %(count)s highest scorers move to the next table, as your sign shows.",
            count=count,
        )
    if plan.movement == "two-way":
        return t.gettext("Then the highest and lowest scorers change tables, as your sign shows.")
    return t.gettext("Then scores decide who changes tables. Your sign shows how many go, and where.")


def who_follows(link: Link, plan: Plan, t: Translator) -> str:
    """The label of an arrow on a table's sign."""
    if plan.partners:
        return t.gettext("The pair with the higher score")
    if link.who == "top":
        return t.ngettext(
            "%(num)s player with the highest score", "%(num)s players with the highest scores", link.count
        )
    return t.ngettext(
        "%(num)s player with the lowest score", "%(num)s players with the lowest scores", link.count
    )


def tie_rule(plan: Plan, t: Translator) -> str:
    if plan.ties == "rock-paper-scissors":
        return t.gettext("A tie? Play rock, paper, scissors. The winner ranks higher.")
    if plan.ties == "lot":
        return t.gettext("A tie? Raise your hand, and it will be settled by lot.")
    if plan.ties_by_name:
        return t.gettext("A tie? The name that comes first in the alphabet ranks higher.")
    return t.gettext("A tie? The lower player number ranks higher.")
