"""Disputed tricks, and notes."""

from facilitator.messages import Message
from facilitator.messages import disputes as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.EmptyTable(table):
            return Said(
                t.gettext("Nobody sits at table %(table)s.", table=table),
                t.gettext("See which tables are open."),
            )
        case m.PlayersUnlikeCards(cards, players):
            return Said(
                t.ngettext(
                    "The trick has %(cards)s cards, from %(num)s player.",
                    "The trick has %(cards)s cards, from %(num)s different players.",
                    players,
                    cards=cards,
                ),
                t.gettext("Name one player for each card, in the order of play."),
            )
        case m.StrangersAtTable(table, _, strangers, seated):
            return Said(
                t.gettext(
                    "Table %(table)s does not have %(strangers)s. It has %(seated)s.",
                    table=table,
                    strangers=t.people(strangers),
                    seated=t.people(seated),
                ),
                t.gettext("If they really sit there, record that first."),
            )
        case m.AlreadyKept():
            return Said(
                t.gettext("This trick is already kept for the debrief."),
                t.gettext("To keep it with other details, undo it first."),
            )
        case m.OtherDeck(deck):
            return Said(
                t.gettext("The tables play with the deck %(deck)s.", deck=deck),
                t.gettext("At a table, name no other deck or edition."),
            )
        case m.NotRecordedBeforePlay():
            return Said(t.gettext("Not recorded, because play has not started at this table."))
        case m.MoreCardsThanPlayers(table):
            return Said(t.gettext("The trick has more cards than table %(table)s has players.", table=table))
        case m.PlayersGuessed(people):
            return Said(
                t.gettext("That these sit here is only a guess: %(people)s.", people=t.people(people)),
                t.gettext("You can name who played what."),
            )
        case m.EmptyNote():
            return Said(
                t.gettext("The note is empty."),
                t.gettext("Write what you saw, such as “Table 2 is laughing”."),
            )
        case m.NoteTooLong(length, most):
            return Said(
                t.ngettext("The note has %(num)s character.", "The note has %(num)s characters.", length),
                t.gettext("Split it into notes of %(most)s or fewer.", most=most),
            )
    return None
