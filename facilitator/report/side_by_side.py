"""The comparison of groups. Each group is a row, so that a dozen read as well as two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from facilitator.report.answer_charts import asked, label_of, mean_bar, scale_of, too_few
from facilitator.report.blocks import Bar, Block, Bullets, Grid, GridRow, Heading, Listing, Paragraph, Quotes
from facilitator.report.differences import Gap, differences
from facilitator.report.group import Group
from facilitator.report.method import method
from facilitator.report.occasion import as_facts, date_of, occasion, subtitle, translation_note
from facilitator.report.room import lines_of, shortened
from facilitator.session.answers.items import HABITS, ITEMS
from facilitator.session.answers.tallies import rounded
from facilitator.wording.answers import choice_label, felt_not_measured, then_and_now
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

_LONGEST_NAME = 40
_QUOTES_A_GROUP = 3
_GROUPS_ON_A_SHEET, _LINES_OF_QUOTES = 3, 9
_UNKNOWN = "–"


@dataclass(frozen=True)
class SideBySide:
    title: str
    subtitle: str
    body: Sequence[Block | Grid]
    closing: Sequence[Block]
    brief: bool
    """Slightly smaller type would bring it to one sheet, where it would else end in two half pages."""


def side_by_side(groups: Sequence[Group], t: Voice) -> SideBySide:
    occasions = [occasion(group, t) for group in groups]
    shared = [pair for pair in occasions[0] if all(pair in pairs for pairs in occasions)]
    quotes = [quote for group in groups for quote in group.tallies.quotes[:_QUOTES_A_GROUP]]
    titles = {group.plan.title for group in groups}
    body: list[Block | Grid] = [
        *as_facts(shared),
        Heading(t.gettext("Do the groups differ?")),
        *_verdict(groups, t),
        Heading(t.gettext("The groups")),
        *_overview(groups, t),
        *_moving(groups, t),
        *_first_slip(groups, t),
        *_second_slip(groups, t),
        *_quotes(groups, t),
    ]
    return SideBySide(
        t.ngettext("%(num)s group", "%(num)s groups compared", len(groups)),
        subtitle(titles.pop() if len(titles) == 1 else None, t),
        body,
        [*method(groups[-1], t, timed=False), *_limits(t), *translation_note(t)],
        brief=len(groups) <= _GROUPS_ON_A_SHEET and lines_of(quotes) <= _LINES_OF_QUOTES,
    )


def _verdict(groups: Sequence[Group], t: Voice) -> list[Block]:
    tested, clear = differences([group.tallies for group in groups])
    if not tested:
        words = t.gettext(
            "The numbers cannot say. That would take five or more answers to the same question "
            "from each of two groups."
        )
        return [Paragraph(words)]
    if not clear:
        words = t.gettext(
            "No difference between the groups’ answers is larger than chance alone could give with this many "
            "people. That does not prove that the groups are alike: small groups can hide real differences."
        )
        return [Paragraph(words)]
    lead = t.ngettext(
        "On %(num)s question, the answers differ by more than chance would easily give.",
        "On %(num)s questions, the answers differ by more than chance would easily give.",
        len(clear),
    )
    return [
        Paragraph(lead, introduces=True),
        Bullets([_gap(gap, groups[gap.group], t) for gap in clear]),
        Paragraph(t.gettext("The numbers do not say why. Read the other differences with caution.")),
    ]


def _gap(gap: Gap, group: Group, t: Voice) -> str:
    values = {
        "question": asked(gap.item, group, t),
        "group": group.name,
        "count": gap.chose,
        "n": gap.n,
        "others": gap.others_chose,
        "others_n": gap.others_n,
    }
    if gap.choice:
        return t.gettext(
            "%(question)s “%(choice)s” was chosen by %(count)s of %(n)s in %(group)s, "
            "and by %(others)s of %(others_n)s elsewhere.",
            choice=choice_label(gap.item, gap.choice, t),
            **values,
        )
    if gap.item.endswith("_then"):
        return t.gettext(
            "%(question)s For the time before the session, %(count)s of %(n)s in %(group)s gave 4 or 5, "
            "and %(others)s of %(others_n)s elsewhere.",
            **values,
        )
    return t.gettext(
        "%(question)s At the end, %(count)s of %(n)s in %(group)s gave 4 or 5, "
        "and %(others)s of %(others_n)s elsewhere.",
        **values,
    )


def _name(group: Group) -> str:
    """Names may differ only in their ends."""
    if shortened(group.name, _LONGEST_NAME) == group.name:
        return group.name
    return f"{shortened(group.name, _LONGEST_NAME - 12)} {group.name[-10:].strip()}"


def _overview(groups: Sequence[Group], t: Voice) -> list[Block]:
    def row(group: Group) -> list[str]:
        figures = group.figures
        play = [f"({figures.players})", _UNKNOWN, _UNKNOWN, _UNKNOWN]
        if figures.recorded:
            players = f"{figures.players}{'+' if figures.maybe_more else ''}"
            play = [players, *map(str, (len(figures.tables), figures.rounds, len(figures.cases)))]
        when = shortened(date_of(group, t), _LONGEST_NAME) or _UNKNOWN
        return [_name(group), when, *play, *map(str, group.tallies.slips.values())]

    head = (
        t.gettext("Group"),
        t.gettext("Date"),
        t.gettext("Players"),
        t.gettext("Tables"),
        t.gettext("Rounds"),
        t.gettext("Disputes noted"),
        t.gettext("Answered after play"),
        t.gettext("Answered at the end"),
    )
    notes = []
    if not all(group.figures.recorded for group in groups):
        notes.append(t.gettext("Where play was not recorded, the planned number of people is in brackets."))
    if any(group.figures.recorded and group.figures.maybe_more for group in groups):
        notes.append(t.gettext("A plus means that more people may have played than the record shows."))
    plans = {
        (g.plan.edition.name, g.plan.audience, g.plan.theme, g.plan.minutes, g.plan.movement) for g in groups
    }
    if len(plans) > 1:
        notes.append(t.gettext("The sessions were not all planned alike, which may explain a difference."))
    if any(max(g.tallies.slips.values()) > len(g.figures.state.players) for g in groups):
        notes.append(t.gettext("Where there are more answers than people, some may have been entered twice."))
    if any(not tally.counts for group in groups for tally in group.tallies.items.values()):
        notes.append(too_few(t))
    listing = Listing(head, list(map(row, groups)), (19, 18, 11, 9, 9, 10, 12, 12), range(2, 8))
    return [listing, *([Paragraph(run_on(notes), small=True)] if notes else [])]


def _share(count: int, n: int, t: Voice) -> Bar:
    return Bar(count, n or 1, f"{t.number(count)} ({t.percent(rounded(count, n, 2))})")


def _moving(groups: Sequence[Group], t: Voice) -> list[Grid]:
    def row(group: Group) -> GridRow:
        figures = group.figures
        if not (figures.recorded and figures.players):
            return GridRow(_name(group), _UNKNOWN, (), t.gettext("Play was not recorded."))
        moved = _share(len(figures.journeys.visitors), figures.players, t)
        return GridRow(_name(group), str(figures.players), [[moved]])

    if not any(group.figures.recorded for group in groups):
        return []
    head = (
        t.gettext("Group"),
        t.gettext("Players"),
        t.gettext("Known to have played away from their own table"),
    )
    return [Grid(t.gettext("How many changed tables?"), head, list(map(row, groups)))]


def _rows(
    groups: Sequence[Group], items: Sequence[str], cells: Callable[[Group], list[list[Bar] | str]], t: Voice
) -> list[GridRow]:
    rows = []
    for group in groups:
        tallies = group.tallies
        if counts := sorted({tallies.shown[item].n for item in items if item in tallies.shown}):
            count = f"{counts[0]}–{counts[-1]}" if counts[1:] else str(counts[0])
            rows.append(GridRow(_name(group), count, cells(group)))
            continue
        why = t.gettext("No answers.")
        if ITEMS[items[0]].slip in tallies.open:
            why = t.gettext("Answers are still being collected.")
        elif any(item in tallies.items for item in items):
            why = t.gettext("Too few answers to show.")
        rows.append(GridRow(_name(group), _UNKNOWN, (), why))
    return rows


def _counts(item: str, groups: Sequence[Group], t: Voice) -> list[Grid]:
    def cells(group: Group) -> list[list[Bar] | str]:
        tally = group.tallies.items[item]
        shares: list[list[Bar] | str] = [
            [_share(count, tally.n, t)] for count in (tally.counts or {}).values()
        ]
        return shares if ITEMS[item].choices else [*shares, mean_bar(tally, t).text]

    if not any(item in group.tallies.shown for group in groups):
        return []
    head = [t.gettext("Group"), t.gettext("Answers"), *(label_of(item, n, t) for n in ITEMS[item].numbers)]
    head += [] if ITEMS[item].choices else [t.gettext("Average")]
    return [Grid(asked(item, groups[-1], t), head, _rows(groups, [item], cells, t))]


def _first_slip(groups: Sequence[Group], t: Voice) -> list[Block | Grid]:
    grids = [grid for item in ITEMS.values() if item.slip == "first" for grid in _counts(item.id, groups, t)]
    return [Heading(t.gettext("Straight after play, before the rules were shown")), *grids] if grids else []


def _second_slip(groups: Sequence[Group], t: Voice) -> list[Block | Grid]:
    def cells(group: Group) -> list[list[Bar] | str]:
        pairs = group.tallies.then_and_now
        return [
            [mean_bar(pairs[habit][0], t, pale=True), mean_bar(pairs[habit][1], t)]
            if habit in pairs
            else _UNKNOWN
            for habit in HABITS
        ]

    grids = _counts("useful", groups, t)
    if any(group.tallies.then_and_now for group in groups):
        items = [f"{habit}_{when}" for habit in HABITS for when in ("then", "now")]
        head = (t.gettext("Group"), t.gettext("Answers"), *(asked(habit, groups[-1], t) for habit in HABITS))
        title, note = (
            t.gettext("How people rate their own habits"),
            run_on([scale_of(items[0], t), felt_not_measured(t)]),
        )
        grids.append(Grid(title, head, _rows(groups, items, cells, t), then_and_now(t), note))
    return [Heading(t.gettext("At the end of the session")), *grids] if grids else []


def _quotes(groups: Sequence[Group], t: Voice) -> list[Block]:
    blocks: list[Block] = []
    for group in groups:
        if quotes := group.tallies.quotes:
            blocks += [Paragraph(group.name, small=True, introduces=True), Quotes(quotes[:_QUOTES_A_GROUP])]
    lead = t.gettext("The facilitator chose these quotations. Up to three are shown for each group.")
    return (
        [Heading(t.gettext("In their own words")), Paragraph(lead, introduces=True), *blocks]
        if blocks
        else []
    )


def _limits(t: Voice) -> list[Block]:
    judged = t.gettext(
        "For each choice, and for the share of ratings that were 4 or 5, each group was set against all the "
        "others by Fisher’s exact test. A difference is named only if it passes at the 1%% level after "
        "allowing for the number of tests (Bonferroni). Play itself was not tested."
    )
    points = (
        t.gettext(
            "People are seldom put into groups at random, and those in one room influence each other. "
            "A difference does not show that one session, facilitator or group was better."
        ),
        t.gettext("Answers are people’s own views on the day. Those who did not answer may think otherwise."),
        t.gettext(
            "Disputes count only what somebody wrote down, so none noted does not mean that there were none."
        ),
    )
    return [
        Heading(t.gettext("How differences were judged")),
        Paragraph(judged),
        Paragraph(
            t.gettext(
                "Percentages are of those in the group who answered that question. In a small group, one "
                "person moves them a long way, so each stands beside its count. The CSV file that comes with "
                "this has every figure, and all of the chosen quotations."
            )
        ),
        Heading(t.gettext("What this does not show")),
        Bullets(points),
    ]
