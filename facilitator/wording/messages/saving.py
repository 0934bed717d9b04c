"""A file that cannot be written. None of its set was changed."""

from facilitator.messages import Message
from facilitator.messages import saving as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NoSpace():
            return Said(
                t.gettext("The disk is full. No file was changed."),
                t.gettext("Free some space, or choose a folder on another disk."),
            )
        case m.FolderInTheWay():
            return Said(
                t.gettext("A folder has the name that this file needs. No file was changed."),
                t.gettext("Rename that folder, or choose another."),
            )
        case m.FileInTheWay():
            return Said(
                t.gettext("A file is in the way of this folder. No file was changed."),
                t.gettext("Choose another folder."),
            )
        case m.FileLocked():
            return Said(
                t.gettext(
                    "This file is locked, most likely by a program that has it open. No file was changed."
                ),
                t.gettext("Close it and try again."),
            )
        case m.FolderClosed():
            return Said(
                t.gettext("This folder cannot be written to. No file was changed."),
                t.gettext("Choose another folder."),
            )
        case m.NotWritten(detail):
            return Said(
                t.gettext("This file cannot be written: %(detail)s. No file was changed.", detail=detail),
                t.gettext("Choose another folder."),
            )
    return None
