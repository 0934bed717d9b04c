"""Opening and closing the slips, and counting each exactly once. Each gives the new box, or refuses."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from facilitator.errors import InputError, SessionError
from facilitator.messages import answers as m
from facilitator.session.answers.box import Box, Pile
from facilitator.session.answers.items import SLIPS, Slip, SlipName
from facilitator.session.answers.tallies import comments_to_pick
from facilitator.session.history.events import Entry, Finished
from facilitator.session.history.replay import standing
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_PLAYERS

MAX_SLIPS = 2 * MAX_PLAYERS


def open_to_phones(box: Box, name: SlipName, state: State, entries: Sequence[Entry]) -> Box:
    """One QR code serves both slips, so the other is closed if phones had it."""
    if not state.setup.plan.answers:
        raise SessionError(m.NotAsking())
    if state.phase == "playing":
        raise SessionError(m.NotDuringPlay())
    box = box.closed([slip for slip in SLIPS if box.pile(slip).phones_after is not None])
    return box.with_pile(name, Pile(box.pile(name).slips, open=True, phones_after=_end_of_play(entries)))


def on_phones(box: Box, state: State, entries: Sequence[Entry]) -> SlipName | None:
    """Play ends an invitation for good: one left open in a rehearsal must not come back before the reveal."""
    if state.phase == "playing" or not state.setup.plan.answers:
        return None
    invited = [name for name in SLIPS if box.pile(name).phones_after is not None]
    return next((name for name in invited if box.pile(name).phones_after == _end_of_play(entries)), None)


def uninvited(box: Box, name: SlipName) -> Box:
    return box.with_pile(name, replace(box.pile(name), phones_after=None))


def _end_of_play(entries: Sequence[Entry]) -> int:
    return max((entry.number for entry in standing(entries) if isinstance(entry.event, Finished)), default=0)


def phone_receipt(box: Box, name: SlipName, token: str) -> str:
    return box.receipt("phone", name, token)


def from_phone(box: Box, slip: Slip, token: str, mark: str, *, invited: bool) -> Box:
    """A phone that has been counted is told so again, even after the slip has closed."""
    receipt = phone_receipt(box, slip.name, token)
    if receipt in box.receipts:
        return box
    if not invited or mark != box.mark or box.pile(slip.name).phones_after is None:
        raise SessionError(m.SlipClosed())
    return counted(box, [slip], [receipt])


def typed_in(box: Box, slip: Slip, request: str) -> Box:
    """This opens the slip, so that no slide shows its tally growing."""
    receipt = box.receipt("typed", request)
    if receipt in box.receipts:
        return box
    return counted(box.with_pile(slip.name, replace(box.pile(slip.name), open=True)), [slip], [receipt])


def taken_back(box: Box, slip: Slip, request: str) -> Box:
    receipt = box.receipt("typed", request)
    if receipt not in box.receipts or not box.pile(slip.name).open:
        raise SessionError(m.NothingToTakeBack())
    return box.without(slip, receipt)


def counted(box: Box, slips: Sequence[Slip], receipts: Collection[str]) -> Box:
    if any(slip.blank for slip in slips):
        raise InputError(m.BlankSlip())
    box = box.adding(slips, receipts)
    if any(pile.slips > MAX_SLIPS for pile in box.piles.values()):
        raise SessionError(m.BoxFull(MAX_SLIPS))
    return box


def picking(box: Box, quote: Collection[str], unquote: Collection[str]) -> Box:
    if not {*quote, *unquote} <= set(comments_to_pick(box)):
        raise InputError(m.NoSuchComment())
    return replace(box, picked=tuple(sorted({*box.picked, *quote} - set(unquote))))
