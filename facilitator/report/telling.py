"""Choosing the disputes and notes that say most, where a report cannot show them all."""

from collections import Counter
from collections.abc import Sequence

from facilitator.report.figures import Case, Figures
from facilitator.session.history.events import Noted
from facilitator.wording.voice import Voice

MOST_DISPUTES = 8
MOST_NOTES = 30
_MOST_LETTERS = 9000
"""Of notes: about two pages."""


def telling_disputes(cases: Sequence[Case]) -> list[Case]:
    """Real clashes before others, and then the most outcomes, rounds and tables. In the order of play."""
    left, chosen = list(cases), list[Case]()
    seen: Counter[object] = Counter()

    def traits(case: Case) -> tuple[object, ...]:
        return case.prevailed, ("round", case.dispute.round), ("table", case.dispute.table)

    def dullness(case: Case) -> tuple[int, ...]:
        repeats = sum(seen[trait] for trait in traits(case))
        return len(case.winners) == 1, case.prevailed == "unknown", repeats, -len(case.winners)

    while left and len(chosen) < MOST_DISPUTES:
        chosen.append(left.pop(min(range(len(left)), key=lambda at: dullness(left[at]))))
        seen.update(traits(chosen[-1]))
    return sorted(chosen, key=lambda case: (case.dispute.round, case.dispute.table))


def telling_notes(figures: Figures) -> list[Noted]:
    """One for each table and round before a second for any; a dispute's place first, and then the fullest."""
    notes = figures.state.notes
    if len(notes) <= MOST_NOTES and sum(len(note.text) for note in notes) <= _MOST_LETTERS:
        return list(notes)
    disputed = {(case.dispute.round, case.dispute.table) for case in figures.cases}
    first_said = {note.text.casefold(): at for at, note in reversed(list(enumerate(notes)))}
    turns: Counter[tuple[int | None, int | None]] = Counter()
    ranked: list[tuple[int, bool, int, int]] = []
    for at in sorted(first_said.values(), key=lambda at: (-len(notes[at].text), at)):
        place = notes[at].round, notes[at].table
        ranked.append((turns[place], place not in disputed, len(ranked), at))
        turns[place] += 1
    chosen: list[int] = []
    letters = 0
    for *_, at in sorted(ranked):
        if not chosen or (len(chosen) < MOST_NOTES and letters + len(notes[at].text) <= _MOST_LETTERS):
            chosen.append(at)
            letters += len(notes[at].text)
    return [notes[at] for at in sorted(chosen)]


def disputes_left_out(recorded: int, t: Voice) -> str:
    if recorded <= MOST_DISPUTES:
        return ""
    return t.ngettext(
        "Of %(recorded)s disputes, the %(num)s that shows most is here. The export has them all.",
        "Of %(recorded)s disputes, here are %(num)s that show the range. The export has them all.",
        MOST_DISPUTES,
        recorded=recorded,
    )


def notes_left_out(recorded: int, shown: int, t: Voice) -> str:
    if recorded == shown:
        return ""
    return t.ngettext(
        "Of %(recorded)s notes, the fullest is here. The export has them all.",
        "Of %(recorded)s notes, here are %(num)s from across the tables and rounds. The export has them all.",
        shown,
        recorded=recorded,
    )
