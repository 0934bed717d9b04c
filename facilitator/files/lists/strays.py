"""Telling people from the titles, section lines and footers among them.

No one sign is proof: “Sukarno” is one word, and “Maria 2” has a figure. So each way in which a row is unlike
the rest of its list has a weight, and their sum decides.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import compress, takewhile
from typing import Literal

from facilitator.files.headings import NAME_ROLES, heading_of, role_of
from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block
from facilitator.files.lists.name_columns import NameColumns
from facilitator.files.rows import Row
from facilitator.files.sheets import is_aside
from facilitator.files.word_lists import list_words
from facilitator.session.names import fold

Verdict = Literal["person", "unusual", "doubt", "nobody"]
"""Someone unusual is seated, and named in the account."""
Signs = dict[str, int]
"""The weight of each way in which a row is odd."""

_DOUBT, _NOBODY, _CERTAIN = 2, 3, 9
# At the top or the foot of a list, these count for more.
_WORDING = frozenset({"title word", "small words", "figures", "label", "sentence"})
_OF_SECTIONS = frozenset({"section", "phrase", "team", "decorated"})
_SHAPE = frozenset({"short", "honorific", "unmarked", "heading", "incomplete", "banner"})
_OF_LATECOMERS = frozenset({"short", "incomplete", "apart", "half a name", "unmarked", "given name"})
_DATE_OR_CLASS = re.compile(r"\d{4}|\d[./:-]\d|\d \w+ \d| \d+[^\W\d]{1,2}\b|^\d+[^\W\d]{1,2}\b")
_SUBHEADING = re.compile(r"(\w+) (?:\d{1,2}|[A-Z]):?")
_DECORATED = re.compile(r"[-=*_~]{2}.*[-=*_~]{2}|#+ .*|\(.*\)|©.*")
_REMARK = re.compile(r"(?:\(| [-–] )([^()]+)\)?$")
_LABEL = re.compile(r"([^:：]{1,60})[:：]")


def verdicts(block: Block, names: NameColumns, gaps: set[int]) -> list[Verdict]:
    """One for each of the block's rows."""
    texts = [names.name(row) for row in block.rows]
    signs = [_text_signs(text) for text in texts]
    for row, text, odd in zip(block.rows, texts, signs, strict=True):
        if not text or is_aside(row.filled) or block.dialect.not_people.fullmatch(fold(text)):
            odd["nobody"] = _CERTAIN
    _drop_usual(signs, signs, _WORDING | _OF_SECTIONS | {"not playing"}, 0.5)
    plain = [not odd.keys() & {"nobody", *_WORDING, *_OF_SECTIONS} for odd in signs]
    _add_row_signs(block, names, signs, list(compress(block.rows, plain)))
    _drop_usual(signs, list(compress(signs, plain)), _SHAPE, 0.3)
    _add_place_signs(block, texts, signs, gaps)
    # “Participants” on a line of its own may be one more title.
    is_title = block.headings and len(block.headings.filled) == 1 and block.dialect.columns("person")
    weights = _with_edges(signs, headed=bool(block.headings) and not is_title)
    _strike_sections(block, texts, weights, gaps)
    return [_verdict(weight, odd) for weight, odd in zip(weights, signs, strict=True)]


def _verdict(weight: int, odd: Signs) -> Verdict:
    if weight >= _DOUBT:
        return "nobody" if weight >= _NOBODY else "doubt"
    return (
        "unusual" if weight > 0 and odd.keys() - {"short", "unmarked", "incomplete", "complete"} else "person"
    )


def is_not_playing(label: str) -> bool:
    """“Absent:”, “Waiting list (2)” or “Teacher”."""
    return fold(shapes.bare(label.rstrip(":： "))) in list_words("not_playing")


