"""A record that cannot be read, written or copied."""

from facilitator.messages import Message
from facilitator.messages import record as m
from facilitator.wording.places import place_in_words
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.PlanIsFolder():
            return Said(t.gettext("This is a folder, not a plan."), t.gettext("Name the plan's file."))
        case m.RecordHeld():
            return Said(
                t.gettext("Another program is holding the record. Nothing was changed."),
                t.gettext("Close it, and try again."),
            )
        case m.DiskFull():
            return Said(
                t.gettext("The disk is full, or cannot be reached. Nothing was changed."),
                t.gettext("Free some space, and try again."),
            )
        case m.ReadOnly():
            return Said(
                t.gettext("The record cannot be written. Nothing was changed."),
                t.gettext("Copy it and the plan to a folder of your own."),
            )
        case m.Newer(version, readable):
            return Said(
                t.gettext(
                    "This record is from a newer version of facilitator (format %(version)s; this one reads "
                    "%(readable)s). It has not been changed.",
                    version=version,
                    readable=readable,
                ),
                t.gettext("Upgrade facilitator."),
            )
        case m.Damaged(how, detail):
            ways = {
                "empty": t.gettext("it is empty"),
                "foreign": t.gettext("it is not a session record"),
                "unreadable": t.gettext("part of it cannot be read"),
                "altered": t.gettext("change %(number)s is lost or altered", number=detail),
                "reported": detail,
            }
            return Said(
                t.gettext("This record is damaged (%(how)s). It has not been changed.", how=ways[how])
            )
        case m.RestoreBackup(backup, record):
            return Said(
                "",
                t.gettext(
                    "To go on from the last backup, rename this file, and copy %(backup)s to %(record)s.",
                    backup=backup,
                    record=record,
                ),
            )
        case m.NoBackupYet():
            return Said(
                "",
                t.gettext(
                    "There is no backup yet: one is made at each rotation. Rename this file and start again, "
                    "or read in the score cards."
                ),
            )
        case m.CopyFailed(detail):
            return Said(
                t.gettext("A copy of the record could not be saved (%(detail)s).", detail=detail),
                t.gettext("Check that the disk has room, and that you may write to the folder."),
            )
        case m.CopyNotErased(detail):
            return Said(
                t.gettext(
                    "This copy of the record holds answers, and cannot be changed (%(detail)s).",
                    detail=detail,
                ),
                t.gettext("Delete it, and erase the answers again."),
            )
        case m.RotationNotBackedUp():
            return Said(t.gettext("The rotation is recorded, but has no backup."))
        case m.BackupsHeld(detail):
            return Said(
                t.gettext("The backups could not be put away: %(detail)s.", detail=detail),
                t.gettext("Close any window that shows this folder, and try again."),
            )
        case m.EarlierBackups(last, record):
            return Said(
                t.gettext("This is a fresh start. The backups of an earlier session have been kept."),
                t.gettext(
                    "To go on with that session instead, copy %(backup)s to %(record)s.",
                    backup=last,
                    record=record,
                ),
            )
        case m.PrintedMeanwhile():
            return Said(
                t.gettext("The session was printed or started elsewhere while these pages were being made."),
                t.gettext("Print them again."),
            )
        case m.PlanIgnored(place):
            return Said(
                t.gettext(
                    "The plan cannot be read, so no change to it, such as a new title, has been used. "
                    "The first fault is in %(place)s.",
                    place=place_in_words(place, t),
                ),
                t.gettext("Mend the plan, and do this again."),
            )
    return None
