"""A session that does not fit its minutes."""

from facilitator.messages import Message
from facilitator.messages import agenda as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.TooShort(minutes, offer):
            return Said(
                t.ngettext(
                    "%(num)s minute is too few for practice, play and a debrief, so the agenda cuts "
                    "practice and the rounds short.",
                    "%(num)s minutes are too few for practice, play and a debrief, so the agenda cuts "
                    "practice and the rounds short.",
                    minutes,
                ),
                _offer(offer, t),
            )
        case m.RoundsDoNotFit(minutes, fitting, offer):
            return Said(
                t.ngettext(
                    "%(num)s round does not fit in %(minutes)s minutes with a third kept for the debrief. "
                    "%(fitting)s do, and the agenda has those.",
                    "%(num)s rounds do not fit in %(minutes)s minutes with a third kept for the debrief. "
                    "%(fitting)s do, and the agenda has those.",
                    offer.rounds,
                    minutes=minutes,
                    fitting=fitting,
                ),
                _offer(offer, t),
            )
        case m.DebriefDoesNotFit(minutes, lacking):
            return Said(
                t.ngettext(
                    "The debrief has %(num)s minute, but needs %(needed)s for your own step times, slides "
                    "and answer slips, so some steps are cut short.",
                    "The debrief has %(num)s minutes, but needs %(needed)s for your own step times, slides "
                    "and answer slips, so some steps are cut short.",
                    minutes,
                    needed=minutes + lacking,
                ),
                t.gettext("Make the session longer, play fewer rounds, or ask for less."),
            )
        case m.RoundsAsPrinted(printed, advised):
            return Said(
                t.ngettext(
                    "The agenda keeps the %(num)s round that is on your paper. For a longer debrief, write "
                    "“rounds: %(advised)s”.",
                    "The agenda keeps the %(num)s rounds that are on your paper. For a longer debrief, "
                    "write “rounds: %(advised)s”.",
                    printed,
                    advised=advised,
                ),
                t.gettext("For packets and notes with the same questions as the projector, write them anew."),
            )
        case m.OneRound():
            return Said(
                t.gettext("With one round nobody moves, so nobody meets other rules."),
                t.gettext("Write “rounds: 3”."),
            )
    return None


def _offer(offer: m.Offer, t: Voice) -> str:
    if offer.round_minutes is None:
        return t.ngettext(
            "For %(num)s round, write “minutes: %(minutes)s”.",
            "For %(num)s rounds, write “minutes: %(minutes)s”.",
            offer.rounds,
            minutes=offer.minutes,
        )
    return t.ngettext(
        "For %(num)s round, write “minutes: %(minutes)s” or “round_minutes: %(each)s”.",
        "For %(num)s rounds, write “minutes: %(minutes)s” or “round_minutes: %(each)s”.",
        offer.rounds,
        minutes=offer.minutes,
        each=offer.round_minutes,
    )
