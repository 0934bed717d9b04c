"""Who moves, and how a tie is settled, as players read it."""

from facilitator.session.planning.plan import Plan
from facilitator.session.planning.setup import Link
from facilitator.wording.catalogue import Translator


def who_moves(plan: Plan, t: Translator) -> str:
    """For the rule sheet, and so true of every table."""
    if plan.movement == "mix":
        # Translators: a ticket is a player's paper badge.
        return t.gettext("Then go to the table that your ticket shows for the next round.")
    if plan.movement == "clockwise":
        return t.gettext("Then the highest scorers move to the next table, as your sign shows.")
    return t.gettext("Then the highest and lowest scorers change tables, as your sign shows.")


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
    if plan.has_names:
        return t.gettext("A tie? The name that comes first in the alphabet ranks higher.")
    return t.gettext("A tie? The lower player number ranks higher.")
