"""The charts that keep their size in any room: seats by round, mean scores, and the agenda."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from markupsafe import Markup

from facilitator.printing.drawing.canvas import WHITE, WIDTH, Canvas, box, text_width
from facilitator.printing.drawing.pictures import ACCENT, INK, MUTED, RULE
from facilitator.report.figures import Comparison, Figures
from facilitator.wording.voice import Voice

Role = Literal["visitors", "without_home", "assumed", "hosts"]

_FILLS: dict[Role, str] = {"visitors": ACCENT, "without_home": RULE, "assumed": WHITE, "hosts": "#d3e4e5"}
_SEATS_WIDTH, _SEATS_HEIGHT = 180, 140
_SCORES_WIDTH, _END_OF_BARS = 430, 280


def _bar(canvas: Canvas, outline: str, role: Role) -> None:
    guessed = role == "assumed"
    canvas.shape(outline, _FILLS[role], MUTED if guessed else "none", dashed=guessed)


def swatch(role: Role) -> Markup:
    canvas = Canvas()
    _bar(canvas, box(1, 2, 9, 9), role)
    return canvas.inline(11, 13)


def seat_counts(figures: Figures) -> dict[int, dict[Role, int]]:
    counts = {number: dict.fromkeys(_FILLS, 0) for number in figures.journeys.rounds}
    for (number, _), company in figures.journeys.companies.items():
        for role in _FILLS:
            counts[number][role] += len(getattr(company, role))
    return counts


def seats_chart(counts: dict[int, dict[Role, int]], t: Voice) -> Markup:
    """A column for each round, with its visitors at the foot."""
    canvas = Canvas(t.direction)
    step = _SEATS_WIDTH / max(len(counts), 3)
    unit = _SEATS_HEIGHT / max(1, *(sum(roles.values()) for roles in counts.values()))
    names = {number: t.gettext("Round %(number)s", number=number) for number in counts}
    named = all(text_width(name, 8) < step - 4 for name in names.values())
    for number, roles in counts.items():
        x, y = (number - 0.5) * step, _SEATS_HEIGHT + 1.0
        for role, count in roles.items():
            y -= count * unit
            if count:
                _bar(canvas, box(x - step * 0.4, y, step * 0.8, count * unit), role)
            if count * unit >= 8 and step > 6 * len(str(count)) + 4:
                colour = WHITE if role == "visitors" else INK
                canvas.text(t.number(count), x, y + count * unit / 2, 8.5, colour, bold=role == "visitors")
        if step > 11 or number % 5 == 0:
            canvas.text(
                names[number] if named else number,
                x,
                _SEATS_HEIGHT + 10,
                8,
                MUTED,
            )
    canvas.shape(f"M0 {_SEATS_HEIGHT + 1}h{_SEATS_WIDTH}", stroke=MUTED)
    visitors = t.series(roles["visitors"] for roles in counts.values())
    description = t.gettext("Visitors in each round: %(counts)s", counts=visitors)
    return canvas.picture(_SEATS_WIDTH, _SEATS_HEIGHT + 16, description)


def score_bars(comparisons: Sequence[Comparison], t: Voice) -> list[Markup]:
    """A pair of bars for each comparison, all on one scale from zero."""
    longest = max(
        (round(fmean(side), 1) for pair in comparisons for side in (pair.hosts, pair.visitors)), default=0
    )
    names = {"hosts": t.gettext("Hosts"), "visitors": t.gettext("Visitors")}
    axis = max(text_width(name, 8) for name in names.values()) + 4
    pictures = []
    for pair in comparisons:
        canvas, told = Canvas(t.direction), []
        sides: tuple[tuple[Role, tuple[int, ...]], ...] = (("hosts", pair.hosts), ("visitors", pair.visitors))
        for y, (role, scores) in zip((6.5, 18.5), sides, strict=True):
            # Two bars with the same label must have the same length.
            length = round(fmean(scores), 1) / (longest or 1) * (_END_OF_BARS - axis)
            side, mean, count = names[role], t.number(fmean(scores), 1), _spread(scores, t)
            canvas.text(side, 0, y, 8, MUTED, anchor="start")
            _bar(canvas, box(axis, y - 5.2, length, 10.4), role)
            canvas.text(mean, axis + 4 + length, y, 8.5, bold=True, anchor="start")
            canvas.text(count, _SCORES_WIDTH - 1, y, 8, MUTED, anchor="end")
            # Translators: read aloud in place of a bar: "Hosts: 3.9 (7 scores, from 1 to 6)".
            told.append(t.gettext("%(side)s: %(mean)s (%(scores)s)", side=side, mean=mean, scores=count))
        canvas.shape(f"M{axis:.1f} 0v25", stroke=MUTED)
        pictures.append(canvas.picture(_SCORES_WIDTH, 25, t.clauses(told)))
    return pictures


def _spread(scores: Sequence[int], t: Voice) -> str:
    count, lowest, highest = len(scores), min(scores), max(scores)
    if lowest == highest:
        # Translators: how many players' scores an average is made from.
        return t.ngettext("%(num)s score", "%(num)s scores", count, num=t.number(count))
    return t.ngettext(
        # Translators: how many players' scores an average is made from, and the lowest and highest of them.
        "%(num)s score, from %(lowest)s to %(highest)s",
        "%(num)s scores, from %(lowest)s to %(highest)s",
        count,
        num=t.number(count),
        lowest=lowest,
        highest=highest,
    )


def agenda_chart(opening: int, play: int, debrief: int, t: Voice) -> Markup:
    """The session's minutes as one strip."""
    canvas, x, free = Canvas(t.direction), 0.0, 0.0
    parts = (
        (t.gettext("Learn"), opening, _FILLS["hosts"], INK),
        (t.gettext("Play in silence"), play, ACCENT, WHITE),
        (t.gettext("Talk it over"), debrief, INK, WHITE),
    )
    for name, minutes, fill, colour in parts:
        width = WIDTH * minutes / (opening + play + debrief)
        canvas.shape(box(x, 0, max(width - 2, 1), 24, min(3, width / 6)), fill)
        if width > 45:
            canvas.text(
                t.gettext("%(minutes)s min", minutes=minutes), x + width / 2, 12, 9.5, colour, bold=True
            )
        # The first part is the shortest, and its name must not run into the second's.
        half = text_width(name, 8.5) / 2
        middle = min(max(x + width / 2, free + half), WIDTH - half)
        canvas.text(name, middle, 34, 8.5, MUTED)
        free = middle + half + 8
        x += width
    told = (
        t.gettext("Learning the game: %(minutes)s min", minutes=opening),
        t.gettext("Silent play: %(minutes)s min", minutes=play),
        t.gettext("Debrief: %(minutes)s min", minutes=debrief),
    )
    return canvas.picture(WIDTH, 42, t.series(told))
