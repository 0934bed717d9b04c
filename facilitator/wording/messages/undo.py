"""A change that cannot be taken back."""

from facilitator.messages import Message
from facilitator.messages import undo as m
from facilitator.wording.voice import Said, Voice

_NAMED = 8


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NothingToUndo():
            return Said(
                t.gettext("There is nothing to undo."), t.gettext("The log shows every change so far.")
            )
        case m.NoSuchChange(number):
            return Said(
                t.gettext("There is no change %(number)s.", number=number),
                t.gettext("The log shows the numbers."),
            )
        case m.PrintingStays():
            return Said(
                t.gettext("Printing cannot be undone."),
                t.gettext("To forget what was printed, print afresh."),
            )
        case m.IsAnUndo(number):
            return Said(
                t.gettext("Change %(number)s is itself an undo.", number=number),
                t.gettext("The log shows what went; enter it again."),
            )
        case m.AlreadyUndone(number):
            return Said(
                t.gettext("Change %(number)s is already undone.", number=number),
                t.gettext("The log shows what still stands."),
            )
        case m.OthersDependOnIt(number, later):
            return Said(
                t.ngettext(
                    "Change %(number)s cannot be undone: a later change depends on it (%(later)s).",
                    "Change %(number)s cannot be undone: later changes depend on it (%(later)s).",
                    len(later),
                    number=number,
                    later=t.listed(later, _NAMED),
                )
            )
        case m.UndoThoseFirst(later):
            return Said(t.ngettext("Undo that first.", "Undo those first, the newest first.", len(later)))
        case m.CorrectInstead():
            return Said("", t.gettext("To correct it, enter it again."))
    return None
