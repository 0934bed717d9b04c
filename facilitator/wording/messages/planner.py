"""Work that is saved as one file, and what else only the planner can run into."""

from facilitator.messages import Message
from facilitator.messages import planner as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotSavedWork():
            return Said(
                t.gettext("This file holds no saved work, or it is damaged."),
                t.gettext("Choose the .zip file that the planner saved. A class list goes into a new plan."),
            )
        case m.SavedWorkTooLarge(most):
            return Said(
                t.gettext("This file holds more than %(most)s MB, so it was not opened.", most=most),
                t.gettext("Unpack it yourself, and start the installed planner in that folder."),
            )
        case m.FilesLeftOut(names):
            return Said(
                t.gettext("Left out, since they are no part of a plan: %(names)s.", names=t.listed(names, 8))
            )
        case m.NoTotalsTyped():
            return Said(
                t.gettext("No total is typed yet."), t.gettext("Type one beside each player’s number.")
            )
        case m.NoSlipsTyped():
            return Said(t.gettext("No slip is typed yet."), t.gettext("Fill in a row for each."))
        case m.TypedCardsSaved(results):
            return Said(
                t.ngettext("%(num)s table result is saved.", "%(num)s table results are saved.", results)
            )
        case m.TypedSlipsAdded(slips):
            return Said(t.ngettext("%(num)s slip is added.", "%(num)s slips are added.", slips))
    return None
