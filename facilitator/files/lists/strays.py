"""Telling people from the titles, section lines and footers among them.

No one sign is proof: “Sukarno” is one word, and “Maria 2” has a figure. So a row's signs are added up, with
those of where it stands, and the sum decides.

A row that is far from the rest is passed over, and one that is a little unlike them is seated with a note.
Below the first person, so is a name with one oddity, such as “Hal roe”. On the first line that takes a
common given name; otherwise it is passed over as a title.

A title that looks just like a name is read as a person, and so is a title of one word above first names.
One word above whole names is a person if it is a common given name or ends as single names often do. Any
other could be a heading in an unknown language, and is refused. Choosing the column by its letter seats
every row in doubt.
"""

from collections import Counter
from itertools import takewhile
from typing import Literal

from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block
from facilitator.files.lists.name_columns import NameColumns
from facilitator.files.lists.signs import (
    CERTAIN,
    WORDING,
    Signs,
    is_nearly_a_name,
    is_not_playing,
    is_plain,
    signs_of,
    title_words_in,
)
from facilitator.files.rows import Row
from facilitator.files.word_lists import list_words
from facilitator.session.names import fold

Verdict = Literal["person", "unusual", "doubt", "nobody"]
"""Someone unusual is seated, and named in the account. So is a row whose signs were excused."""

_DOUBT, _NOBODY = 2, 3
_ONLY_SHORT = frozenset({"short", "given name", "complete"})
_OF_SLIPS = frozenset({"title word", "small words", "figures", "given name", "complete", "incomplete"})
_OF_LATECOMERS = frozenset({"short", "incomplete", "apart", "half a name", "unmarked", "given name"})


def verdicts(block: Block, names: NameColumns, gaps: set[int]) -> list[Verdict]:
    """One for each of the block's rows. `gaps` are the rows that have a blank line above them."""
    texts = [names.name(row) for row in block.rows]
    signs = signs_of(block, names, texts)
    _weigh_paragraphs(block, signs, gaps)
    _weigh_last(block.rows, signs)
    _excuse_single_words(signs)
    _excuse_slips(texts, signs)
    # “Participants” on a line of its own may be one more title.
    is_title = block.headings and len(block.headings.filled) == 1 and block.dialect.columns("person")
    weights = _with_edges(signs, headed=bool(block.headings) and not is_title)
    _strike_sections(block, texts, weights, gaps)
    return [_verdict(weight, odd) for weight, odd in zip(weights, signs, strict=True)]


def _verdict(weight: int, odd: Signs) -> Verdict:
    if weight >= _DOUBT:
        return "nobody" if weight >= _NOBODY else "doubt"
    is_odd = weight > 0 and odd.keys() - {"short", "unmarked", "incomplete", "complete"}
    return "unusual" if is_odd or "excused" in odd else "person"


def _weigh_paragraphs(block: Block, signs: list[Signs], gaps: set[int]) -> None:
    starts = [at for at, row in enumerate(block.rows) if at and row.number in gaps]
    for at in starts:
        is_odd = any(weight > 0 for sign, weight in signs[at].items() if sign != "own values")
        ends_titles = at < 10 and is_plain(signs[at]) and not any(map(is_plain, signs[:at]))
        if (is_odd and not ends_titles) or at == len(signs) - 1:
            signs[at]["apart"] = 1
    # A short first paragraph is a preamble, if it is one line or has anything like a title in it.
    first, second, *_ = (*starts, len(signs), len(signs))
    is_short = not block.headings and first <= 4 and first < second - first
    if is_short and (first == 1 or any(WORDING & odd.keys() for odd in signs[:first])):
        for odd in signs[:first]:
            odd["apart"] = 1
    # Between bullets, a line without one heads a section.
    last_marked = max((at for at, odd in enumerate(signs) if "unmarked" not in odd), default=0)
    for odd in signs[:last_marked]:
        if "unmarked" in odd:
            odd["unmarked"] = _NOBODY


def _weigh_last(rows: list[Row], signs: list[Signs]) -> None:
    """A bare name at the very end heads no section, and was added by hand. Beside a count, it is a total."""
    last = len(rows) - 1
    is_odd = sum(signs[last].values()) > 1 or "incomplete" in signs[last]
    if len(rows[last].filled) == 1 and is_odd and signs[last].keys() <= _OF_LATECOMERS:
        signs[last] = {"added": 1}
    counts_others = str(last) in rows[last].filled and str(last - 1) not in rows[last - 1].filled
    if counts_others and last > 3 and {"short", "incomplete"} & signs[last].keys():
        signs[last] |= {"count": 2, "complete": 0}


def _excuse_single_words(signs: list[Signs]) -> None:
    """A second name of one word shows that the first is no heading."""
    first = next((at for at, odd in enumerate(signs) if is_plain(odd)), 0)
    if any("short" in odd and odd.keys() <= _ONLY_SHORT for odd in signs[first + 1 :]):
        for odd in signs:
            if odd.keys() <= _ONLY_SHORT:
                odd.pop("short", None)


def _excuse_slips(texts: list[str], signs: list[Signs]) -> None:
    """One small oddity does not make a title of a name. At the top, that takes a given name that we know."""
    first_person = next((at for at, odd in enumerate(signs) if is_plain(odd)), 0)
    titles = {at: title_words_in(texts[at]) for at, odd in enumerate(signs) if "title word" in odd}
    # “Red Class” and “Blue Class” head sections.
    counts = Counter(word for words in titles.values() for word in words)
    for at, odd in enumerate(signs):
        if is_plain(odd) or not odd.keys() <= _OF_SLIPS:
            continue
        words = titles.get(at, set())
        is_known = "given name" in odd and words <= list_words("also_names")
        is_unique = all(counts[word] == 1 for word in words)
        if (is_known or (at > first_person and is_unique)) and is_nearly_a_name(texts[at]):
            signs[at] = {"excused": 0} if sum(odd.values()) > 0 else {}
    # In a list of first names, a blank line alone does not make a title of one of them.
    if signs[0].keys() == {"apart"} and shapes.word_count(texts[0]) == 1:
        signs[0] = {"excused": 0}


def _with_edges(signs: list[Signs], *, headed: bool) -> list[int]:
    """Titles come first and footers last, so oddness counts for more until the first person at each end."""
    weights = [sum(odd.values()) for odd in signs]
    for at, _ in takewhile(lambda pair: {"half a name", "nobody"} & pair[1].keys(), enumerate(signs)):
        weights[at] += 1
    for at, odd in enumerate(signs[:10] if len(signs) > 3 and not headed else ()):
        is_odd = any(weight > 0 for weight in odd.values())
        next_is_title = any(_is_title(other) for other in signs[at + 1 : 3]) and at < 2
        weights[at] += is_odd + bool(WORDING & odd.keys()) + 3 * next_is_title
        if weights[at] < _DOUBT:
            break
    for at in range(len(signs) - 1, max(len(signs) - 10, 2), -1):
        weights[at] += bool(WORDING & signs[at].keys() or "half a name" in signs[at])
        if weights[at] < _DOUBT:
            break
    return weights


def _is_title(odd: Signs) -> bool:
    return "nobody" not in odd and sum(odd.get(sign, 0) for sign in WORDING) >= _NOBODY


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
            weights[at] = CERTAIN
