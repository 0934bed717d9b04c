"""The account of a reading: how many people, from where, and all that was passed over or merged."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from facilitator.files.lists.choosing import column
from facilitator.files.lists.reading import Reading
from facilitator.files.people import without_email
from facilitator.files.rows import Row
from facilitator.messages import Message
from facilitator.messages import rosters as m
from facilitator.session.limits import MIN_PLAYERS
from facilitator.session.names import fold, tidy
from facilitator.session.planning.languages import LANGUAGES


def account_of(reading: Reading, other_sheets: Sequence[str]) -> tuple[Message, ...]:
    sheets = [m.OtherSheets(tuple(other_sheets))] if other_sheets else []
    return (*_columns(reading), *_rows(reading), *sheets, *_people(reading))


def _columns(reading: Reading) -> Iterator[Message]:
    block, sheet = reading.block, reading.sheet
    is_plain = not block.headings and len(block.columns) == 1
    names = () if is_plain else tuple(column(block.headings, at) for at in reading.names.columns)
    yield m.PeopleRead(len(reading.people), str(sheet.path), sheet.name, names, not reading.names.by_heading)
    for field, at in reading.details.items():
        if at in block.columns:
            yield m.DetailRead(cast(m.Detail, field), column(block.headings, at))
    used = {*reading.names.columns, *reading.details.values()}
    filled = {
        at for entries in reading.entries for row, _ in entries for at, cell in enumerate(row.cells) if cell
    }
    if unread := sorted(filled - used):
        yield m.ColumnsNotRead(tuple(column(block.headings, at) for at in unread))


def _rows(reading: Reading) -> Iterator[Message]:
    headings = reading.block.headings
    used = {entry.row.number for entries in (*reading.entries, reading.withdrawn) for entry in entries}
    used.add(headings.number if headings else 0)
    rest = [row for row in reading.sheet.rows if row.number not in used]
    if passed := _excerpts(row for row in rest if not row.hidden):
        yield m.RowsPassedOver(passed)
    if hidden := sum(row.hidden for row in rest):
        yield m.HiddenRows(hidden)
    unusual = (
        person
        for person, [entry, *_] in zip(reading.people, reading.entries, strict=True)
        if entry.row.number in reading.unusual
    )
    if seated := tuple(unusual):
        yield m.SeatedThoughUnusual(seated)
    if reading.withdrawn:
        yield m.Withdrawn(tuple(dict.fromkeys(entry.name for entry in reading.withdrawn)))
    merged = [
        m.Repeated(str(person.name), tuple(entry.row.number for entry in entries))
        for person, entries in zip(reading.people, reading.entries, strict=True)
        if len(entries) > 1
    ]
    if merged:
        yield m.RowsMerged(tuple(merged))


def _excerpts(rows: Iterable[Row]) -> tuple[m.Excerpt, ...]:
    return tuple(
        m.Excerpt(row.number, tidy(", ".join(without_email(cell) or "…@…" for cell in row.filled[:3]))[:200])
        for row in rows
    )


def _people(reading: Reading) -> Iterator[Message]:
    people = reading.people
    counts = Counter(fold(str(person.name)) for person in people)
    if namesakes := tuple(person for person in people if counts[fold(str(person.name))] > 1):
        yield m.Namesakes(namesakes)
    if reading.sheet.code_page and not all(str(person.name).isascii() for person in people):
        yield m.EncodingGuessed(reading.sheet.code_page)
    languages = dict.fromkeys(person.language for person in people if person.language)
    if unknown := tuple(language for language in languages if language not in LANGUAGES):
        yield m.NoTranslation(unknown)
    if sum(not person.observer for person in people) < MIN_PLAYERS:
        yield m.TooFewListed(MIN_PLAYERS)
