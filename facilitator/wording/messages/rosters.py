"""The account of how a list of people was read, and why one cannot be."""

from collections.abc import Iterable

from facilitator.messages import Message
from facilitator.messages import rosters as m
from facilitator.wording.messages.values import cut
from facilitator.wording.voice import Said, Voice

_SHOWN = 8


def say(message: Message, t: Voice) -> Said | None:
    return _columns(message, t) or _rows(message, t) or _notes(message, t) or _refusal(message, t)


def _quoted(texts: Iterable[str], t: Voice) -> str:
    return t.listed((t.quoted(text) for text in texts), _SHOWN)


def _column(column: m.Column, t: Voice) -> str:
    return (
        t.quoted(column.heading) if column.heading else t.gettext("column %(letter)s", letter=column.letter)
    )


def _columns(message: Message, t: Voice) -> Said | None:
    match message:
        case m.PeopleRead(count, file, sheet, columns, by_content):
            where = t.gettext("%(file)s, sheet “%(sheet)s”", file=file, sheet=sheet) if sheet else file
            read = t.ngettext(
                "Read %(num)s person from %(file)s.", "Read %(num)s people from %(file)s.", count, file=where
            )
            names = t.listed(_column(column, t) for column in columns)
            if by_content:
                source = t.gettext(
                    "Names come from %(columns)s, going by what the cells hold.", columns=names
                )
            else:
                source = t.gettext("Names come from %(columns)s.", columns=names)
            return Said(read, source if columns else "")
        case m.DetailRead(field, column):
            return Said(_detail(field, _column(column, t), t))
        case m.ColumnsNotRead(columns):
            names = t.listed((_column(column, t) for column in columns), _SHOWN)
            return Said(t.gettext("Not read: %(columns)s.", columns=names))
    return None


def _detail(field: str, column: str, t: Voice) -> str:
    return {
        "group": t.gettext("Groups come from %(column)s.", column=column),
        "language": t.gettext("Languages come from %(column)s.", column=column),
        "table": t.gettext("First tables come from %(column)s.", column=column),
        "stays": t.gettext("Who stays at one table comes from %(column)s.", column=column),
        "observer": t.gettext("Observers come from %(column)s.", column=column),
    }[field]


def _rows(message: Message, t: Voice) -> Said | None:
    match message:
        case m.RowsPassedOver(rows):
            shown = [t.gettext("%(row)s (“%(text)s”)", row=row.row, text=cut(row.text, 40)) for row in rows]
            return Said(
                t.ngettext(
                    "No person was read from row %(rows)s.",
                    "No person was read from rows %(rows)s.",
                    len(rows),
                    rows=t.listed(shown, _SHOWN),
                )
            )
        case m.HiddenRows(count):
            return Said(
                t.ngettext(
                    "%(num)s row is hidden or filtered out, and was left out.",
                    "%(num)s rows are hidden or filtered out, and were left out.",
                    count,
                ),
                t.gettext("To have everyone, show all rows and save the file again."),
            )
        case m.SeatedThoughUnusual(seated):
            return Said(
                t.gettext(
                    "Unlike the rest of the list, but given a seat: %(people)s.",
                    people=t.people(seated, _SHOWN),
                ),
                t.gettext("Delete any row that is not a person."),
            )
        case m.Withdrawn(names):
            text = t.gettext(
                "Left out, since the list says that they are not coming: %(names)s.",
                names=t.listed(names, _SHOWN),
            )
            return Said(text)
        case m.RowsMerged(people):
            shown = [
                t.gettext("%(name)s (rows %(rows)s)", name=person.name, rows=t.listed(person.rows, 4))
                for person in people
            ]
            return Said(
                t.ngettext(
                    "%(num)s person is listed more than once, and counts once: %(people)s.",
                    "%(num)s people are listed more than once, and each counts once: %(people)s.",
                    len(people),
                    people=t.listed(shown, _SHOWN),
                )
            )
    return None


def _notes(message: Message, t: Voice) -> Said | None:
    match message:
        case m.Namesakes(people):
            return Said(
                t.gettext(
                    "These share a name, and each has a seat: %(people)s.", people=t.people(people, _SHOWN)
                ),
                t.gettext("If one person is listed twice, delete a row."),
            )
        case m.OtherSheets(names):
            return Said(t.gettext("Only one sheet is read, and not %(sheets)s.", sheets=_quoted(names, t)))
        case m.EncodingGuessed(code_page):
            return Said(
                t.gettext("The file does not name its encoding, so it was read as %(page)s.", page=code_page),
                t.gettext("If a name looks wrong, save the file as “CSV UTF-8” or .xlsx."),
            )
        case m.NoTranslation(languages):
            return Said(
                t.gettext(
                    "No translation is built in for %(languages)s; the plan's language stands in.",
                    languages=_quoted(languages, t),
                )
            )
        case m.TooFewListed(least):
            return Said(
                t.ngettext(
                    "A session needs at least %(num)s player.",
                    "A session needs at least %(num)s players.",
                    least,
                )
            )
    return None


def _refusal(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NobodyListed():
            return Said(t.gettext("This list has nobody in it."), t.gettext("Put one name in each row."))
        case m.TooManyListed(most):
            return Said(
                t.gettext(
                    "This list has more than %(most)s people, which is the limit.", most=t.number(most)
                ),
                t.gettext("Split them into several sessions, each with its own plan."),
            )
        case m.UnclearNameColumn():
            return _unclear(message, t)
        case m.SeveralLists(first, second):
            return Said(
                t.gettext(
                    "This file has two lists of different people, from rows %(first)s and %(second)s.",
                    first=first,
                    second=second,
                ),
                t.gettext("Put all who play under one row of headings, and delete the others."),
            )
        case m.MaybeNobody(_, text, name_column):
            return Said(
                t.gettext(
                    "It is not clear whether “%(text)s” is a person, or a heading or remark.", text=text
                ),
                t.gettext(
                    "If it is no person, delete it. If it is one, choose %(column)s as the column of names "
                    "(“name_column” in a plan).",
                    column=name_column,
                ),
            )
        case m.NameRunsOn():
            return Said(
                t.gettext("This name runs on over several lines."),
                t.gettext("Give each person a row of their own, and look for a stray quotation mark."),
            )
        case m.AddressForName():
            return Said(
                t.gettext("This is an e-mail address, and those are never stored."),
                t.gettext("Write the person's name in its place."),
            )
        case m.AddressWithoutName():
            return Said(
                t.gettext("This row has an e-mail address but no name."),
                t.gettext("Fill in the name, or delete the row."),
            )
    return None


def _unclear(message: m.UnclearNameColumn, t: Voice) -> Said:
    if not isinstance(message, m.NoSuchColumn):
        cause = t.gettext("It is not clear which column holds the names. The columns are:")
    elif message.misspelt and message.suggested:
        cause = t.gettext(
            "There is no column “%(wanted)s” with anything in it. Did you mean “%(heading)s”? "
            "The columns are:",
            wanted=message.wanted,
            heading=message.suggested,
        )
    else:
        cause = t.gettext(
            "There is no column “%(wanted)s” with anything in it. The columns are:", wanted=message.wanted
        )
    lines = [
        f"  {column.letter}  {_heading(column, t)}{t.series(column.samples)}" for column in message.columns
    ]
    return Said(
        "\n".join([cause, *lines]),
        t.gettext(
            "Head the column of names “Name”, or choose it by its letter or heading "
            "(“name_column” in a plan). For first and last names, choose both, as in A+B."
        ),
    )


def _heading(column: m.Column, t: Voice) -> str:
    return f"{t.quoted(column.heading)}: " if column.heading else ""
