"""Counting a file's slips once, though it is read again, copied, sorted, or has had rows added."""

from collections.abc import Sequence
from itertools import accumulate

from facilitator.errors import InputError
from facilitator.messages.answers import FileChanged, SlipsRead
from facilitator.session.answers.box import Box
from facilitator.session.answers.collecting import counted
from facilitator.session.answers.items import SLIPS, Slip, SlipName
from facilitator.session.answers.tallies import FEWEST_SHOWN
from facilitator.session.names import fold


def from_file(box: Box, name: str, slips: Sequence[Slip]) -> tuple[Box, SlipsRead]:
    """No file's own totals are kept: they could be one table's, or give away the one answer beside them."""
    added: dict[SlipName, int] = dict.fromkeys(SLIPS, 0)
    for kind in SLIPS:
        if own := [slip for slip in slips if slip.name == kind]:
            # Without its ending, since a sheet may be saved as a workbook and as CSV.
            named = box.receipt("file", kind, fold(name.rpartition(".")[0] or name))
            beginnings = _receipts_of_beginnings(box, own)
            news = own[_read_before(box, name, named, beginnings) :]
            if news:
                box, added[kind] = counted(box, news, [named, beginnings[-1]]), len(news)
    return box, SlipsRead(name, added["first"], added["second"], len(slips) - sum(added.values()))


def _receipts_of_beginnings(box: Box, slips: Sequence[Slip]) -> list[str]:
    """For the first row, the first two, and so on. A sum is the same in any order."""
    rows = (int(box.receipt(slip.name, sorted(slip.choices.items()), slip.comment), 16) for slip in slips)
    return [box.receipt("rows", total) for total in accumulate(rows)]


def _read_before(box: Box, name: str, named: str, beginnings: Sequence[str]) -> int:
    receipts = set(box.receipts)
    known = max((rows for rows, receipt in enumerate(beginnings, 1) if receipt in receipts), default=0)
    if named in receipts and not known:
        raise InputError(FileChanged(), place=name)
    # Another file may well begin with the same row or two by chance.
    return known if named in receipts or known == len(beginnings) or known >= FEWEST_SHOWN else 0
