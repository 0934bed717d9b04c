"""Why a file of typed score cards cannot be read, and what the typing sheet tells whoever fills it in."""

from facilitator.messages import Message
from facilitator.messages import score_files as m
from facilitator.wording.messages.values import cut
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    return _reading(message, t) or _typing(message, t)


def _reading(message: Message, t: Voice) -> Said | None:
    head = t.gettext(
        "Head the columns round, table, player and score, with a row for each player in each round."
    )
    match message:
        case m.HeadingsMissing(missing, present):
            text = t.gettext(
                "There is no column headed %(missing)s. This row has %(present)s.",
                missing=t.either(t.quoted(heading) for heading in missing),
                present=t.listed(t.quoted(cut(heading)) for heading in present),
            )
            return Said(text, head)
        case m.SeveralColumns(heading, letters):
            return Said(
                t.gettext(
                    "Columns %(letters)s could each be “%(heading)s”.",
                    letters=t.listed(letters),
                    heading=heading,
                ),
                t.gettext("Head only one of them “%(heading)s”.", heading=heading),
            )
        case m.CellMissing(field):
            text = {
                "round": t.gettext("The round is missing."),
                "table": t.gettext("The table is missing."),
                "player": t.gettext("The player is missing."),
            }[field]
            return Said(text, t.gettext("Every row needs its round, its table and its player."))
        case m.NoScores():
            return Said(
                t.gettext("There are no scores under the headings."),
                t.gettext("Type in each player's score for each round, and save the file."),
            )
        case m.FiguresWithoutHeadings():
            return Said(
                t.gettext("This sheet has no headings, and its columns are not those of the others."), head
            )
        case m.SheetGoesOn(sheet):
            return Said(
                t.gettext(
                    "Sheet “%(sheet)s” has no headings, and was read with the same columns as the rest.",
                    sheet=sheet,
                )
            )
        case m.SheetNotRead(sheet):
            return Said(
                t.gettext("Sheet “%(sheet)s” was not read.", sheet=sheet),
                t.gettext("If it holds scores, head its columns round, table, player and score."),
            )
    return None


def _typing(message: Message, t: Voice) -> Said | None:
    match message:
        case m.TypedSheetKept(kept, new):
            return Said(
                t.gettext(
                    "%(kept)s has been typed into, and stays as it is. The new sheet is %(new)s.",
                    kept=kept,
                    new=new,
                )
            )
        case m.HowToType():
            return Said(
                t.gettext("Copy each card: type a player's number, Tab, their total, Enter."),
                t.gettext(
                    "Type ? for a total that you cannot read. For someone who did not come, leave the total "
                    "blank. A number turns red if it is twice in one round."
                ),
            )
        case m.NotOnATicket():
            return Said(
                t.gettext("No ticket has this number."), t.gettext("Keep it only if it is a latecomer's.")
            )
        case m.NotATotal():
            return Said(
                t.gettext("A total is a whole number from 0."), t.gettext("Type ? if you do not know it.")
            )
    return None
