"""The summary: one page on the session, and one on what came of it.

Heights are reckoned in lines of ordinary text. A page that is over `_FULL` is set in smaller type.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from facilitator.debrief.discussion import Discussion, discussion
from facilitator.messages.summary import Part
from facilitator.report import method
from facilitator.report.answer_charts import what_was_said
from facilitator.report.blocks import (
    Block,
    Bullets,
    Cards,
    Charts,
    Facts,
    Heading,
    Listing,
    Paragraph,
    Quotes,
)
from facilitator.report.group import Group
from facilitator.report.occasion import as_facts, heading, translation_note
from facilitator.report.plain_account import key_numbers, what_happened, who_took_part
from facilitator.report.room import LINE, fitted, lines_of, shortened, width_of
from facilitator.session.planning.questions import Bank
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

_FULL = {"a4": 60, "letter": 56}
_SQUEEZED = 1.2
"""What the smallest type that still reads well adds to a page."""
_MASTHEAD, _HEADING = 5, 2.4
_LONGEST_FACT = 2.3 * LINE


@dataclass(frozen=True)
class Summary:
    title: str
    subtitle: str
    pages: tuple[Sequence[Block], Sequence[Block]]
    crowded: bool
    """Word cannot shrink a page until it fits, and must be told."""
    cut: tuple[Part, ...]
    """What did not fit whole."""


def summary_of(group: Group, bank: Bank, t: Voice) -> Summary:
    full = _FULL[group.plan.paper]
    first, cut = _first_page(group, bank, full, t)
    talk = discussion(group.figures.state.setup, bank, t)
    second, also_cut = _second_page(group, bank, talk, full, t)
    crowded = max(_MASTHEAD + _height(first), _height(second)) > full
    lead, _ = heading(group, t)
    return Summary(t.gettext("Session summary"), lead, (first, second), crowded, (*cut, *also_cut))


def _first_page(group: Group, bank: Bank, full: int, t: Voice) -> tuple[list[Block], list[Part]]:
    figures, own = group.figures, group.plan.about.aims
    _, whole = heading(group, t)
    facts = [(label, shortened(value, _LONGEST_FACT)) for label, value in whole]
    before: list[Block] = [
        *as_facts(facts),
        key_numbers(figures, t),
        Heading(t.gettext("Who took part") if figures.recorded else t.gettext("Who it was for")),
        Paragraph(run_on(who_took_part(figures, t))),
        *method.method(group, t),
        Heading(t.gettext("Aims and competences addressed")),
    ]
    after: list[Block] = [
        *method.competences(t),
        Heading(t.gettext("What happened") if figures.recorded else t.gettext("What happens in the game")),
        Bullets(what_happened(figures, t)),
    ]
    room = full - _MASTHEAD - _height([*before, *after])
    kept = fitted(own, max(room + full * (_SQUEEZED - 1), 3))
    aims = method.aims(kept, bank.aims, t)
    if own and _height(aims) > room:
        aims = method.aims(kept, (), t)
    cut: dict[Part, bool] = {"about": facts != whole, "aims": tuple(kept) != own}
    return [*before, *aims, *after], [part for part in cut if cut[part]]


def _second_page(
    group: Group, bank: Bank, talk: Discussion, full: int, t: Voice
) -> tuple[list[Block], list[Part]]:
    said, limits = what_was_said(group, t), [*method.limits(group, t), *translation_note(t)]
    all_quotes, all_outcomes = group.tallies.quotes, group.plan.about.outcomes
    room = full * _SQUEEZED - _height([*said, *limits]) - _HEADING * (bool(all_quotes) + bool(all_outcomes))
    # Each has half of the room, and whatever the other leaves.
    quotes = fitted(all_quotes, max(room / 2, room - lines_of(all_outcomes)), whole=True)
    outcomes = fitted(all_outcomes, room - lines_of(quotes))
    page = [*said, *quoted(quotes, t), *concluded(outcomes, t), *limits]
    # Where there is little to tell of the day, the reader learns more of the programme.
    for background in (method.discussion_steps(bank.link, talk, t), method.programme(group, talk, t)):
        if _height([*background, *page]) <= full:
            page = [*background, *page]
    cut: dict[Part, bool] = {
        "quotes": tuple(quotes) != all_quotes,
        "outcomes": tuple(outcomes) != all_outcomes,
    }
    return page, [part for part in cut if cut[part]]


def quoted(quotes: Sequence[str], t: Voice) -> list[Block]:
    return [Heading(t.gettext("In their own words")), Quotes(quotes)] if quotes else []


def concluded(outcomes: Sequence[str], t: Voice) -> list[Block]:
    return (
        [Heading(t.gettext("Outcomes, as the facilitator sees them")), Bullets(outcomes)] if outcomes else []
    )


def _height(blocks: Sequence[Block]) -> float:
    return sum(map(_lines, blocks))


def _lines(block: Block) -> float:
    match block:
        case Heading():
            return _HEADING
        case Paragraph(text):
            return lines_of([text])
        case Bullets(items) | Quotes(items):
            return lines_of(items)
        case Facts(pairs, stacked):
            return 1 + sum(ceil(width_of(value) / (0.8 * LINE)) + 0.2 for _, value in pairs) if stacked else 4
        case Cards(cards):
            column = LINE / len(cards) - 3
            return 1.5 + max(
                bool(c.label) + sum(ceil(width_of(text) / column) for text in c[1:]) for c in cards
            )
        case Charts():
            return 9.5
        case Listing(_, rows):
            return 1.5 * (len(rows) + 1)
    return 4
