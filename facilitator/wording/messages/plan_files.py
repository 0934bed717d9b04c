"""Why a plan is not written or changed."""

from facilitator.messages import Message
from facilitator.messages import plan_files as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NameTaken(path, is_plan):
            return Said(
                t.gettext("“%(path)s” is already there, and stays as it is.", path=path),
                t.gettext("Go on with that plan, or choose another name for the new one.")
                if is_plan
                else t.gettext("The plan needs a name of its own, which ends in .yaml."),
            )
        case m.NameOfARecord():
            return Said(
                t.gettext("A name that ends in .session is kept for a session's record."),
                t.gettext("End it in .yaml."),
            )
        case m.PlanNotSaved(reason):
            return Said(
                t.gettext("The plan cannot be saved: %(reason)s.", reason=reason),
                t.gettext("Choose another name or folder."),
            )
        case m.PlanLocked():
            return Said(
                t.gettext("The plan cannot be saved: it or its folder is locked or read-only."),
                t.gettext("Close it in other programs, or work in a folder of your own."),
            )
        case m.PlanTooLarge(most_bytes):
            return Said(
                t.gettext(
                    "The plan would be larger than the limit of %(most)s MB.", most=most_bytes // 2**20
                ),
                t.gettext("Shorten its longest values."),
            )
        case m.ChangedMeanwhile():
            return Said(
                t.gettext("The plan was changed elsewhere in the meantime, so this change was not saved."),
                t.gettext("Open the plan again, and repeat your change."),
            )
        case m.CannotEdit():
            return Said(
                t.gettext(
                    "This change does not fit the way in which the plan is written, and was not saved."
                ),
                t.gettext("Make it in a text editor."),
            )
        case m.NoSuchPart(key):
            return Said(
                t.gettext("The plan has nothing that “%(key)s” could be a part of.", key=key),
                t.gettext("Give the whole value. Items of a list count from 1."),
            )
    return None
