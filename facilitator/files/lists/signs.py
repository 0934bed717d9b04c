"""The ways in which a row can be unlike the people of its list, each with a weight."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import compress

from facilitator.files.headings import NAME_ROLES, heading_of, role_of
from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block
from facilitator.files.lists.name_columns import NameColumns
from facilitator.files.rows import Row
from facilitator.files.sheets import is_aside
from facilitator.files.word_lists import list_words
from facilitator.session.names import fold

Signs = dict[str, int]
"""One row's weights, by sign. Those that speak for a person are negative."""

CERTAIN = 9
WORDING = frozenset({"title word", "small words", "figures", "label", "sentence"})
_OF_SECTIONS = frozenset({"section", "phrase", "team", "decorated", "not playing"})
_OF_SHAPE = frozenset({"short", "honorific", "unmarked", "heading", "incomplete", "banner"})

_DATE_OR_CLASS = re.compile(r"\d{4}|\d[./:-]\d|\d \w+ \d|(^| )\d+[^\W\d]{1,2}\b")
_NUMBER = re.compile(r"^\d.* | .*\d$| \d+ ")
_MARK = re.compile(r"[^\W\d]\d{1,2}|\d{1,2}[^\W\d]")
_SENTENCE_END = re.compile(r"(\w{4}\.|[!?。])$")
_SUBHEADING = re.compile(r"(\w+) (?:\d{1,2}|[A-Z]):?")
_DECORATED = re.compile(r"[-=*_~]{2}.*[-=*_~]{2}|#+ .*|\(.*\)|©.*")
_REMARK = re.compile(r"(?:\(| [-–] )([^()]+)\)?$")
_LABEL = re.compile(r"([^:：]{1,60})[:：]")
_NO_NAME = re.compile(r"|.*[:：]|\d+[.)-]|[•◦▪]")


def signs_of(block: Block, names: NameColumns, texts: Sequence[str]) -> list[Signs]:
    """For each of the block's rows, whose names are `texts`."""
    listed = set(texts)
    signs = [_text_signs(text, listed) for text in texts]
    for row, text, odd in zip(block.rows, texts, signs, strict=True):
        if _NO_NAME.fullmatch(text) or is_aside(row.filled) or block.dialect.not_people.fullmatch(fold(text)):
            odd["nobody"] = CERTAIN
    _drop_usual(signs, signs, WORDING | _OF_SECTIONS, 0.5)
    plain = list(map(is_plain, signs))
    _add_row_signs(block, names, signs, list(compress(block.rows, plain)))
    _drop_usual(signs, list(compress(signs, plain)), _OF_SHAPE, 0.3)
    return signs


def is_plain(odd: Signs) -> bool:
    """Whether nothing in a row's words speaks against it."""
    return odd.keys().isdisjoint({"nobody", *WORDING, *_OF_SECTIONS})


def is_not_playing(label: str) -> bool:
    """“Absent:”, “Waiting list (2)” or “Teacher”."""
    return fold(shapes.bare(label.rstrip(":： "))) in list_words("not_playing")


def is_nearly_a_name(text: str) -> bool:
    """A name but for one thing: “Hal roe”, “Hal R2”, “Hal Roe 7b” or “Hal Register”."""
    words = shapes.bare(text).split()
    if not 1 < len(words) < 5 or not words[0].istitle() or _section_signs(text)["phrase"]:
        return False
    if has_mark := bool(_MARK.fullmatch(words[-1]) and (words[-1][0].isalpha() or len(words) > 2)):
        words.pop()
    name = " ".join(words)
    titles = title_words_in(name)
    is_surname = len(words) == 2 and shapes.has_given_name(words[0])
    return (
        shapes.is_name_like(name)
        and len(words[-1]) > 1
        and not any(map(role_of, set(fold(name).split()) - titles))
        and has_mark + shapes.small_words(name) + len(titles) == 1
        and (is_surname or titles <= list_words("also_names"))
    )


