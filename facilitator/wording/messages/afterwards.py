"""What to know about the documents and exports that were made from a record."""

from facilitator.messages import Message
from facilitator.messages import afterwards as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NoPlayForDebrief():
            return Said(
                t.gettext("No play is on record, so these are the general documents, with an example trick.")
            )
        case m.SeatsAssumed(tables):
            return Said(
                t.ngettext(
                    "Some seats at table %(tables)s are only assumed, so the packets show them as not known.",
                    "Some seats at tables %(tables)s are only assumed, "
                    "so the packets show them as not known.",
                    len(tables),
                    tables=t.numbers(tables),
                ),
                t.ngettext(
                    "Entering that table's scores settles them.",
                    "Entering those tables' scores settles them.",
                    len(tables),
                ),
            )
        case m.NoPlayForReport():
            return Said(t.gettext("No play is recorded, so the report describes the plan, and says so."))
        case m.ByNumber():
            return Said(
                t.gettext("Players appear by number."), t.gettext("You can also have it with their names.")
            )
        case m.NicknamesMayRemain():
            return Said("", t.gettext("Look over your notes for nicknames and misspelt names."))
        case m.NoPlayForExport():
            return Said(t.gettext("No play is recorded, so the CSV files have only their headings."))
        case m.SecondScore(player, number, table):
            return Said(
                t.gettext(
                    "%(who)s has a second score in round %(round)s, at table %(table)s. "
                    "Its row starts with #, and is skipped if the file is read in again.",
                    who=t.who(player),
                    round=number,
                    table=table,
                )
            )
        case m.HoldsNames():
            return Said(t.gettext("These files hold the players' names."))
    return None
