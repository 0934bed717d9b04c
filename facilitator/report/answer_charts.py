"""What participants said, as charts that carry their counts."""

from facilitator.report.blocks import Bar, Block, Chart, Charts, Heading, Listing, Paragraph
from facilitator.report.group import Group
from facilitator.session.answers.items import ITEMS
from facilitator.session.answers.tallies import FEWEST_SHOWN, Tallies, Tally, mean_of
from facilitator.wording.answers import (
    choice_label,
    felt_not_measured,
    how_many,
    question,
    scale_ends,
    then_and_now,
)
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

TOP_RATING = 5


def mean_bar(tally: Tally, t: Voice, *, pale: bool = False) -> Bar:
    return Bar(mean_of(tally), TOP_RATING, t.number(mean_of(tally), 1), pale)


def asked(item: str, group: Group, t: Voice) -> str:
    return question(item, t, children=group.plan.audience == "children")


def label_of(item: str, number: int, t: Voice) -> str:
    words = choice_label(item, number, t)
    return words if ITEMS[item].choices else f"{number}  {words}".strip()


def scale_of(item: str, t: Voice) -> str:
    lowest, highest = scale_ends(item, t)
    return t.gettext("Averages, from 1 (%(lowest)s) to 5 (%(highest)s).", lowest=lowest, highest=highest)


def what_was_said(group: Group, t: Voice) -> list[Block]:
    """Nothing, where nobody answered."""
    tallies = group.tallies
    if not any(tallies.slips.values()):
        return []
    charts = [_counts(item, group, t) for item in tallies.shown if ITEMS[item].choices]
    charts += [_habits(group, t)] if tallies.then_and_now else []
    charts += [_counts("useful", group, t)] if "useful" in tallies.shown else []
    return [
        Heading(t.gettext("What participants said")),
        Paragraph(run_on(_who_answered(tallies, t)), introduces=bool(charts)),
        *(Charts(charts[at : at + 2]) for at in range(0, len(charts), 2)),
        *([Paragraph(felt_not_measured(t), small=True)] if tallies.then_and_now else []),
    ]


def ratings_in_full(group: Group, t: Voice) -> list[Block]:
    """The counts behind the averages."""
    rows = [
        (
            asked(habit, group, t) if at == 0 else "",
            when,
            *map(str, (tally.counts or {}).values()),
            str(tally.n),
        )
        for habit, pair in group.tallies.then_and_now.items()
        for at, (when, tally) in enumerate(zip(then_and_now(t), pair, strict=True))
    ]
    head = (t.gettext("How many gave each rating"), "", *"12345", t.gettext("Answers"))
    return [Listing(head, rows, (45, 15, 6, 6, 6, 6, 6, 10), range(2, 8))] if rows else []


def _who_answered(tallies: Tallies, t: Voice) -> list[str]:
    sentences = [t.gettext("Answers were anonymous.")]
    if count := tallies.slips["first"]:
        sentences.append(
            t.ngettext(
                "%(num)s person answered straight after play, before the rules were shown.",
                "%(num)s people answered straight after play, before the rules were shown.",
                count,
            )
        )
    if count := tallies.slips["second"]:
        sentences.append(
            t.ngettext("%(num)s person answered at the end.", "%(num)s people answered at the end.", count)
        )
    if tallies.open:
        sentences.append(t.gettext("Answers that are still being collected are not shown."))
    if any(tally.n < FEWEST_SHOWN for tally in tallies.items.values()):
        sentences.append(too_few(t))
    return sentences


def too_few(t: Voice) -> str:
    return t.gettext("To protect privacy, a question with fewer than five answers is not shown.")


def _counts(item: str, group: Group, t: Voice) -> Chart:
    tally = group.tallies.items[item]
    counts = list((tally.counts or {}).items())
    note = how_many(tally.n, t)
    if not ITEMS[item].choices:
        counts.reverse()
        note = t.ngettext(
            "%(num)s answer, with an average of %(mean)s out of 5",
            "%(num)s answers, with an average of %(mean)s out of 5",
            tally.n,
            mean=mean_bar(tally, t).text,
        )
    # One scale for all the charts, so that equal counts have equal bars.
    top = max(count for shown in group.tallies.shown.values() for count in (shown.counts or {}).values())
    rows = [(label_of(item, number, t), [Bar(count, top, t.number(count))]) for number, count in counts]
    return Chart(asked(item, group, t), note, rows, [t.gettext("Answers")])


def _habits(group: Group, t: Voice) -> Chart:
    habits = group.tallies.then_and_now
    counts = [tally.n for pair in habits.values() for tally in pair]
    fewest, most = min(counts), max(counts)
    answers = t.ngettext("Each has %(num)s answer.", "Each has %(num)s answers.", most)
    if fewest < most:
        answers = t.ngettext(
            "Each has %(fewest)s to %(num)s answer.",
            "Each has %(fewest)s to %(num)s answers.",
            most,
            fewest=fewest,
        )
    rows = [
        (asked(habit, group, t), [mean_bar(then, t, pale=True), mean_bar(now, t)])
        for habit, (then, now) in habits.items()
    ]
    note = run_on([scale_of("notice_now", t), answers])
    return Chart(t.gettext("How people rate their own habits"), note, rows, then_and_now(t))
