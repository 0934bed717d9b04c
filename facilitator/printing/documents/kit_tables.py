"""What the kit lays on a table: one page that is sign and score card, and a rule sheet in each language."""

from dataclasses import replace
from typing import NamedTuple

from facilitator.printing.document import Layout, Piece
from facilitator.printing.documents import rule_sheets, score_cards, table_signs
from facilitator.printing.job import Job
from facilitator.session.limits import MAX_SEATS
from facilitator.session.planning.mix import table_on_route
from facilitator.session.planning.setup import Table
from facilitator.wording.kit import for_the_kit
from facilitator.wording.movement import tie_rule, who_follows
from facilitator.wording.sheet import scoring


class _Shape(NamedTuple):
    """All that a page's layout hangs on, so that tables can share one. The rest is stamped."""

    seats: int
    """The lines for those who start here. A page of further rounds has none."""
    arrows: int
    rounds: int
    rows: int
    stayers: bool


def pile(job: Job, table: Table) -> list[Piece]:
    first, *further = _pages(job, table)
    sheets = [
        Piece(job.once(rule_sheets.sheet, table.variant, for_the_kit(t)))
        for t in rule_sheets.languages_at(job, table)
    ]
    return [
        replace(first, bookmark=job.t.gettext("Table %(number)s", number=table.number)),
        *further,
        *sheets,
    ]


def has_spare_round(job: Job) -> bool:
    """It fills the gap that an odd number leaves. Under `mix`, it would send people on for nothing."""
    return job.once(score_cards.rounds) in (3, 5) and job.plan.movement != "mix" and not job.plan.large_print


def _pages(job: Job, table: Table) -> list[Piece]:
    rounds = range(1, job.once(score_cards.rounds) + has_spare_round(job) + 1)
    on_first, on_further = (0, 4) if job.plan.large_print else (6, 9)
    batches = [
        rounds[:on_first],
        *(rounds[at : at + on_further] for at in range(on_first, len(rounds), on_further)),
    ]
    arrows = job.once(table_signs.arrows).get(table.number, [])
    stayers = job.plan.movement != "mix" and any(job.setup.people[player].stays for player in table.players)
    # One line more than there are players, for a latecomer or a slip of the pen.
    rows = len(table.players) if job.plan.partners else min(MAX_SEATS, job.once(_largest_table) + 1)
    head = {"number": str(table.number), "code": table.code, **_seats(job, table)}
    for at, link in enumerate(arrows):
        head |= {f"who-{at}": who_follows(link, job.plan, job.t), f"target-{at}": str(link.target)}
    name = {"table": job.t.gettext("Table %(number)s", number=table.number)}
    return [
        Piece(
            job.once(
                _page,
                _Shape(0, 0, len(batch), rows, False)
                if at
                else _Shape(rows, len(arrows), len(batch), rows, stayers),
            ),
            (name if at else head) | _rounds(job, table, batch),
        )
        for at, batch in enumerate(batches)
    ]


def _largest_table(job: Job) -> int:
    return max(len(table.players) for table in job.setup.tables)


def _seats(job: Job, table: Table) -> dict[str, str]:
    stamps: dict[str, str] = {}
    for seat, number in enumerate(score_cards.in_order(job, table)):
        person = job.setup.people[number]
        star = "*" if person.stays and job.plan.movement != "mix" else ""
        stamps |= {f"seat-{seat}": f"{number}{star}", f"name-{seat}": person.name or ""}
    return stamps


def _rounds(job: Job, table: Table, rounds: range) -> dict[str, str]:
    """Each round's heading, and its players where they are known beforehand: under `mix`, in every round."""
    stamps: dict[str, str] = {}
    for at, round_ in enumerate(rounds):
        stamps[f"round-{at}"] = job.t.gettext("Round %(number)s", number=round_)
        if job.plan.movement == "mix":
            players = job.once(_seating, round_).get(table.number, [])
            if round_ < job.once(score_cards.rounds):
                stamps |= {
                    f"to-{at}-{row}": str(_table_of(job, player, round_ + 1))
                    for row, player in enumerate(players)
                }
        else:
            players = score_cards.in_order(job, table) if round_ == 1 else []
        stamps |= {f"player-{at}-{row}": str(player) for row, player in enumerate(players)}
    return stamps


def _seating(job: Job, round_: int) -> dict[int, list[int]]:
    seating: dict[int, list[int]] = {}
    for home in job.setup.tables:
        for player in score_cards.in_order(job, home):
            seating.setdefault(_table_of(job, player, round_), []).append(player)
    return seating


def _table_of(job: Job, player: int, round_: int) -> int:
    """Someone who was added after the routes were drawn stays at home."""
    route = job.setup.routes.get(player)
    return table_on_route(route, round_) if route else job.setup.seats()[player]


def _page(job: Job, shape: _Shape) -> Layout:
    plan, t = job.plan, for_the_kit(job.t)
    return job.lay_out(
        "kit-table",
        t,
        most_pages=1,
        **shape._asdict(),
        how=scoring(plan.edition, t),
        counts=plan.edition.scoring,
        tie_rule=tie_rule(plan, t),
        named=plan.has_names,
        by_alphabet=plan.ties_by_name and plan.movement != "mix",
        routed=plan.movement == "mix",
        partners=plan.partners,
    )
