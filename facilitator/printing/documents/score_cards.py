"""A table's scores, round by round, in the order in which they are typed in, and a slip for one trick."""

from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.session.limits import MAX_SEATS
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.setup import Table, pairs_of
from facilitator.wording.sheet import scoring

_MOST_HAND_COLUMNS = 4


def build(job: Job) -> Document:
    return Document(job.title(), [piece for table in job.setup.tables for piece in for_table(job, table)])


def for_table(job: Job, table: Table) -> list[Piece]:
    t, large = job.t, job.plan.large_print
    on_a_page = 2 if large else 6
    heads = {
        "table": t.gettext("Table %(number)s", number=table.number),
        "round": t.gettext("Round %(number)s", number="____"),
    }
    pieces = []
    for first in range(1, job.once(rounds) + 1, on_a_page):
        stamps = dict(heads)
        for at in range(on_a_page):
            stamps[f"round-{at}"] = t.gettext("Round %(number)s", number=first + at)
        if first == 1:
            stamps |= {f"player-{seat}": str(player) for seat, player in enumerate(in_order(job, table))}
        pieces.append(Piece(job.once(_card, on_a_page, not large), stamps))
    # In large print, the slip needs a page of its own.
    return [*pieces, Piece(job.once(_card, 0, True), heads)] if large else pieces


def in_order(job: Job, table: Table) -> list[int]:
    """A table's players as its card lists them: partners one below the other."""
    return (
        [player for pair in pairs_of(table.players) for player in pair]
        if job.plan.partners
        else [*table.players]
    )


def rounds(job: Job) -> int:
    return agenda(job.setup).rounds


def _card(job: Job, rounds: int, slip: bool) -> Layout:
    edition = job.plan.edition
    by_hand = edition.scoring == "tricks" and (edition.round_hands or 0) <= _MOST_HAND_COLUMNS
    return job.lay_out(
        "score-card",
        most_pages=1,
        rounds=rounds,
        slip=slip,
        seats=MAX_SEATS,
        counts=edition.scoring,
        tallies=(by_hand and edition.round_hands) or 1,
        how=scoring(edition, job.t),
        partners=job.plan.partners,
    )
