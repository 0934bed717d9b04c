"""People who come, go, or sit down somewhere else."""

from facilitator.messages import Message
from facilitator.messages import people as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.TableFull(table):
            return Said(
                t.gettext("Table %(table)s is full.", table=table),
                t.gettext("Choose no table, and they get the smallest."),
            )
        case m.Namesake(name, number):
            return Said(
                t.gettext(
                    "Someone else is called %(name)s too. "
                    "This is another person, with the number %(number)s.",
                    name=name,
                    number=number,
                )
            )
        case m.TakenToBe(name, listed):
            return Said(
                t.gettext("“%(name)s” is taken to be %(listed)s.", name=name, listed=listed),
                t.gettext("If not, undo this."),
            )
        case m.OrJoinAnew():
            return Said("", t.gettext("Then add them as a new person."))
        case m.TooManyPlayers(most):
            return Said(
                t.ngettext(
                    "A session has at most %(num)s player.", "A session has at most %(num)s players.", most
                ),
                t.gettext("They can watch without a ticket."),
            )
        case m.EveryTableFull():
            return Said(t.gettext("Every table is full, so they observe."))
        case m.AlreadySeated(player, table):
            return Said(
                t.gettext("%(who)s already sits at table %(table)s.", who=t.who(player), table=table),
                t.gettext("You can change their seat."),
            )
        case m.AlreadyThere(player, table):
            return Said(
                t.gettext("%(who)s already sits at table %(table)s.", who=t.who(player), table=table),
                t.gettext("Nothing needs to change."),
            )
        case m.AlreadyObserves(player):
            return Said(
                t.gettext("%(who)s already observes.", who=t.who(player)),
                t.gettext("You can seat them again."),
            )
        case m.NoSuchTicket(number):
            return Said(
                t.gettext("There is no player or spare ticket %(number)s.", number=number),
                t.gettext("Leave the number out to get the next."),
            )
        case m.NotInRoom(player):
            return Said(
                t.gettext("%(who)s is not in the room.", who=t.who(player)),
                t.gettext("If they have come, seat them."),
            )
        case m.NoSeatInRound(player, number):
            return Said(
                t.gettext("%(who)s has no seat in round %(round)s.", who=t.who(player), round=number),
                t.gettext("Nothing needs to change."),
            )
        case m.MendAfterwards():
            return Said(
                "", t.gettext("You can still mend the seats of a round that was played, such as the last.")
            )
        case m.LastOpenTable(table):
            return Said(
                t.gettext("Table %(table)s is the last open table.", table=table),
                t.gettext("You can end play instead."),
            )
        case m.MayBeOnTheList(name, player):
            return Said(
                t.gettext("“%(name)s” may be %(who)s, who has no seat.", name=name, who=t.who(player))
            )
        case m.OrSomeoneNew():
            return Said("", t.gettext("If it is someone else, tick “Not on the list” and add them again."))
        case m.ClosedWithoutResult(table):
            return Said(
                t.gettext("Table %(table)s has no result for this round.", table=table),
                t.gettext("If it played, enter its scores."),
            )
        case m.Overfull(table, players):
            return Said(
                t.ngettext(
                    "Table %(table)s now has %(num)s player, more than it seats.",
                    "Table %(table)s now has %(num)s players, more than it seats.",
                    players,
                    table=table,
                ),
                t.gettext("Did someone else leave it?"),
            )
        case m.Underfull(table, players):
            return Said(
                t.gettext("Table %(table)s is down to %(players)s.", table=table, players=players),
                t.gettext("To seat them elsewhere, close the table."),
            )
    return None