def _text_signs(text: str) -> Signs:
    name = shapes.bare(text)
    folded, count = fold(name).strip(",.!"), shapes.word_count(text)
    words = folded.split()
    heading, section, label = heading_of(name), _SUBHEADING.fullmatch(name), _LABEL.match(name)
    is_phrase = any(
        folded in list_words(key) for key in ("sections", "statistics", "closings", "not_playing")
    )
    is_short_name = heading.could_be_a_name or (name.isascii() and len(name) < 4)
    is_given = shapes.has_given_name(text) or (
        heading.could_be_a_name and heading.role not in ("name", "someone")
    )
    remark = _REMARK.search(text)
    signs = {
        "decorated": 3 * bool(_DECORATED.fullmatch(text)),
        "team": 3 * (len(words) == 2 and "group" in map(role_of, words)),
        "not playing": _CERTAIN * bool(remark and is_not_playing(remark[1])),
        "nobody": _CERTAIN * (text.endswith((":", "：")) or bool(re.fullmatch(r"\d+[.)]|[•◦▪]", text))),
        "section": _CERTAIN * bool(section and role_of(section[1]) in ("group", "table")),
        "phrase": 3 * ((is_phrase or heading.role in NAME_ROLES) and not is_short_name),
        "heading": heading.mentions_name or (heading.role == "name" and heading.could_be_a_name),
        "title word": 2
        * bool(_title_words().search(folded) or (words and words[0] in list_words("greetings"))),
        "label": 0 if not label else 1 if shapes.has_given_name(label[1]) else 3,
        "figures": 2
        if _DATE_OR_CLASS.search(name)
        else count > 1 and bool(re.search(r"^\d|\d$| \d+ ", name)),
        "small words": min(shapes.small_words(text), 3),
        "sentence": count > 2 and bool(re.search(r"(\w{4}\.|[!?。])$", name)),
        "short": count == 1,
        "honorific": count == 2 and words[0].rstrip(".") in list_words("honorifics") if words else 0,
        "unmarked": not shapes.is_marked(text),
        "given name": -(is_given and not label),
    }
    return {sign: int(weight) for sign, weight in signs.items() if weight}


@cache
def _title_words() -> re.Pattern[str]:
    words, parts = ("|".join(map(re.escape, list_words(key))) for key in ("titles", "title_parts"))
    return re.compile(rf"(?<!\w)({words})(?!\w)|\wliste\b|{parts}")


def _add_row_signs(block: Block, names: NameColumns, signs: list[Signs], plain: list[Row]) -> None:
    """How each row's other cells compare with those of the `plain` rows, which are likely to be people."""
    sample = shapes.sampled(_middle(plain))
    kinds = {
        at: shapes.usual_kind([row.cell(at) for row in sample])
        for at in block.columns
        if at not in names.columns
    }
    usual = dict([(at, kind) for at, kind in kinds.items() if kind not in (None, "blank")][:8])
    typed = [at for at, kind in usual.items() if kind != "words"]
    for row, odd in zip(block.rows, signs, strict=True):
        unlike = [at for at, kind in usual.items() if shapes.kind_of(row.cell(at)) != kind]
        if usual and not unlike:
            odd["complete"] = -2 if len(typed) > 1 or "address" in usual.values() else -bool(block.headings)
        elif 2 * sum(not row.cell(at) for at in unlike) > len(usual) or (typed and not row.cell(typed[0])):
            odd["incomplete"] = 1
        # Rows that an export adds for dates and points have half a name, and no address or id.
        if not all(names.pieces(row)) and typed and typed[0] in unlike:
            odd |= {"half a name": 2, "short": 0, "incomplete": 0}
        if len(row.filled) == 1 and names.columns[0] + 1 in row.from_left.difference(names.columns):
            odd["banner"] = 2
    if not block.headings and len(block.rows) > 5:
        first = next((at for at, row in enumerate(block.rows) if len(row.filled) > 1), 0)
        is_like_rest = any(shapes.kind_of(block.rows[first].cell(at)) == usual[at] for at in typed)
        if not is_like_rest and any(_is_alone(block.rows[first], at, plain) for at in usual):
            signs[first]["own values"] = 1


def _is_alone(row: Row, at: int, others: Sequence[Row]) -> bool:
    """Whether a cell is the only one of its kind in a column where all others repeat, as a heading is."""
    counts = Counter(other.cell(at) for other in others if other is not row and other.cell(at))
    return bool(row.cell(at)) and row.cell(at) not in counts and min(counts.values(), default=0) > 1


