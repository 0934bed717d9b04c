"""The cells of an xlsx or ods workbook, as text."""

from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from facilitator.errors import InputError
from facilitator.files.uploads import Source
from facilitator.files.workbook_limits import checked_workbook

Rows = list[tuple[int, list[str]]]


def read_workbook(data: bytes, path: Source) -> list[tuple[str, Rows]]:
    """Each visible sheet's name, and its rows with their numbers."""
    try:
        with CalamineWorkbook.from_filelike(checked_workbook(data)) as book:
            return [
                (sheet.name, list(_rows(book.get_sheet_by_name(sheet.name))))
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            ]
    except InputError as error:
        error.place = str(path)
        raise
    except (KeyboardInterrupt, SystemExit):
        raise
    # A damaged archive raises errors of many kinds, and a panic in calamine is not even an Exception.
    except BaseException as error:
        raise InputError(
            "This workbook is damaged, or is locked with a password.",
            "Open it in your spreadsheet, and save it again as .xlsx, .ods or CSV.",
            place=str(path),
        ) from error


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    if not sheet.start:
        return
    top, left = sheet.start
    grid = sheet.to_python()
    filled = {at: row for at, row in enumerate(grid) if row.count("") < len(row)}
    # A group or a table that is merged down over several rows belongs to each of them.
    budget = sheet.height * sheet.width
    for (first, column), (last, _) in sheet.merged_cell_ranges or ():
        if (
            first - top in filled
            and 0 <= column - left < sheet.width
            and (budget := budget - abs(last - first)) > 0
        ):
            for at in filled.keys() & range(first - top + 1, last - top + 1):
                filled[at][column - left] = grid[first - top][column - left]
    for at, row in filled.items():
        yield top + at + 1, [""] * left + [_text(cell) for cell in row]


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
