"""Why the pages cannot be served at a public address."""

from facilitator.messages import Message
from facilitator.messages import internet as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotAnAddress(given):
            return Said(
                t.gettext("“%(given)s” is not a web address.", given=given),
                t.gettext("Give the one that your proxy answers at, such as https://cards.example.org"),
            )
        case m.NotEncrypted(given, meant):
            return Said(
                t.gettext(
                    "“%(given)s” does not begin with https://, so anyone could listen in.", given=given
                ),
                t.gettext("Put an HTTPS proxy in front of the pages, and give %(meant)s", meant=meant),
            )
        case m.MoreThanAHost(given, meant):
            return Said(
                t.gettext("“%(given)s” has more in it than a host name and a port.", given=given),
                t.gettext("The pages need a host name of their own. Give %(meant)s", meant=meant),
            )
        case m.PublicAndLocal():
            return Said(
                t.gettext("Pages on the internet cannot also be open, unencrypted, to the local network."),
                t.gettext("Choose one. Phones in the room can use the public address too."),
            )
    return None