def _middle(items: Sequence[shapes.T]) -> Sequence[shapes.T]:
    return items[len(items) // 4 : len(items) - len(items) // 4]


def _drop_usual(signs: list[Signs], among: list[Signs], kinds: frozenset[str], limit: float) -> None:
    """What more than this share of the rows have is the way of this list."""
    among = [odd for odd in among if "nobody" not in odd]
    counts = Counter(sign for odd in among for sign in odd if sign in kinds)
    for sign, count in counts.items():
        if count > max(1, limit * len(among)) or count == len(among):
            for odd in signs:
                odd.pop(sign, None)


def _add_place_signs(block: Block, texts: list[str], signs: list[Signs], gaps: set[int]) -> None:
    rows, last = block.rows, len(block.rows) - 1
    starts = [at for at, row in enumerate(rows) if at and row.number in gaps]
    for at in starts:
        if any(weight > 0 for sign, weight in signs[at].items() if sign != "own values") and at < last:
            signs[at]["apart"] = 1
    if not block.headings and starts and starts[0] <= 4 and starts[0] < _next(starts, last):
        has_title = starts[0] == 1 or any(_WORDING & odd.keys() for odd in signs[: starts[0]])
        for odd in signs[: starts[0]] if has_title else ():
            odd["apart"] = 1
    if starts and starts[-1] == last:
        signs[last]["apart"] = 1
    # Between bullets, a line without one heads a section.
    last_marked = max((at for at, odd in enumerate(signs) if "unmarked" not in odd), default=0)
    for odd in signs[:last_marked]:
        if "unmarked" in odd:
            odd["unmarked"] = 3
    # A bare name at the very end heads no section, and is likely to have been added by hand.
    if len(rows[last].filled) == 1 and sum(signs[last].values()) > 1 and signs[last].keys() <= _OF_LATECOMERS:
        signs[last] = {"added": 1}
    counts_others = str(last) in rows[last].filled and str(last - 1) not in rows[last - 1].filled
    if counts_others and last > 3 and {"short", "incomplete"} & signs[last].keys():
        signs[last] |= {"count": 2, "complete": 0}
    # A second name of one word, or a Maria beside Maria 2, shows that the first is nothing special.
    first = next(
        (at for at, odd in enumerate(signs) if not odd.keys() & {"nobody", *_WORDING, *_OF_SECTIONS}), 0
    )
    if any(odd.keys() - {"given name", "complete"} == {"short"} for odd in signs[first + 1 :]):
        for odd in signs:
            if odd.keys() <= {"short", "given name", "complete"}:
                odd.pop("short", None)
    listed = set(texts)
    for text, odd in zip(texts, signs, strict=True):
        is_known = "given name" in odd or text.rstrip("0123456789 ") in listed
        if odd.get("figures") == 1 and text[-1].isdigit() and is_known:
            del odd["figures"]


def _next(starts: list[int], last: int) -> int:
    """The length of the second paragraph."""
    return (starts[1] if len(starts) > 1 else last + 1) - starts[0]


def _with_edges(signs: list[Signs], *, headed: bool) -> list[int]:
    """Titles come first and footers last, so oddness counts for more until the first person at each end."""
    weights = [sum(odd.values()) for odd in signs]
    for at, _ in takewhile(lambda pair: {"half a name", "nobody"} & pair[1].keys(), enumerate(signs)):
        weights[at] += 1
    for at, odd in enumerate(signs[:10] if len(signs) > 3 and not headed else ()):
        is_odd = any(weight > 0 for weight in odd.values())
        next_is_title = any(_is_title(other) for other in signs[at + 1 : 3]) and at < 2
        weights[at] += is_odd + bool(_WORDING & odd.keys()) + 3 * next_is_title
        if weights[at] < _DOUBT:
            break
    for at in range(len(signs) - 1, max(len(signs) - 10, 2), -1):
        weights[at] += bool(_WORDING & signs[at].keys() or "half a name" in signs[at])
        if weights[at] < _DOUBT:
            break
    return weights


def _is_title(odd: Signs) -> bool:
    return "nobody" not in odd and sum(odd.get(sign, 0) for sign in _WORDING) >= _NOBODY


def _strike_sections(block: Block, texts: list[str], weights: list[int], gaps: set[int]) -> None:
    """Those under “Absent:” up to the next gap or section line, and a signature under “Best wishes”."""
    struck = signed = after_line = False
    left_out = []
    for at, (row, text) in enumerate(zip(block.rows, texts, strict=True)):
        is_line = weights[at] >= _NOBODY and len(row.filled) == 1
        if is_line:
            struck = is_not_playing(row.filled[0])
            signed = signed or (fold(text).strip(",.!") in list_words("closings") and at > len(texts) - 7)
        elif row.number in gaps and not after_line:
            struck = False
        if signed or struck:
            left_out.append(at)
        after_line = is_line
    # In a list of teachers alone, they are the players.
    if sum(weights[at] < _NOBODY for at in left_out) < sum(weight < _NOBODY for weight in weights):
        for at in left_out:
            weights[at] = _CERTAIN
