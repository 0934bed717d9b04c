"""Which column of a score file holds what, going by its headings. The words are in `words/cards.toml`.

Without `score` or `points`, the score is `total`. It is the tricks or hands won only where there is no
total, or the total adds up the rounds so far. A column such as `No.` beside names holds the players'
numbers if over two thirds agree with the names, and then the rest must; otherwise it is ignored.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from facilitator.errors import InputError
from facilitator.files.headings import role_of
from facilitator.files.rows import Row
from facilitator.files.sheets import column_letter
from facilitator.files.values import squeezed
from facilitator.files.word_lists import phrases, table_of
from facilitator.messages.score_files import HeadingsMissing, SeveralColumns

Columns = dict[str, int]
"""The column of each field of a CardRow."""

_FIELDS = {squeezed(text): field for field, texts in table_of("cards").items() for text in phrases(texts)}
_FROM_ROSTERS = {"table": "table", "name": "name", "full": "name", "person": "player"}
_NEEDED = ("round", "table", "player", "score")
_WIDEST = 200


@lru_cache(maxsize=1024)
def field_of(heading: str) -> str | None:
    bare = squeezed(heading.partition("(")[0])
    known = _FIELDS.get(bare) or _FIELDS.get(re.sub(r"(?<=.)(number|no|nr|id)$", "", bare))
    return known or _FROM_ROSTERS.get(role_of(heading) or "")


def missing_fields(headings: Row) -> list[str]:
    candidates = _candidates(headings, range(_WIDEST), ())
    return [field for field in _NEEDED if field not in candidates]


def card_columns(headings: Row, rows: Sequence[Row]) -> list[Columns]:
    """One set of columns, or several where whole sets of headings stand side by side."""
    if missing := missing_fields(headings):
        raise InputError(HeadingsMissing(tuple(missing), tuple(headings.filled[:12])))
    starts = [at for at, cell in enumerate(headings.cells[:_WIDEST]) if cell == headings.filled[0]]
    spans = [range(start, end) for start, end in zip(starts, [*starts[1:], _WIDEST], strict=True)]
    sets = [_candidates(headings, span, rows) for span in spans]
    if not sets or any(field not in candidates for candidates in sets for field in _NEEDED):
        sets = [_candidates(headings, range(_WIDEST), rows)]
    for field, ats in (item for candidates in sets for item in candidates.items()):
        if len(ats) > 1:
            raise InputError(SeveralColumns(field, tuple(map(column_letter, ats))))
    return [{field: at for field, [at] in candidates.items()} for candidates in sets]


def _candidates(headings: Row, span: range, rows: Sequence[Row]) -> dict[str, list[int]]:
    """The columns that could be each field. One that has the field's own name beats the others."""
    headed: dict[str, list[int]] = {}
    for at, heading in enumerate(headings.cells[span.start : span.stop], span.start):
        if field := field_of(heading):
            headed.setdefault(field, []).append(at)
    columns = {
        field: [at for at in ats if squeezed(headings.cells[at]) == field] or ats
        for field, ats in headed.items()
    }
    numbers, totals, tallies = (columns.pop(field, []) for field in ("number", "total", "tally"))
    if players := columns.get("player") or numbers or columns.pop("name", []):
        columns["player"] = players
    if len(columns.get("serial", ())) > 1:
        del columns["serial"]
    if totals and tallies and players and _tally_is_the_score(rows, players[0], tallies[0], totals[0]):
        totals = []
    if scores := columns.get("score") or totals or tallies:
        columns["score"] = scores
    return columns


def _tally_is_the_score(rows: Sequence[Row], player: int, tally: int, total: int) -> bool:
    """On our card the total is the round's. Where it is blank, or adds up the rounds so far, the tally is."""
    so_far: Counter[str] = Counter()
    for row in rows:
        if row.cell(total) and not (row.cell(tally).isdecimal() and len(row.cell(tally)) < 5):
            return False
        if row.cell(total):
            so_far[row.cell(player)] += int(row.cell(tally))
            if row.cell(total) != str(so_far[row.cell(player)]):
                return False
    return any(row.cell(tally) != row.cell(total) for row in rows)
