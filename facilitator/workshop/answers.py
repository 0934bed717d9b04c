"""The players' anonymous answers: collecting them, showing them, and erasing them."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from facilitator.errors import FacilitatorError, InputError
from facilitator.files.answer_files import read_slips
from facilitator.files.exports import csv_file
from facilitator.files.uploads import Source
from facilitator.messages import Message
from facilitator.messages import answers as m
from facilitator.messages.values import NotAChoice
from facilitator.record.answers import erase_if_damaged
from facilitator.record.backups import clear_copies_of_answers
from facilitator.report.answer_rows import AnswerRow
from facilitator.session.answers import collecting
from facilitator.session.answers.box import Box
from facilitator.session.answers.items import SLIPS, Slip, SlipName
from facilitator.session.answers.tallies import Tallies, comments_to_pick, tallies_of
from facilitator.session.answers.typed_files import from_file
from facilitator.session.history.state import State
from facilitator.workshop.groups import put_away_groups
from facilitator.workshop.session import Workshop, new_box

ANSWERS_CSV = "answers.csv"


@dataclass(frozen=True)
class Request:
    erase: bool = False
    files: Sequence[Source] = ()
    close: bool = False
    open: SlipName | None = None
    """For phones. Paper slips can be entered at any time."""
    quote: Collection[str] = ()
    unquote: Collection[str] = ()


@dataclass(frozen=True)
class Done:
    tallies: Tallies
    accounts: tuple[Message, ...]
    """What was erased, and what each file added."""
    warnings: tuple[Message, ...]


def tallies(shop: Workshop) -> Tallies:
    return tallies_of(shop.box())


def cautions(counted: Tallies, state: State) -> list[Message]:
    return [*map(m.StillOpen, counted.open), *surplus(counted, state)]


def surplus(counted: Tallies, state: State) -> list[Message]:
    people = len(state.players)
    return [m.MoreThanPlayers(name, slips, people) for name, slips in counted.slips.items() if slips > people]


def close_slips(shop: Workshop, *names: SlipName) -> None:
    """Both, if none is named."""
    shop.change_box(lambda box: box.closed(names or SLIPS))


def end_rehearsal(shop: Workshop) -> None:
    """The second slip holds a hint, so a server that starts before any play must not offer it."""
    if shop.box().pile("second").phones_after is not None:
        shop.change_box(lambda box: collecting.uninvited(box, "second"))


def answer_by_phone(shop: Workshop, slip: Slip, token: str, mark: str, *, invited: bool = True) -> None:
    """On disk when this returns. A token counts once for each slip, in the box that has this `mark`."""
    shop.change_box(lambda box: collecting.from_phone(box, slip, token, mark, invited=invited))


def type_slip(shop: Workshop, slip: Slip, request: str) -> None:
    shop.change_box(lambda box: collecting.typed_in(box, slip, request))


def take_back(shop: Workshop, slip: Slip, request: str) -> None:
    """The caller has to remember the slip, since the record does not."""
    shop.change_box(lambda box: collecting.taken_back(box, slip, request))


def comments(shop: Workshop) -> dict[str, bool]:
    """For the facilitator alone: the sentences that may be quoted, and whether each is picked."""
    box = shop.box()
    return {text: text in box.picked for text in comments_to_pick(box)}


def carry_out(shop: Workshop, request: Request) -> Done:
    """All of it, in the order of the request's fields, or none."""
    if request.open not in (None, *SLIPS):
        raise InputError(NotAChoice(str(request.open), SLIPS, None))
    state, entries = shop.presented(), shop.entries()
    typed, warnings = _read_files(request.files, children=state.setup.plan.audience == "children")
    accounts: list[Message] = []

    def decide(box: Box) -> Box:
        accounts.clear()
        if request.erase:
            accounts.append(m.Erased(box.slips))
            if box != Box(box.salt):
                box = new_box() if typed or request.open else Box()
        for name, slips in typed:
            box, account = from_file(box, name, slips)
            accounts.append(account)
        if request.close:
            box = box.closed()
        if request.open:
            box = collecting.open_to_phones(box, request.open, state, entries)
        return collecting.picking(box, request.quote, request.unquote)

    if request.erase and shop.record.exists():
        shop.transact(erase_if_damaged)
    if any(vars(request).values()):
        before = shop.change_box(decide)
        if request.erase:
            warnings += _clear_traces(shop, before)
    counted = tallies(shop)
    return Done(counted, tuple(accounts), (*warnings, *cautions(counted, state)))


def _read_files(
    files: Sequence[Source], *, children: bool
) -> tuple[list[tuple[str, tuple[Slip, ...]]], list[Message]]:
    typed = []
    warnings: list[Message] = []
    for file in files:
        content = read_slips(file)
        slips, written = content.slips, sum(bool(slip.comment) for slip in content.slips)
        warnings += content.warnings
        if children and written:
            slips = tuple(replace(slip, comment="") for slip in slips if slip.choices)
            warnings.append(m.CommentsLeftOut(written, "children"))
        if not slips:
            raise InputError(m.NoSlipsInFile(), warnings[-1], place=str(file))
        typed.append((file.name, slips))
    return typed, warnings


def holds_typed_slips(folder: Path) -> bool:
    """A user may well have given that file the name of our export."""
    with suppress(InputError):
        return bool(read_slips(folder / ANSWERS_CSV).slips)
    return False


def remove_export(folder: Path) -> list[Message]:
    """With a warning if it has to stay, as on Windows while a spreadsheet program has it open."""
    export = folder / ANSWERS_CSV
    try:
        if export.read_bytes().startswith(csv_file(AnswerRow._fields, [])):
            export.unlink()
    except OSError:
        if os.path.isfile(export):  # noqa: PTH113 - Path's own raises in a folder that cannot be read
            return [m.ExportKeepsAnswers(str(export))]
    return []


def _clear_traces(shop: Workshop, before: Box) -> list[Message]:
    if shop.record.exists():
        # With the lock, no command is half way through a copy that holds answers.
        shop.transact(lambda log: clear_copies_of_answers(shop.record.path))
    left = remove_export(shop.output)
    if before.slips and shop.output.is_dir():
        left.append(m.DocumentsKeepAnswers())
    if others := tuple(group.record.path.name for group in put_away_groups(shop) if _has_answers(group)):
        left.append(m.OtherGroupsKeepAnswers(others))
    return left


def _has_answers(group: Workshop) -> bool:
    try:
        return bool(group.box().slips)
    except FacilitatorError:
        return True
