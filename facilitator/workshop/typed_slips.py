"""Answer slips that are typed into a grid, and added all at once."""

from collections.abc import Mapping

from facilitator.errors import InputError, Problems
from facilitator.files.answer_files import read_slips
from facilitator.files.exports import csv_file
from facilitator.files.findings import each_problem
from facilitator.files.uploads import Upload
from facilitator.messages import Message
from facilitator.messages.answers import NoSlipsInFile
from facilitator.messages.planner import NoSlipsTyped, TypedSlipsAdded
from facilitator.session.answers.box import Box
from facilitator.session.answers.collecting import counted
from facilitator.session.answers.items import ITEMS, Slip
from facilitator.workshop.answers import cautions, tallies
from facilitator.workshop.session import Workshop

Rows = Mapping[str, Mapping[str, str]]
"""The cells of each row by their item, under a name that a refusal has as its place."""


def slips_in(rows: Rows) -> list[Slip]:
    """Each row is read as that of a file would be."""
    slips: list[Slip] = []
    problems = []
    for place, cells in rows.items():
        whole = dict.fromkeys(ITEMS, "") | dict(cells)
        try:
            slips += read_slips(Upload("row.csv", csv_file(list(whole), [list(whole.values())]))).slips
        except InputError as error:
            if error.messages != (NoSlipsInFile(),):
                problems += [InputError(*problem.messages, place=place) for problem in each_problem(error)]
    if problems:
        raise Problems(problems)
    return slips


def add_slips(shop: Workshop, rows: Rows, batch: str) -> tuple[Message, list[Message]]:
    """The same `batch` of the same rows counts once. Gives an account, and warnings."""
    if not (slips := slips_in(rows)):
        raise InputError(NoSlipsTyped())

    def decide(box: Box) -> Box:
        receipt = box.receipt("grid", batch, repr(slips))
        return box if receipt in box.receipts else counted(box, slips, [receipt])

    shop.change_box(decide)
    return TypedSlipsAdded(len(slips)), cautions(tallies(shop), shop.presented())
