"""Telling people from the titles, section lines and footers among them.

No one sign is proof: “Sukarno” is one word, and “Maria 2” has a figure. So each way in which a row is unlike
the rest of its list has a weight, and their sum decides.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal

from facilitator.files.headings import NAME_ROLES, heading_of, role_of
from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block
from facilitator.files.lists.name_columns import NameColumns
from facilitator.files.rows import Row
from facilitator.files.sheets import is_aside
from facilitator.files.word_lists import list_words
from facilitator.session.names import fold

Verdict = Literal["person", "doubt", "nobody"]
Signs = dict[str, int]
"""The weight of each way in which a row is odd."""

_DOUBT, _NOBODY, _CERTAIN = 2, 3, 9
# At the top or the foot of a list, these count for more.
_WORDING = frozenset({"title word", "small words", "figures", "label", "sentence"})
_DATE_OR_CLASS = re.compile(r"\d{4}|\d[./:-]\d|\d+[^\W\d]{1,2}\b")
_SUBHEADING = re.compile(r"(\w+) (?:\d{1,2}|[A-Z]):?")
_LABEL = re.compile(r"([^:：]{1,60})[:：]")


def verdicts(block: Block, names: NameColumns, gaps: set[int]) -> list[Verdict]:
    """One for each of the block's rows."""
    texts = [names.name(row) for row in block.rows]
    signs = [_text_signs(text) for text in texts]
    for row, text, odd in zip(block.rows, texts, signs, strict=True):
        if not text or is_aside(row.filled) or block.dialect.not_people.fullmatch(fold(text)):
            odd["nobody"] = _CERTAIN
    _add_row_signs(block, names, signs)
    _drop_usual_signs(signs)
    _add_place_signs(block, texts, signs, gaps)
    weights = _with_edges(signs, headed=block.headings is not None)
    _strike_sections(block, texts, weights, gaps)
    return [
        "nobody" if weight >= _NOBODY else "doubt" if weight >= _DOUBT else "person" for weight in weights
    ]


def is_not_playing(label: str) -> bool:
    """“Absent:”, “Waiting list (2)” or “Teacher”."""
    return fold(shapes.bare(label.rstrip(":： "))) in list_words("not_playing")


def _text_signs(text: str) -> Signs:
    name = shapes.bare(text)
    folded, count = fold(name).strip(",.!"), shapes.word_count(text)
    words = folded.split()
    heading, section, label = heading_of(name), _SUBHEADING.fullmatch(name), _LABEL.match(name)
    is_phrase = any(folded in list_words(key) for key in ("sections", "greetings", "closings", "not_playing"))
    is_short_name = heading.could_be_a_name or (name.isascii() and len(name) < 4)
    signs = {
        "nobody": _CERTAIN * (text.endswith((":", "：")) or bool(re.fullmatch(r"\d+[.)]|[•◦▪]", text))),
        "section": _CERTAIN * bool(section and role_of(section[1]) in ("group", "table")),
        "phrase": 3 * is_phrase + 3 * (heading.role in NAME_ROLES and not is_short_name),
        "heading": heading.mentions_name or (heading.role == "name" and heading.could_be_a_name),
        "title word": 2 * bool(_title_words().search(folded)),
        "label": 0 if not label else 1 if shapes.has_given_name(label[1]) else 3,
        "figures": 2 if _DATE_OR_CLASS.search(name) else bool(re.search(r"\d", name)),
        "small words": min(shapes.small_words(text), 3) * (not name.islower()),
        "sentence": name.endswith(("!", "?", "。")) or count > 7,
        "short": count == 1,
        "honorific": count == 2 and words[0].rstrip(".") in list_words("honorifics") if words else 0,
        "unmarked": not shapes.is_marked(text),
        "given name": -(shapes.has_given_name(text) and not label),
    }
    return {sign: int(weight) for sign, weight in signs.items() if weight}


@cache
def _title_words() -> re.Pattern[str]:
    words, parts = ("|".join(map(re.escape, list_words(key))) for key in ("titles", "title_parts"))
    return re.compile(rf"(?<!\w)({words})(?!\w)|\wliste\b|{parts}")


def _add_row_signs(block: Block, names: NameColumns, signs: list[Signs]) -> None:
    """How each row's other cells compare with their columns."""
    others = {at: cells for at, cells in block.columns.items() if at not in names.columns}
    kinds = {at: shapes.usual_kind(_middle(cells)) for at, cells in others.items()}
    usual = dict([(at, kind) for at, kind in kinds.items() if kind not in (None, "blank")][:8])
    typed = [at for at, kind in usual.items() if kind != "words"]
    for row, odd in zip(block.rows, signs, strict=True):
        unlike = [at for at, kind in usual.items() if shapes.kind_of(row.cell(at)) != kind]
        if usual and not unlike:
            odd["complete"] = -2 if len(typed) > 1 or "address" in usual.values() else -bool(block.headings)
        elif 2 * len(unlike) > len(usual):
            odd["incomplete"] = 1
        # Rows that an export adds for dates and points have half a name, and no address or id.
        if not all(names.pieces(row)) and typed and typed[0] in unlike:
            odd["half a name"] = 2
        if len(row.filled) == 1 and names.columns[0] + 1 in row.from_left.difference(names.columns):
            odd["banner"] = 2
    if not block.headings and len(block.rows) > 5:
        signs[0]["own values"] = int(any(_is_alone(block.rows[0], at, block.rows[1:]) for at in usual))