def title_words_in(name: str) -> set[str]:
    folded = fold(name)
    greeting = {folded.partition(" ")[0].rstrip("!")} & list_words("greetings")
    if name.partition(" ")[0].lower() in list_words("like_greetings") and not name.endswith(("!", ",")):
        greeting = set()
    return greeting | {match[0] for match in _title_words().finditer(folded)}


def _text_signs(text: str, listed: set[str]) -> Signs:
    text = text[:500]
    signs = _section_signs(text) | _wording_signs(text) | _shape_signs(text)
    # “Maria 2” is the second Maria, and “Maria Lind 7b” is in a class.
    is_known = signs["given name"] and (signs["figures"] == 1 or shapes.word_count(text) > 2)
    if is_known or (text[-1:].isdigit() and text.rstrip("0123456789 ") in listed):
        signs["figures"] = 0
    return {sign: weight for sign, weight in signs.items() if weight}


def _section_signs(text: str) -> Signs:
    name = shapes.bare(text)
    heading, section, remark = heading_of(name), _SUBHEADING.fullmatch(name), _REMARK.search(text)
    folded = fold(name).strip(",.!")
    is_phrase = any(
        folded in list_words(key) for key in ("sections", "statistics", "closings", "not_playing")
    )
    is_count = bool(re.search(r"\d", folded)) and folded.split()[0] in list_words("statistics")
    is_also_name = heading.could_be_a_name or (name.isascii() and len(name) < 4)
    return {
        "section": CERTAIN * bool(section and role_of(section[1]) in ("group", "table")),
        "not playing": CERTAIN * bool(remark and is_not_playing(remark[1])),
        "phrase": 3 * ((is_phrase or is_count or heading.role in NAME_ROLES) and not is_also_name),
        "team": 3 * (folded.count(" ") == 1 and "group" in map(role_of, folded.split())),
        "decorated": 3 * bool(_DECORATED.fullmatch(text)),
    }


def _wording_signs(text: str) -> Signs:
    name = shapes.bare(text)
    label = _LABEL.match(name)
    return {
        "title word": 2 * bool(title_words_in(name)),
        "label": 0 if not label else 1 if shapes.has_given_name(label[1]) else 3,
        "figures": 2 if _DATE_OR_CLASS.search(name) else bool(_NUMBER.search(name)),
        "small words": min(shapes.small_words(text), 3),
        "sentence": shapes.word_count(text) > 2 and bool(_SENTENCE_END.search(name)),
    }


def _shape_signs(text: str) -> Signs:
    name, count = shapes.bare(text), shapes.word_count(text)
    heading = heading_of(name)
    is_given = shapes.has_given_name(text) or (
        heading.could_be_a_name and heading.role not in ("name", "someone")
    )
    return {
        "short": count == 1,
        "honorific": count == 2 and fold(name).partition(" ")[0].rstrip(".") in list_words("honorifics"),
        "heading": heading.mentions_name or (heading.role == "name" and heading.could_be_a_name),
        "unmarked": not shapes.is_marked(text),
        "given name": -(is_given and not _LABEL.match(name)),
    }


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
        if typed and typed[0] in unlike and _is_footer(row, typed[0], names):
            odd["nobody"] = CERTAIN
        if len(row.filled) == 1 and names.columns[0] + 1 in row.from_left.difference(names.columns):
            odd["banner"] = 2
    if not block.headings and len(block.rows) > 5:
        first = next((at for at, row in enumerate(block.rows) if len(row.filled) > 1), 0)
        is_like_rest = any(shapes.kind_of(block.rows[first].cell(at)) == usual[at] for at in typed)
        if not is_like_rest and any(_is_alone(block.rows[first], at, plain) for at in usual):
            signs[first]["own values"] = 1


def _is_footer(row: Row, at: int, names: NameColumns) -> bool:
    """Where the others have their number, it has a label such as “Teacher”, or nothing beside a count."""
    cell, pieces = row.cell(at), names.pieces(row)
    is_label = at < min(names.columns) and (cell.endswith((":", "：")) or is_not_playing(cell))
    return is_label or (not cell and any(map(str.isdecimal, pieces)))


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
