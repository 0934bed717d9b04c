"""A plan that has changed since it was printed, or since play began."""

from facilitator.messages import Message
from facilitator.messages import paper as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.UnlikePaper(changes, documents):
            return Said(
                t.gettext(
                    "The plan has changed since it was printed: %(changes)s. "
                    "That makes these wrong: %(documents)s.",
                    changes=_changes(changes, t),
                    documents=t.listed(documents),
                )
            )
        case m.PrintAgain():
            return Said("", t.gettext("To use the changed plan, print everything again."))
        case m.OrStartAsPrinted():
            return Said("", t.gettext("You can also go on with the paper that you have."))
        case m.OrPrintAsPrinted():
            return Said("", t.gettext("Or print these to match the paper that you have."))
        case m.FollowsPaper():
            return Said(
                t.gettext("The plan has changed since it was printed. This session follows the paper.")
            )
        case m.PlanUnreadable():
            return Said(t.gettext("The plan cannot be read, so this session follows what was printed."))
        case m.AddedAfterPrinting():
            return Said(_added(message, t))
        case m.Renamed(ticket, printed, name):
            return Said(
                t.gettext(
                    "Ticket %(ticket)s says %(printed)s: write %(name)s on it.",
                    ticket=ticket,
                    printed=printed,
                    name=name,
                )
            )
        case m.OffTheList(people):
            return Said(
                t.gettext(
                    "No longer on the list, so cross them off what you printed: %(people)s.",
                    people=t.people(people),
                )
            )
        case m.TablesStayAsPrinted():
            return Said(
                t.gettext("The tables stay as they were printed."),
                t.gettext("To lay the room out anew, print afresh."),
            )
        case m.PrintedBeforeChange(keys):
            return Said(
                t.gettext(
                    "The paper still serves, but was printed before you changed the plan's %(keys)s.",
                    keys=t.listed(keys),
                )
            )
        case m.Outdated(documents):
            return Said(
                t.gettext(
                    "These show an earlier plan, so print them again before use: %(documents)s.",
                    documents=t.listed(documents),
                )
            )
        case m.ChangedSincePlayBegan(changes):
            return Said(
                t.gettext(
                    "Play began with an earlier plan, so these changes do not count: %(changes)s.",
                    changes=_changes(changes, t),
                ),
                t.gettext("For a new session with the changed plan, put this one away."),
            )
        case m.PlayHasBegun():
            return Said(
                t.gettext("Play has begun with the room as it is."),
                t.gettext("For a new session, put this one away."),
            )
    return None


def _changes(changes: tuple[m.Change, ...], t: Voice) -> str:
    return t.clauses(_change(change, t) for change in changes)


def _change(change: m.Change, t: Voice) -> str:
    return {
        "room": t.gettext(
            "the room (%(printed)s tables on paper, %(planned)s in the plan)",
            printed=change.printed_tables,
            planned=change.planned_tables,
        ),
        "game": t.gettext("the cards, or how the game is played"),
        "rules": t.ngettext(
            "the rules of table %(tables)s",
            "the rules of tables %(tables)s",
            len(change.tables),
            tables=t.numbers(change.tables),
        ),
        "moves": t.gettext("who moves where, or the tie rule"),
        "seats": t.gettext("who sits where"),
        "routes": t.gettext("the routes on the tickets"),
        "people": t.gettext("the list of people"),
    }[change.what]


def _added(added: m.AddedAfterPrinting, t: Voice) -> str:
    facts = {"who": t.who(added.person), "number": added.person.number, "table": added.table}
    if added.spare and added.table:
        return t.gettext(
            "%(who)s was added after printing: give them spare ticket %(number)s, at table %(table)s.",
            **facts,
        )
    if added.spare:
        return t.gettext(
            "%(who)s was added after printing: give them spare ticket %(number)s, to observe.", **facts
        )
    if added.table:
        return t.gettext(
            "%(who)s was added after printing: give them a slip with the number %(number)s, "
            "at table %(table)s.",
            **facts,
        )
    return t.gettext(
        "%(who)s was added after printing: give them a slip with the number %(number)s, to observe.", **facts
    )
