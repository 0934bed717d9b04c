"""Play on screens, as the facilitator meets it."""

from facilitator.messages import Message
from facilitator.messages import screens as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.PlayedElsewhere():
            return Said(
                t.gettext("These pages are also running in another window, and the tables play there."),
                t.gettext("Close one of the two."),
            )
        case m.NoSeatForStandIn(table):
            return Said(t.gettext("Table %(table)s has no seat left for a stand-in.", table=table))
    return None
