"""The story of the tricks, for the facilitator and for a reader who was not there."""

from facilitator.debrief.trick_story import Contest, TrickStory
from facilitator.report.blocks import Block, Bullets, Heading, Listing, Paragraph
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

FEWEST_TO_COMPARE = 5
"""With fewer in a round, its share is luck."""


def how_many_split(story: TrickStory, t: Voice) -> str:
    total = story.total
    if not total.tricks:
        return ""
    return t.ngettext(
        "The table disagreed over who had won in %(splits)s of %(num)s trick (%(share)s).",
        "The table disagreed over who had won in %(splits)s of %(num)s tricks (%(share)s).",
        total.tricks,
        splits=total.splits,
        share=t.percent(total.share),
    )


def who_prevailed(story: TrickStory, t: Voice) -> list[str]:
    hosts, majority = story.total.hosts, story.total.majority
    sentences = []
    if hosts.splits:
        sentences.append(
            t.gettext(
                "Where hosts and visitors disagreed, the hosts prevailed in %(hosts)s of %(all)s, "
                "and a visitor in %(visitors)s.",
                hosts=hosts.side,
                all=hosts.splits,
                visitors=hosts.others,
            )
        )
    if majority.splits:
        sentences.append(
            t.gettext(
                "Where there was a majority, it prevailed in %(majority)s of %(all)s.",
                majority=majority.side,
                all=majority.splits,
            )
        )
    return sentences


def how_it_changed(story: TrickStory, t: Voice) -> list[str]:
    """From the first round with visitors: in round 1 everyone is at home."""
    later = [(number, count) for number, count in story.rounds.items() if number > 1]
    played = [(number, count.share) for number, count in later if count.tricks >= FEWEST_TO_COMPARE]
    contested = [(n, c.hosts.side / c.hosts.splits) for n, c in later if c.hosts.splits >= FEWEST_TO_COMPARE]

    def ends(shares: list[tuple[int, float]]) -> dict[str, object]:
        (first, before), (last, after) = shares[0], shares[-1]
        return {"first": first, "before": t.percent(before), "last": last, "after": t.percent(after)}

    sentences = []
    if len(played) > 1:
        sentences.append(
            t.gettext(
                "The table was split in %(before)s of the tricks of round %(first)s, "
                "and in %(after)s in round %(last)s.",
                **ends(played),
            )
        )
    if len(contested) > 1:
        sentences.append(
            t.gettext(
                "Against visitors, the hosts prevailed %(before)s of the time in round %(first)s, "
                "and %(after)s in round %(last)s.",
                **ends(contested),
            )
        )
    return sentences


def in_brief(story: TrickStory, t: Voice) -> str:
    return run_on([how_many_split(story, t), *who_prevailed(story, t)])


def in_full(story: TrickStory, t: Voice) -> list[Block]:
    if not story.played:
        return []
    heading = Heading(t.gettext("Who took the tricks"))
    if not story.seen:
        return [
            heading,
            Paragraph(t.gettext("In no trick did two people point, so there is nothing to count.")),
        ]

    def share(contest: Contest) -> str:
        return (
            t.gettext("%(some)s of %(all)s", some=contest.side, all=contest.splits) if contest.splits else "–"
        )

    rows = [(t.gettext("Round %(number)s", number=number), count) for number, count in story.rounds.items()]
    if len(rows) > 1:
        rows.append((t.gettext("All rounds"), story.total))
    head = (
        "",
        t.gettext("Tricks"),
        t.gettext("Split"),
        t.gettext("Both sides right"),
        t.gettext("Hosts prevailed"),
        t.gettext("Majority prevailed"),
    )
    cells = [
        (
            name,
            t.number(c.tricks),
            f"{t.number(c.splits)} ({t.percent(c.share)})",
            t.number(c.over_rules),
            share(c.hosts),
            share(c.majority),
        )
        for name, c in rows
    ]
    changes = how_it_changed(story, t)
    return [
        heading,
        Paragraph(
            t.gettext(
                "On their screens, players pointed at the winner of each trick before they saw the others’ "
                "choice. A trick is split where they pointed at different winners."
            ),
            introduces=True,
        ),
        Listing(head, cells, (14, 10, 16, 19, 19, 22), figures=range(1, 6)),
        *([Bullets(changes)] if changes else []),
        Paragraph(run_on(_limits(story, t)), small=True),
    ]


def _limits(story: TrickStory, t: Voice) -> list[str]:
    sentences = [
        t.gettext("“Both sides right” means right by the rules that each had learned."),
        t.gettext(
            "If a table does not agree in time, the trick goes where most are pointing, which favours the "
            "majority. Hosts are often the majority too."
        ),
    ]
    if story.with_stand_ins:
        sentences.append(
            t.ngettext(
                "A computer player took part in %(num)s trick. Its pointing is never counted, and that "
                "trick is not in the last two columns.",
                "A computer player took part in %(num)s tricks. Its pointing is never counted, and those "
                "tricks are not in the last two columns.",
                story.with_stand_ins,
            )
        )
    return sentences
