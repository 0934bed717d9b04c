"""What only the live pages meet: a form that the session has overtaken, and a port that is not free."""

from facilitator.messages import Message
from facilitator.messages import live as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.FormEmpty():
            return Said(t.gettext("No scores are given."), t.gettext("Tap a number for each player."))
        case m.OtherResultCame():
            return Said(t.gettext("Someone else sent another result."), t.gettext("Choose the right one."))
        case m.ResultChanged(table):
            return Said(
                t.gettext("Someone else has just changed the result of table %(table)s.", table=table),
                t.gettext("Look again."),
            )
        case m.MovesChanged():
            return Said(
                t.gettext("The moves have just changed."), t.gettext("Look at them again, then confirm.")
            )
        case m.AlreadyClosed(number):
            return Said(t.gettext("Round %(round)s has already been closed.", round=number))
        case m.TimerMovedOn():
            return Said(
                t.gettext("The session has just moved on, so the timer is as it was."),
                t.gettext("Look at the timer again."),
            )
        case m.NoNetwork():
            return Said(
                t.gettext("This computer is on no network, so no phone can reach it."),
                t.gettext("Join it to wifi or a phone's hotspot, or do without phones."),
            )
        case m.PortInUse(port):
            return Said(
                t.gettext("Port %(port)s is in use, perhaps by these pages in another window.", port=port),
                t.gettext("Choose another."),
            )
        case m.PortRefused(port):
            return Said(
                t.gettext("This computer does not let the pages use port %(port)s.", port=port),
                t.gettext("Choose another."),
            )
    return None
