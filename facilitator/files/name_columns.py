"""Finding a roster's row of headings and its column of names. Where that is unclear, we ask."""

import re
from collections.abc import Sequence

from facilitator.errors import InputError
from facilitator.files.headings import NAME_ROLES, role_of
from facilitator.files.people import without_email
from facilitator.files.sheets import TOP_ROWS, Row, Sheet, column_letter
from facilitator.files.values import did_you_mean, quoted, squeezed
from facilitator.session.names import fold

_SAMPLE = 200
_WIDEST = 200


def heading_row(sheet: Sheet, name_column: str | None) -> Row | None:
    top = sheet.rows[:TOP_ROWS]
    if name_column:
        wanted = {squeezed(name_column), squeezed(name_column.split("+")[0])} - {""}
        if not _is_position(name_column.split("+")[0]):
            for row in sorted(top, key=lambda row: len(row.filled) < 2):
                if wanted & {squeezed(cell) for cell in row.cells[:_WIDEST]}:
                    return row
    known = [_known(row, top[:at], top[at + 1 :]) for at, row in enumerate(top)]
    if not any(known):
        return _unknown_headings(top)
    at = known.index(max(known))
    # “Participants” as a title, and “Name” under it.
    return top[at + 1] if known[at + 1 : at + 2] == [known[at]] else top[at]


def _known(row: Row, above: Sequence[Row], below: Sequence[Row]) -> int:
    """How many known headings the row has; 0 if it only happens to hold such a word."""
    roles = {at: role for at, cell in enumerate(row.cells[:_WIDEST]) if (role := role_of(cell))}
    if len(roles) != 1:
        return len(roles)
    [(at, role)] = roles.items()
    is_value = any(other.cell(at) == row.cell(at) and other.cells != row.cells for other in (*above, *below))
    as_wide = sum(len(other.filled) >= len(row.filled) for other in above)
    is_title = len(row.filled) == 1 and sum(len(other.filled) > 1 for other in below) > len(below) / 2
    is_name = role not in NAME_ROLES and len(row.filled) == 1 and (above or "@" not in str(below))
    is_late = as_wide > (3 if role in ("full", "name", "person") else 0)
    return 0 if is_value or is_late or is_name or (is_title and role == "person") else 1


def _unknown_headings(top: Sequence[Row]) -> Row | None:
    """The first wide row, if it has words above a column of numbers or addresses."""
    wide = [row for row in top if len(row.filled) > 1]
    for at in range(min(len(wide[0].cells), _WIDEST)) if len(wide) > 2 else ():
        below = [text for row in wide[1:] if (text := row.cell(at))]
        if (
            len(below) > 1
            and wide[0].cell(at)
            and not _is_data(wide[0].cell(at))
            and all(map(_is_data, below))
        ):
            return wide[0]
    return None


def _is_data(text: str) -> bool:
    return "@" in text or any(map(str.isdigit, text))


def name_columns(sheet: Sheet, headings: Row | None, rows: Sequence[Row], chosen: str | None) -> list[int]:
    """The column of whole names, or those of first and last names, in that order."""
    width = min(max(len(row.cells) for row in sheet.rows), _WIDEST)
    sample = rows[:: len(rows) // _SAMPLE + 1]
    columns = {at: cells for at in range(width) if any(cells := [row.cell(at) for row in sample])}
    if chosen:
        found = _chosen(chosen, headings)
        if found and all(at in columns for at in found):
            return found
        hint = did_you_mean(chosen, headings.filled[:_WIDEST] if headings else ())
        raise _unclear(
            f"There is no column {quoted(chosen)} with anything in it. {hint}", sheet, headings, columns
        )
    found = _by_heading(headings, columns) if headings else _by_content(columns)
    if not found:
        raise _unclear("It is not clear which column holds the names. ", sheet, headings, columns)
    return found


def _is_position(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]|[1-9]\d{0,2}", text.strip()))


def _chosen(chosen: str, headings: Row | None) -> list[int]:
    texts = [squeezed(cell) for cell in headings.cells[:_WIDEST]] if headings else []
    spellings = {str(at + 1): at for at in range(_WIDEST)}
    spellings |= {column_letter(at).lower(): at for at in range(_WIDEST)}
    spellings |= {text: texts.index(text) for text in texts if text}
    parts = [chosen] if squeezed(chosen) in texts else chosen.split("+")
    found = [spellings.get(squeezed(part), -1) for part in parts]
    return [] if -1 in found else found


def _by_heading(headings: Row, columns: dict[int, list[str]]) -> list[int]:
    roles: dict[str | None, list[int]] = {role: [] for role in NAME_ROLES}
    for at, cells in columns.items():
        role = role_of(headings.cell(at))
        # “Student” may well head their numbers, and a form may ask for the name twice.
        if role not in roles or (role == "person" and _share_of_names(cells) <= 0.5):
            continue
        if all(cells != columns[other] for other in roles[role]):
            roles[role].append(at)
    full, name, first, last, person = roles.values()
    if len(first) == 1 and len(last) in (1, 2) and len({fold(headings.cell(at)) for at in last}) == len(last):
        return first + last
    if full:
        return full if len(full) == 1 else []
    if len(name) == 1 and bool(first) != bool(last) and len(first) < 2 and len(last) < 3:
        pairs = list(zip(columns[name[0]], columns[(first + last)[0]], strict=True))
        # Where “Name” mostly holds the other column's part already, it is the whole name.
        repeats = sum(f" {part} " in f" {whole} ".replace(",", " ") for whole, part in pairs if part)
        if repeats < len(pairs) / 2:
            return first + name + last
    alone = name or person or first + last
    return alone if len(alone) == 1 else []


def _by_content(columns: dict[int, list[str]]) -> list[int]:
    worded = {at: cells for at, cells in columns.items() if _share_of_names(cells) > 0.5}
    if len(columns) == 1 and any(map(str.isalpha, "".join(map(without_email, *columns.values())))):
        return list(columns)
    # Names seldom repeat, where groups and languages do.
    varied = [at for at, cells in worded.items() if len(set(cells) - {""}) > 0.6 * len(cells)]
    found = varied or list(worded)
    return found if len(found) == 1 else []


def _share_of_names(cells: Sequence[str]) -> float:
    texts = [without_email(cell).lstrip("0123456789.) ") for cell in cells if cell]
    named = sum(
        any(map(str.isalpha, text)) and not _is_data(text) and not re.fullmatch(r"[A-Z]|[a-z]{2}", text)
        for text in texts
    )
    return named / len(texts)


def _unclear(cause: str, sheet: Sheet, headings: Row | None, columns: dict[int, list[str]]) -> InputError:
    lines = [f"{cause}The columns are:"]
    for at, cells in list(columns.items())[:30]:
        heading = f"{quoted(headings.cell(at))}: " if headings and headings.cell(at) else ""
        examples = [without_email(cell)[:24] or "(e-mail)" for cell in cells if cell][:3]
        lines.append(f"  {column_letter(at)}  {heading}{', '.join(examples)}")
    return InputError(
        "\n".join(lines),
        "Head the column of names “Name”, or choose it by its letter or heading: “name_column: B” in the "
        "plan, or --name-column B on the command line. For first and last names, write A+B.",
        place=sheet.place(headings or sheet.rows[0]),
    )
