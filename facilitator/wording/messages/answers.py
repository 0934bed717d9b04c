"""Collecting the players' answers, reading them from files, and putting groups away."""

from facilitator.messages import Message
from facilitator.messages import answers as m
from facilitator.wording.messages.values import cut
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    return _collecting(message, t) or _reading(message, t) or _afterwards(message, t)


def _collecting(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotAsking():
            return Said(
                t.gettext("This plan does not ask the players for answers."),
                t.gettext("Add the line “answers: yes” to the plan. That is fine at any time."),
            )
        case m.NotDuringPlay():
            return Said(t.gettext("A slip cannot be opened during play."), t.gettext("Finish play first."))
        case m.SlipClosed():
            return Said(t.gettext("This slip is closed."))
        case m.BlankSlip():
            return Said(t.gettext("Nothing is ticked on this slip."), t.gettext("Leave a blank slip out."))
        case m.BoxFull(limit):
            return Said(
                t.gettext("A session holds at most %(limit)s of each slip.", limit=limit),
                t.gettext("Check that these are the answers of one group."),
            )
        case m.NothingToTakeBack():
            return Said(t.gettext("Only the slip that was typed last can be taken back, until it is closed."))
        case m.StillOpen("first"):
            return Said(
                t.gettext("The first slip is still open, so its answers are not shown."),
                t.gettext("Close it when all are in."),
            )
        case m.StillOpen():
            return Said(
                t.gettext("The second slip is still open, so its answers are not shown."),
                t.gettext("Close it when all are in."),
            )
        case m.MoreThanPlayers(slip, slips, players):
            first = t.gettext(
                "There are more first slips (%(slips)s) than people (%(players)s).",
                slips=slips,
                players=players,
            )
            second = t.gettext(
                "There are more second slips (%(slips)s) than people (%(players)s).",
                slips=slips,
                players=players,
            )
            return Said(
                first if slip == "first" else second,
                t.gettext("Some may have been entered twice, or belong to another group."),
            )
        case m.NoSuchComment():
            return Said(
                t.gettext("That sentence is not among those that can be quoted."),
                t.gettext("Choose one from the list."),
            )
    return None


def _reading(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NoAnswerColumns(found, known):
            return Said(
                t.gettext(
                    "No column has the heading of an answer. This row has %(found)s.",
                    found=t.listed((t.quoted(cut(heading)) for heading in found), 12),
                ),
                t.gettext(
                    "Give each slip a row, under any of these headings: %(known)s.", known=t.either(known)
                ),
            )
        case m.TalliesNotSlips():
            return Said(
                t.gettext("This file holds exported totals, not slips."),
                t.gettext("Choose the file with a row for each slip."),
            )
        case m.ColumnTwice(column, letters):
            return Said(
                t.gettext(
                    "Columns %(letters)s could each be “%(column)s”.",
                    letters=t.listed(letters),
                    column=column,
                ),
                t.gettext("Give only one of them that heading."),
            )
        case m.ColumnMisspelt(heading, meant):
            return Said(
                t.gettext("“%(heading)s” is not the heading of an answer.", heading=cut(heading)),
                t.gettext("If it means “%(meant)s”, write that. If not, remove the column.", meant=meant),
            )
        case m.ColumnsLeftOut(file, headings):
            return Said(
                t.ngettext(
                    "In %(file)s, the column %(headings)s was not read.",
                    "In %(file)s, the columns %(headings)s were not read.",
                    len(headings),
                    file=file,
                    headings=t.listed((t.quoted(cut(heading)) for heading in headings), 6),
                )
            )
        case m.NoSlipsInFile():
            return Said(
                t.gettext("There are no answers under the headings."), t.gettext("Add a row for each slip.")
            )
        case m.NotOnTheSlip(column, text, highest):
            return Said(
                t.gettext("“%(text)s” is not a choice for “%(column)s”.", text=cut(text), column=column),
                t.gettext(
                    "Type the number of the choice, from 1 to %(highest)s. Where none is ticked, or several "
                    "are, leave the cell empty.",
                    highest=highest,
                ),
            )
        case m.CommentTooLong(limit):
            return Said(
                t.ngettext(
                    "This comment is longer than %(num)s character.",
                    "This comment is longer than %(num)s characters.",
                    limit,
                ),
                t.gettext("Keep its first sentence or two."),
            )
        case m.CommentsLeftOut(count, "children"):
            return Said(
                t.ngettext(
                    "%(num)s comment was not kept, since children are not quoted.",
                    "%(num)s comments were not kept, since children are not quoted.",
                    count,
                )
            )
        case m.CommentsLeftOut(count):
            return Said(
                t.ngettext(
                    "%(num)s comment was not kept, since its writer did not agree to be quoted.",
                    "%(num)s comments were not kept, since their writers did not agree to be quoted.",
                    count,
                )
            )
        case m.SlipsRead(file, 0, 0):
            return Said(
                t.gettext("%(file)s: these answers have been read before. Nothing was added.", file=file)
            )
        case m.SlipsRead(file, first, second, known):
            added = t.gettext(
                "%(file)s: added %(first)s of the first slip and %(second)s of the second.",
                file=file,
                first=first,
                second=second,
            )
            before = t.ngettext(
                "%(num)s more had been read before.", "%(num)s more had been read before.", known
            )
            return Said(run_on([added, before]) if known else added)
        case m.FileChanged():
            return Said(
                t.gettext(
                    "A file of this name was read before, and some of those rows have changed or gone. "
                    "Answers are kept only as totals, so the old rows cannot be taken out. Nothing was added."
                ),
                t.gettext(
                    "If these are other people’s slips, give the file another name. To correct it, erase the "
                    "answers and read it again; that also erases any from phones or the console."
                ),
            )
    return None


def _afterwards(message: Message, t: Voice) -> Said | None:
    match message:
        case m.AnswersDamaged():
            return Said(
                t.gettext("The players’ answers in this record are damaged. The rest of it is not."),
                t.gettext("Erase them to go on, and then read in any paper slips again."),
            )
        case m.SlidesPutAway():
            return Said(
                t.gettext("The slides went with this group, since they may show its answers."),
                t.gettext("Write fresh ones for the next."),
            )
        case m.Erased(0):
            return Said(t.gettext("There were no answers to erase."))
        case m.Erased(slips):
            return Said(
                t.ngettext(
                    "%(num)s slip is erased. No backup holds it.",
                    "%(num)s slips are erased. No backup holds them.",
                    slips,
                )
            )
        case m.ExportKeepsAnswers(file):
            return Said(
                t.gettext("%(file)s could not be removed, and still holds the earlier answers.", file=file),
                t.gettext("Close the program that has it open, and delete it."),
            )
        case m.DocumentsKeepAnswers():
            return Said(
                t.gettext(
                    "Slides, notes and reports that you have written still show their totals and quotes."
                ),
                t.gettext("Write them again, or delete them."),
            )
        case m.OtherGroupsKeepAnswers(records):
            return Said(
                t.gettext(
                    "Earlier groups keep their own answers, in %(records)s.", records=t.listed(records, 4)
                )
            )
        case m.ExportInTheWay():
            return Said(
                t.gettext("This file holds typed slips, and the export of the answers would replace it."),
                t.gettext("Rename it, or export to another folder."),
            )
        case m.DocumentsNotKept(folder):
            return Said(
                t.gettext("This group’s documents could not all be put away with it."),
                t.gettext("Copy them out of %(folder)s before you write the next group’s.", folder=folder),
            )
    return None
