"""Why a file cannot be read as text or as rows of cells."""

from facilitator.messages import Message
from facilitator.messages import reading as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    return _any_file(message, t) or _rows(message, t) or _workbook(message, t)


def _any_file(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NoSuchFile(path):
            return Said(
                t.gettext("There is no file “%(path)s”.", path=path),
                t.gettext("Check its name and its folder."),
            )
        case m.IsAFolder():
            return Said(t.gettext("This is a folder, not a file."), t.gettext("Name a file in it."))
        case m.CannotOpen(reason):
            return Said(
                t.gettext("This file cannot be opened: %(reason)s.", reason=reason),
                t.gettext("Close it in other programs, and check that you may read it."),
            )
        case m.FileTooLarge(megabytes):
            text = t.gettext("This file is larger than the limit of %(size)s MB.", size=megabytes)
            return Said(text, _only_what_is_needed(t))
        case m.NotText(format_, rows_wanted):
            return Said(_format(format_, t), _save_as(rows_wanted, t))
        case m.ControlCharacter(rows_wanted):
            text = t.gettext("This file is not plain text: it holds a control character.")
            return Said(text, _save_as(rows_wanted, t))
        case m.UnknownEncoding(readings):
            text = t.gettext(
                "This file does not name its encoding, and could begin %(readings)s.",
                readings=t.either(t.quoted(reading) for reading in readings),
            )
            return Said(
                text,
                t.gettext("Open it, and save it again as UTF-8, “CSV UTF-8” or .xlsx."),
            )
    return None


def _format(format_: m.Format, t: Voice) -> str:
    return {
        "pdf": t.gettext("This is a PDF, which cannot be read here."),
        "rtf": t.gettext("This is formatted text (RTF), which cannot be read here."),
        "archive": t.gettext("This is an office document or a zip archive, which cannot be read here."),
        "old-office": t.gettext(
            "This is an old or password-protected Office file, which cannot be read here."
        ),
        "picture": t.gettext("This is a picture, which cannot be read here."),
        "markup": t.gettext("This is a web page, XML or JSON with no table in it."),
        "damaged": t.gettext("This file is damaged, or is not text."),
    }[format_]


def _save_as(rows_wanted: bool, t: Voice) -> str:
    if rows_wanted:
        return t.gettext(
            "Save it from your spreadsheet as .xlsx, .ods or CSV, or paste the list into a plain text file."
        )
    return t.gettext("Save it as plain text, in UTF-8 if you are asked.")


def _only_what_is_needed(t: Voice) -> str:
    return t.gettext("Check that it is the right file, or save a copy with only what is needed.")


def _rows(message: Message, t: Voice) -> Said | None:
    match message:
        case m.EmptyFile():
            return Said(t.gettext("This file is empty."), t.gettext("Check that it was saved."))
        case m.TooManyCells(players):
            text = t.gettext(
                "This file has far more rows or columns than the limit of %(most)s players needs.",
                most=t.number(players),
            )
            return Said(text, _only_what_is_needed(t))
        case m.OpenQuote():
            return Said(
                t.gettext(
                    "A quotation mark opens a cell here and never closes, or the cell is far too long."
                ),
                t.gettext("Remove the quotation mark, or close it."),
            )
        case m.MoreCellsThanHeadings():
            return Said(
                t.gettext("This line has more cells than there are headings."),
                t.gettext(
                    'Put quotes around a cell that holds a comma, as in "Okafor, Ada", or add a heading.'
                ),
            )
    return None


def _workbook(message: Message, t: Voice) -> Said | None:
    smaller = t.gettext("Copy only the list into a new workbook, or save it as CSV.")
    match message:
        case m.DamagedWorkbook():
            return Said(
                t.gettext("This workbook is damaged, or is locked with a password."),
                t.gettext("Open it in your spreadsheet, and save it again as .xlsx, .ods or CSV."),
            )
        case m.NotAWorkbook():
            text = t.gettext("This is an office document or a zip archive, but no .xlsx or .ods workbook.")
            return Said(text, _save_as(True, t))
        case m.WorkbookTooFull():
            return Said(
                t.gettext("This workbook holds far more than a list of people or scores needs."), smaller
            )
        case m.WorkbookTooWide(row, column):
            text = t.gettext(
                "This workbook has cells as far out as row %(row)s and column %(column)s.",
                row=t.number(row),
                column=t.number(column),
            )
            return Said(text, smaller)
        case m.WorkbookUnpacksTooLarge(megabytes):
            text = t.gettext("This workbook unpacks to more than the limit of %(size)s MB.", size=megabytes)
            return Said(text, smaller)
    return None
