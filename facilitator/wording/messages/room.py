"""Players, tables and rounds that are not there, and a session that is not at that point."""

from facilitator.messages import Message
from facilitator.messages import room as m
from facilitator.wording.voice import Said, Voice

_NAMED = 12


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NameTooLong(name, most):
            return Said(
                t.ngettext(
                    "The name “%(name)s…” has %(num)s character.",
                    "The name “%(name)s…” has %(num)s characters.",
                    len(name),
                    name=name[:30],
                ),
                t.gettext("Shorten it to %(most)s or fewer.", most=most),
            )
        case m.CouldBeSeveral(who, candidates):
            names = [
                *map(t.who, candidates[:_NAMED]),
                *([t.gettext("others")] if candidates[_NAMED:] else []),
            ]
            return Said(
                t.gettext("“%(who)s” could be %(people)s.", who=who, people=t.either(names)),
                t.gettext("Use the player's number."),
            )
        case m.NoSuchPlayer(who):
            return Said(
                t.gettext("There is no player “%(who)s”.", who=who),
                t.gettext("Use the number on their ticket, or the start of their name. See who is here."),
            )
        case m.NoSuchTable(table, tables):
            return Said(
                t.gettext("There is no table %(table)s.", table=table),
                t.gettext("The tables are 1 to %(last)s.", last=tables),
            )
        case m.NoSuchCircuit(circuit, circuits):
            return Said(
                t.gettext("There is no circuit %(circuit)s.", circuit=circuit),
                t.gettext("The circuits are 1 to %(last)s.", last=circuits)
                if circuits > 1
                else t.gettext("This room is not split into circuits, so name none."),
            )
        case m.NoSuchRound(table, number, reached):
            return Said(
                t.gettext(
                    "Table %(table)s has no round %(round)s: it has reached round %(reached)s.",
                    table=table,
                    round=number,
                    reached=reached,
                ),
                t.gettext("See where the session stands."),
            )
        case m.RoundNotPlayed(number):
            return Said(
                t.gettext("Round %(round)s has not been played.", round=number)
                if number is not None
                else t.gettext("No round has been played there."),
                t.gettext("See where the session stands."),
            )
        case m.TableClosed(table, number, open_tables):
            return Said(
                t.gettext("Table %(table)s is closed in round %(round)s.", table=table, round=number),
                t.ngettext(
                    "The open table is %(tables)s.",
                    "The open tables are %(tables)s.",
                    len(open_tables),
                    tables=t.numbers(open_tables),
                ),
            )
        case m.NotStarted(circuit):
            return Said(
                t.gettext("Circuit %(circuit)s has not started.", circuit=circuit)
                if circuit
                else t.gettext("The session has not started."),
                t.gettext("Start it first."),
            )
        case m.OrReadCards():
            return Said("", t.gettext("Or read in paper score cards."))
        case m.AlreadyStarted(circuit):
            return Said(
                t.gettext("Circuit %(circuit)s has already started.", circuit=circuit)
                if circuit
                else t.gettext("The session has already started."),
                t.gettext("See where it stands."),
            )
        case m.PlayIsOver():
            return Said(t.gettext("The session is finished."))
        case m.UndoTheFinish():
            return Said("", t.gettext("To go on playing, undo the finish. The log has it."))
        case m.OnToTheDebrief():
            return Said("", t.gettext("Go on with the debrief."))
        case m.ForAnotherGroup():
            return Said(
                "", t.gettext("To run this plan with another group, put this record away first. It is kept.")
            )
        case m.NothingToPutAway():
            return Said(
                t.gettext("This session has not started, so there is nothing to put away."),
                t.gettext("It is ready for a group."),
            )
    return None
