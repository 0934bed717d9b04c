"""Seating those who came, and closing tables."""

from facilitator.messages import Message
from facilitator.messages import start as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotInCircuit(people):
            return Said(
                t.gettext("This circuit does not have %(people)s.", people=t.people(people)),
                t.gettext("Name them when their own circuit starts. If it has, record that they have left."),
            )
        case m.TooFewToStart(circuit, present, fewest):
            return Said(
                t.ngettext(
                    "Circuit %(circuit)s needs at least %(num)s player, and would have %(present)s.",
                    "Circuit %(circuit)s needs at least %(num)s players, and would have %(present)s.",
                    fewest,
                    circuit=circuit,
                    present=present,
                )
                if circuit
                else t.ngettext(
                    "The session needs at least %(num)s player, and would have %(present)s.",
                    "The session needs at least %(num)s players, and would have %(present)s.",
                    fewest,
                    present=present,
                ),
                t.gettext("Wait for more people, or ask a colleague or an observer to play."),
            )
        case m.NoSheetInLanguage(table, player):
            return Said(
                t.gettext(
                    "Table %(table)s has no sheet in the language of %(who)s.", table=table, who=t.who(player)
                ),
                t.gettext(
                    "Let them share one there, or lend them one with the same mark in its corner. "
                    "Their own sheet has other rules."
                ),
            )
        case m.TablesLeftEmpty(tables):
            return Said(
                t.ngettext(
                    "Too few people for every table: leave table %(tables)s empty.",
                    "Too few people for every table: leave tables %(tables)s empty.",
                    len(tables),
                    tables=t.numbers(tables),
                )
            )
        case m.OneTableOpen(table):
            return Said(
                t.gettext("Only table %(table)s is open, so nobody there can change tables.", table=table)
            )
        case m.TicketsToClosedTables(tables):
            return Said(
                t.ngettext(
                    "Where a ticket says table %(tables)s, each rotation says where to go instead.",
                    "Where a ticket says tables %(tables)s, each rotation says where to go instead.",
                    len(tables),
                    tables=t.numbers(tables),
                )
            )
        case m.AmendArrow(sign, closed, None):
            return Said(
                t.gettext(
                    "On the sign of table %(sign)s, cross out the arrow to table %(closed)s: "
                    "those players stay.",
                    sign=sign,
                    closed=closed,
                )
            )
        case m.AmendArrow(sign, closed, target):
            return Said(
                t.gettext(
                    "On the sign of table %(sign)s, change the arrow to table %(closed)s "
                    "so that it says table %(target)s.",
                    sign=sign,
                    closed=closed,
                    target=target,
                )
            )
    return None
