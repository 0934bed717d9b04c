"""A workbook laid out like the score cards, into which they are typed afterwards.

To the reader of score files it is one like any other. A hidden row has the English headings, hidden columns
give each line its round and table, and the rows of titles are marked as comments. So it reads in any
language, and no formula's value is needed.
"""

import os
from datetime import datetime
from io import BytesIO
from itertools import chain, count
from math import ceil
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name, xl_rowcol_to_cell

from facilitator.messages.score_files import HowToType, NotATotal, NotOnATicket, TypedSheetKept
from facilitator.printing.document import Document
from facilitator.printing.documents.score_cards import in_order, rounds
from facilitator.printing.job import Job
from facilitator.printing.out_folder import OutFolder
from facilitator.session.limits import MAX_ROUNDS, MAX_SCORE, MAX_SEATS
from facilitator.session.planning.setup import Table
from facilitator.wording.messages import said
from facilitator.wording.spacing import run_on

_FILE = "typing-sheet.xlsx"
_CREATED = datetime(2000, 1, 1)
_ACROSS = 2
_SPARE_ROUNDS = 2
# The columns of one round, from its left: three hidden ones, the card's, and a gap.
_HEADINGS = ("round", "table", "prefilled", "player", "", "score", "")
_ROUND, _TABLE, _PREFILLED, _PLAYER, _NAME, _TOTAL, _GAP = range(len(_HEADINGS))
_TOP = 3
_ROUND_HEIGHT = MAX_SEATS + 3
_LOOKUP = "Tickets"

_RULED = {"border": 1, "border_color": "#B5B5B5", "valign": "vcenter"}
_STYLES: dict[str, dict[str, object]] = {
    "help": {
        "font_color": "#555555",
        "text_wrap": True,
        "valign": "vcenter",
    },
    "table": {"bold": True, "font_size": 16, "bottom": 2, "valign": "bottom"},
    "round": {"bold": True, "font_size": 12, "valign": "bottom"},
    "heading": {**_RULED, "bold": True, "font_size": 10, "bg_color": "#EDEDED", "align": "center"},
    "typed": {**_RULED, "locked": False, "font_size": 12, "bg_color": "#FFFBE8", "align": "center"},
    "name": {**_RULED, "indent": 1, "shrink": True},
    "twice": {"font_color": "#9C0006", "bg_color": "#FFC7CE", "bold": True},
}


def build(job: Job) -> Document:
    content = BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"title": job.title(), "created": _CREATED})
        _Cards(job, book).write()
    return Document(job.title(), files={_free_name(job): content.getvalue()})


def _free_name(job: Job) -> str:
    """A sheet that has been typed into is never replaced."""
    names = chain([_FILE], (f"typing-sheet-{number}.xlsx" for number in count(2)))
    folder = job.fact(OutFolder)
    name = next(name for name in names if not folder or _is_untouched(folder.path / name))
    if name != _FILE:
        job.warn(TypedSheetKept(_FILE, name))
    return name


def _is_untouched(path: Path) -> bool:
    """Any program that saves a workbook puts the day in place of our fixed one."""
    try:
        with ZipFile(path) as archive, archive.open("docProps/core.xml") as properties:
            return properties.read(10_000).count(_CREATED.isoformat().encode()) == 2
    except (OSError, KeyError, BadZipFile):
        return not os.path.lexists(path)