def _is_alone(row: Row, at: int, below: Sequence[Row]) -> bool:
    """Whether a cell is the only one of its kind in a column where all others repeat, as a heading is."""
    counts = Counter(other.cell(at) for other in below if other.cell(at))
    return bool(row.cell(at)) and row.cell(at) not in counts and min(counts.values(), default=0) > 1


def _middle(items: Sequence[shapes.T]) -> Sequence[shapes.T]:
    return items[len(items) // 4 : len(items) - len(items) // 4]


def _drop_usual_signs(signs: list[Signs]) -> None:
    """What many rows have is the way of this list. Titles and footers are kept out of the count."""
    core = _middle([odd for odd in signs if "nobody" not in odd])
    counts = Counter(sign for odd in core for sign in odd)
    for sign, count in counts.items():
        limit = 0.5 if sign in ("section", "label", "phrase") else 0.25
        if sign not in ("given name", "complete") and (
            count > max(1, limit * len(core)) or count == len(core)
        ):
            for odd in signs:
                odd.pop(sign, None)


def _add_place_signs(block: Block, texts: list[str], signs: list[Signs], gaps: set[int]) -> None:
    rows, last = block.rows, len(block.rows) - 1
    starts = [at for at, row in enumerate(rows) if at and row.number in gaps]
    for at in starts:
        if "short" in signs[at] and at < last:
            signs[at]["apart"] = 1
    if not block.headings and starts and starts[0] <= min(3, last / 3) and starts[0] < _next(starts, last):
        has_title = starts[0] == 1 or any(_WORDING & odd.keys() for odd in signs[: starts[0]])
        for odd in signs[: starts[0]] if has_title else ():
            odd["apart"] = 1
    if starts and starts[-1] == last:
        signs[last]["apart"] = 1
    # A second name of one word, or a Maria beside Maria 2, shows that the first is nothing special.
    if any(odd.keys() - {"given name", "complete"} == {"short"} for odd in signs[1:]):
        for odd in signs:
            if "apart" not in odd and "incomplete" not in odd:
                odd.pop("short", None)
    listed = set(texts)
    for text, odd in zip(texts, signs, strict=True):
        is_known = "given name" in odd or text.rstrip("0123456789 ") in listed
        if odd.get("figures") == 1 and text[-1].isdigit() and is_known:
            del odd["figures"]
    # A last row that counts the others.
    if str(last) in rows[last].filled and not any(
        str(last - 1) in row.filled for row in rows[last - 1 : last]
    ):
        signs[last]["count"] = 2 * bool({"short", "incomplete"} & signs[last].keys())


def _next(starts: list[int], last: int) -> int:
    """The length of the second paragraph."""
    return (starts[1] if len(starts) > 1 else last + 1) - starts[0]


def _with_edges(signs: list[Signs], *, headed: bool) -> list[int]:
    """Titles come first and footers last, so oddness counts for more until the first person at each end."""
    weights = [sum(odd.values()) for odd in signs]
    for at, odd in enumerate(signs[:10] if len(signs) > 3 and not headed else ()):
        is_odd = any(weight > 0 for weight in odd.values())
        next_is_title = any(_is_title(other) for other in signs[at + 1 : 3]) and at < 2
        weights[at] += is_odd + bool(_WORDING & odd.keys()) + 2 * ("unmarked" in odd) + 2 * next_is_title
        if weights[at] < _DOUBT:
            break
    for at in range(len(signs) - 1, max(len(signs) - 10, 2), -1):
        weights[at] += bool(_WORDING & signs[at].keys())
        if weights[at] < _DOUBT:
            break
    return weights


def _is_title(odd: Signs) -> bool:
    return (
        "nobody" not in odd and "section" not in odd and sum(odd.get(sign, 0) for sign in _WORDING) >= _NOBODY
    )


def _strike_sections(block: Block, texts: list[str], weights: list[int], gaps: set[int]) -> None:
    """Those under “Absent:” up to the next gap or section line, and a signature under “Best wishes”."""
    struck = signed = after_line = False
    for at, (row, text) in enumerate(zip(block.rows, texts, strict=True)):
        is_line = weights[at] >= _NOBODY and len(row.filled) == 1
        if is_line:
            struck = is_not_playing(row.filled[0])
            signed = signed or (fold(text).strip(",.!") in list_words("closings") and at > len(texts) - 7)
        elif row.number in gaps and not after_line:
            struck = False
        if signed or struck:
            weights[at] = _CERTAIN
        after_line = is_line
