"""The cells of an xlsx or ods workbook, as text."""

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from facilitator.errors import InputError
from facilitator.files.rows import Merge, Row, laid_out
from facilitator.files.workbook_layout import Layout, layouts
from facilitator.files.workbook_limits import checked_workbook
from facilitator.messages.reading import DamagedWorkbook


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """Each visible sheet's rows, by its name."""
    try:
        workbook = checked_workbook(data)
        with CalamineWorkbook.from_filelike(workbook) as book:
            return {
                sheet.name: _rows(book.get_sheet_by_name(sheet.name), layout)
                for sheet, layout in zip(book.sheets_metadata, layouts(workbook), strict=False)
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    # A damaged archive raises errors of many kinds, and a panic in calamine is not even an Exception.
    except BaseException as error:
        raise InputError(DamagedWorkbook()) from error


def _rows(sheet: CalamineSheet, layout: Layout) -> list[Row]:
    if not sheet.start:
        return []
    top, left = sheet.start
    cells = {
        number: [""] * left + [_text(cell) for cell in row]
        for number, row in enumerate(sheet.to_python(), top + 1)
        if row.count("") < len(row)
    }
    merges = layout.merges or [
        Merge(row + 1, column, last_row - row + 1, last_column - column + 1)
        for (row, column), (last_row, last_column) in sheet.merged_cell_ranges or ()
    ]
    return list(laid_out(cells, merges, layout.hidden))


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
