"""The page of a packet that tells what happened at its table."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from facilitator.debrief.captions import RuleSet, rule_set, shown_trick
from facilitator.debrief.stories import Story
from facilitator.printing.document import Piece
from facilitator.printing.job import Job
from facilitator.wording.catalogue import Translator
from facilitator.wording.spacing import run_on

MOST_LAID_OUT = 100
"""Tables. In a larger hall, like stories share a layout, and their names and tables are stamped on it.

Its seats then carry no numbers, which would make every story unlike.
"""
_MOST_ROUNDS = 8
_LETTERS_A_LINE = 46


@dataclass(frozen=True)
class Learners:
    """Those at a table who had learned one set of rules."""

    rules: RuleSet | None
    """None for latecomers who had learned none."""
    hosts: list[int]
    arrivals: dict[int, list[int]]
    """By the round in which they first came."""


def story_page(job: Job, story: Story, tables: int) -> Piece:
    """`tables` is how many have a story."""
    players = job.state.players
    split = story.split
    present = {player for company in story.rounds.values() for player in company.known}
    present.update(player for reading in (split.readings if split else ()) for player in reading.players)

    def name(player: int) -> str:
        return players[player].name or job.t.gettext("Player %(number)s", number=player)

    last = max(story.rounds)
    shown = sorted(story.rounds, key=lambda number: number != last)[:_MOST_ROUNDS]
    learners, names = _learners(job, story), {player: name(player) for player in present}
    shared = tables > MOST_LAID_OUT and not split and not job.plan.large_print
    who = [_who(row, names, job.t) for row in learners if shared]
    # A long story runs on to a second page: shrinking it would lay every table's out again.
    layout = job.lay_out(
        "debrief-story",
        styles=("comparison", "debrief"),
        story=story,
        last=last,
        rounds={number: story.rounds[number] for number in sorted(shown)},
        homes={player: players[player].home for player in present},
        names=names,
        learners=learners,
        stamped_lines=[max(2, sum(ceil(len(line) / _LETTERS_A_LINE) for line in lines)) for lines in who],
        shown=split and shown_trick(split, split.readings, job.t),
    )
    stamps = {f"who-{at}": "\n".join(lines) for at, lines in enumerate(who)}
    stamps |= {f"home-{at}": row.rules.title for at, row in enumerate(learners) if shared and row.rules}
    return Piece(layout, stamps)


def _who(row: Learners, names: Mapping[int, str], t: Translator) -> list[str]:
    groups = [(t.gettext("Learned here:"), row.hosts)] + [
        (t.gettext("New in round %(number)s:", number=number), players)
        for number, players in row.arrivals.items()
    ]
    comma = t.pgettext("list", ", ")
    return [run_on([label, comma.join(names[p] for p in players)]) for label, players in groups if players]


def _learners(job: Job, story: Story) -> list[Learners]:
    """The table's own rules first, and then the others in the order in which they came."""
    hosts = sorted({player for company in story.rounds.values() for player in company.hosts})
    rows = [Learners(rule_set(story.variant, [story.table], job.t), hosts, {})]
    for variant in dict.fromkeys(arrival.variant for arrival in story.arrivals):
        theirs = [arrival for arrival in story.arrivals if arrival.variant == variant]
        rows.append(Learners(rule_set(variant, sorted({arrival.home for arrival in theirs}), job.t), [], {}))
        for arrival in theirs:
            rows[-1].arrivals.setdefault(arrival.round, []).append(arrival.player)
    if story.latecomers:
        rows.append(Learners(None, [], {}))
        for player, number in story.latecomers.items():
            rows[-1].arrivals.setdefault(number, []).append(player)
    return rows
