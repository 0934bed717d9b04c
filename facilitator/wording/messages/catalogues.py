"""What is wrong with a user's catalogue of translations."""

from facilitator.messages import Message
from facilitator.messages import catalogues as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.UnreadableCatalogue(detail):
            return Said(
                t.gettext("This catalogue cannot be read: %(detail)s", detail=detail),
                t.gettext("Open it in Poedit and save it again, as UTF-8."),
            )
        case m.StrangePlaceholder(english, strange, known):
            return Said(
                t.gettext(
                    "The translation of “%(english)s” has “%(strange)s”, which the program cannot fill in.",
                    english=english,
                    strange=strange,
                ),
                t.gettext("Use %(known)s, and write a percent sign as %%%%.", known=t.listed(known))
                if known
                else t.gettext("Use no placeholder, and write a percent sign as %%%%."),
            )
    return None