class _Cards:
    def __init__(self, job: Job, book: Workbook) -> None:
        self.job, self.t = job, job.voice
        self.sheet = book.add_worksheet("1–" + str(len(job.setup.tables)))
        self.lookup = book.add_worksheet(_LOOKUP)
        self.styles = {name: book.add_format(style) for name, style in _STYLES.items()}
        self.rounds = min(ceil((rounds(job) + _SPARE_ROUNDS) / _ACROSS) * _ACROSS, MAX_ROUNDS)
        numbers = sorted({*job.state.players, *(n for spares in job.setup.spares.values() for n in spares)})
        self.names = {number: self._name(number) for number in numbers}
        self.tickets = f"{_LOOKUP}!$A$1:$A${len(numbers)}"

    def _name(self, number: int) -> str:
        player = self.job.state.players.get(number)
        return (player and player.name) or self.t.gettext("Player %(number)s", number=number)

    def write(self) -> None:
        for row, (number, name) in enumerate(self.names.items()):
            self.lookup.write_number(row, 0, number)
            self.lookup.write_string(row, 1, name)
        self.lookup.hide()
        self._frame()
        row, tops, breaks = _TOP, [], []
        for table in self.job.setup.tables:
            self._across(row, self.t.gettext("Table %(number)s", number=table.number), "table", 34)
            for at in range(self.rounds):
                top, left = row + 1 + at // _ACROSS * _ROUND_HEIGHT, at % _ACROSS * len(_HEADINGS)
                self._round(table, at + 1, top, left)
                tops.append(top)
            row = tops[-1] + _ROUND_HEIGHT
            breaks.append(row)
        for at in range(_ACROSS):
            self._checks(at * len(_HEADINGS), row)
        self.sheet.set_h_pagebreaks(breaks[:-1])

    def _frame(self) -> None:
        sheet = self.sheet
        for left in range(0, _ACROSS * len(_HEADINGS), len(_HEADINGS)):
            sheet.write_row(0, left, _HEADINGS)
            sheet.set_column(left + _ROUND, left + _PREFILLED, None, None, {"hidden": True})
            for column, width in ((_PLAYER, 11), (_NAME, 28), (_TOTAL, 11), (_GAP, 3)):
                sheet.set_column(left + column, left + column, width)
        sheet.set_row(0, None, None, {"hidden": True})
        how = said(HowToType(), self.job.voice)
        self._across(1, how.text, "help", 20)
        self._across(2, how.advice, "help", 32)
        sheet.freeze_panes(_TOP, 0)
        sheet.set_selection(_TOP + 3, _TOTAL, _TOP + 3, _TOTAL)
        sheet.hide_gridlines(2)
        sheet.set_paper(1 if self.job.plan.paper == "letter" else 9)
        sheet.fit_to_pages(1, 0)
        if self.t.direction == "rtl":
            sheet.right_to_left()
        # With no password: it only keeps the cursor to the cells that are typed in.
        sheet.protect(options={"format_columns": True})

    def _across(self, row: int, text: str, style: str, height: int) -> None:
        last = (_ACROSS - 1) * len(_HEADINGS) + _TOTAL
        self.sheet.merge_range(row, _PLAYER, row, last, "", self.styles[style])
        self._title(row, _PLAYER, text, style)
        self.sheet.set_row(row, height)

    def _title(self, row: int, column: int, text: str, style: str) -> None:
        self.sheet.write_string(row, 0, "//")
        self.sheet.write_string(row, column, text, self.styles[style])

    def _round(self, table: Table, number: int, top: int, left: int) -> None:
        sheet, t = self.sheet, self.t
        self._title(top, left + _PLAYER, t.gettext("Round %(number)s", number=number), "round")
        sheet.set_row(top, 24)
        for column, heading in ((_PLAYER, t.gettext("Player")), (_NAME, ""), (_TOTAL, t.gettext("Total"))):
            self._title(top + 1, left + column, heading, "heading")
        seated = in_order(self.job, table) if number == 1 else []
        for seat, row in enumerate(range(top + 2, top + 2 + MAX_SEATS)):
            sheet.set_row(row, 19)
            sheet.write_row(row, left + _ROUND, (number, table.number))
            player = seated[seat] if seat < len(seated) else None
            sheet.write(row, left + _PREFILLED, player)
            sheet.write(row, left + _PLAYER, player, self.styles["typed"])
            cell = xl_rowcol_to_cell(row, left + _PLAYER)
            formula = f'=IF({cell}="","",IFERROR(VLOOKUP({cell},{_LOOKUP}!$A:$B,2,FALSE),"?"))'
            sheet.write_formula(
                row, left + _NAME, formula, self.styles["name"], self.names[player] if player else ""
            )
            sheet.write_blank(row, left + _TOTAL, None, self.styles["typed"])
        sheet.set_row(top + _ROUND_HEIGHT - 1, 6)

    def _checks(self, left: int, end: int) -> None:
        """One rule for each whole column, whose other cells are locked."""
        player, total, round_ = (xl_col_to_name(left + column) for column in (_PLAYER, _TOTAL, _ROUND))
        first = _TOP + 1
        score = f"{total}{first}"
        is_total = (
            f'IF(ISNUMBER({score}),AND({score}=INT({score}),{score}>=0,{score}<={MAX_SCORE}),{score}="?")'
        )
        for column, test, message, kind in (
            (_PLAYER, f"ISNUMBER(MATCH({player}{first},{self.tickets},0))", NotOnATicket(), "warning"),
            (_TOTAL, is_total, NotATotal(), "stop"),
        ):
            rule = {
                "validate": "custom",
                "value": f"={test}",
                "error_type": kind,
                "error_message": run_on(said(message, self.job.voice)),
            }
            self.sheet.data_validation(_TOP, left + column, end, left + column, rule)
        in_round = ",".join(f"${at}${first}:${at}${end},{at}{first}" for at in (round_, player))
        twice = f"=IF(ISNUMBER({player}{first}),COUNTIFS({in_round})>1,FALSE)"
        rule = {"type": "formula", "criteria": twice, "format": self.styles["twice"]}
        self.sheet.conditional_format(_TOP, left + _PLAYER, end, left + _PLAYER, rule)
